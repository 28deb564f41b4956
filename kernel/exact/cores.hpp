// A *core* is a small set of words that cannot be won in so many turns.
//
// A strategy for a position also wins each subset of its candidates, and fewer legal guesses never
// help. So a position is lost if it holds a core, has no more turns, and in hard mode requires all
// the features that the core's proof did.
#pragma once

#include <array>
#include <vector>

#include "core/words.hpp"

namespace lexact::exact {

// The cores that one thread has found. It forgets those that have been least useful.
class KnownCores {
public:
    // A filter that rules out most cores without a look at their words.
    struct Signature {
        std::array<uint64_t, 2> bits = {};

        void add(WordId word) {
            bits[word * 40503u >> 15 & 1] |= uint64_t{1} << (word * 40503u >> 9 & 63);
        }
        bool within(const Signature& other) const {
            return ((bits[0] & ~other.bits[0]) | (bits[1] & ~other.bits[1])) == 0;
        }
    };

    struct Entry {
        Signature signature;
        std::vector<WordId> words;
        std::vector<Feature> required;
    };

    void add(size_t turns, std::vector<WordId> words, std::vector<Feature> required);

    // Each core is filed under one of its words, the most useful first. Null if there are none.
    std::vector<Entry>* filed_under(WordId word, size_t turns) {
        return turns < files_.size() && word < files_[turns].size() ? &files_[turns][word]
                                                                    : nullptr;
    }
    bool has_any(size_t turns) const { return turns < files_.size() && !files_[turns].empty(); }

private:
    std::vector<std::vector<std::vector<Entry>>> files_;  // by turns and word
    size_t count_ = 0, evicted_ = 0;
};

}  // namespace lexact::exact
