// A *core* is a small set of words that cannot be won in so many turns.
//
// A strategy for a position also wins each subset of its candidates, and fewer legal guesses never
// help. So a position is lost if it holds a core, has no more turns, and in hard mode requires all
// the features that the core's proof did.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "core/words.hpp"

namespace lexact::exact {

// A core as words, which holds in any subtable.
struct KnownCore {
    KnownCore(const Words& all, std::vector<WordId> own, std::vector<Feature> needed);

    std::vector<WordId> words;
    std::vector<Feature> required;
    // A guess parts the words if and only if it has one of these.
    std::vector<Feature> parting;
};

// The cores that one thread has found. It forgets those that have been least useful.
class KnownCores {
public:
    void add(size_t turns, KnownCore core);
    bool has_any(size_t turns) const { return turns < files_.size() && !files_[turns].empty(); }

    enum class Use { none, some, enough };

    // Calls use(core) for the cores of that many turns among some words, until one is enough. With
    // `required`, it leaves out most of those that require more. Returns how many it looked at.
    // There must be some of that many turns, and `use` must not throw.
    template <class Visit>
    size_t visit(size_t turns, const WordId* words, size_t count,
                 const std::vector<Feature>* required, Visit use);

    // During a visit, where a word of the core is among those words.
    size_t index_of(WordId word) const { return marks_[word] - size_t{1}; }

private:
    // A filter that rules out most cores without a look at their words.
    struct Signature {
        std::array<uint64_t, 4> bits = {};

        Signature(const WordId* words, size_t count, const std::vector<Feature>* required);
        bool within(const Signature& other) const {
            return ((bits[0] & ~other.bits[0]) | (bits[1] & ~other.bits[1]) |
                    (bits[2] & ~other.bits[2]) | (bits[3] & ~other.bits[3])) == 0;
        }
    };

    // Each core is filed under one of its words, the most useful first.
    struct File {
        std::vector<Signature> signatures;
        std::vector<KnownCore> cores;
    };

    std::vector<std::vector<File>> files_;  // by turns and word
    std::vector<uint16_t> marks_;           // by word, and all zero between visits
    size_t words_kept_ = 0, evicted_ = 0;
};

template <class Visit>
size_t KnownCores::visit(size_t turns, const WordId* words, size_t count,
                         const std::vector<Feature>* required, Visit use) {
    const Signature signature(words, count, required);
    for (size_t i = 0; i < count; ++i) marks_[words[i]] = static_cast<uint16_t>(i + 1);
    const auto marked = [&](WordId word) { return marks_[word] != 0; };
    std::vector<File>& files = files_[turns];
    size_t looks = 0;
    Use used = Use::none;
    for (size_t i = 0; i < count && used != Use::enough; ++i) {
        if (words[i] >= files.size()) continue;
        auto& [signatures, cores] = files[words[i]];
        for (size_t at = 0, end = cores.size(); at < end && used != Use::enough; ++at, ++looks) {
            if (!signatures[at].within(signature) ||
                !std::all_of(cores[at].words.begin(), cores[at].words.end(), marked) ||
                (used = use(cores[at])) == Use::none)
                continue;
            std::swap(signatures[at], signatures[at / 2]);
            std::swap(cores[at], cores[at / 2]);
        }
    }
    for (size_t i = 0; i < count; ++i) marks_[words[i]] = 0;
    return looks;
}

}  // namespace lexact::exact
