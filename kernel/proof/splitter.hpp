// The sums that the checker will do, done quickly. docs/certificates.md has the terms.
#pragma once

#include <string>

#include "core/table.hpp"

namespace lexact::proof {

using Cost = int64_t;

// Some candidates, each by its place among all of them, in ascending order: so the heaviest first.
// It is a string so that it can be hashed.
using Set = std::u16string;

// What a guess costs if all its groups have their plain bounds, and the guess.
using Option = std::pair<Cost, WordId>;

class Splitter {
public:
    // `weights` go with `candidates`.
    Splitter(const Words& words, const std::vector<WordId>& candidates,
             const std::vector<Cost>& weights);

    Set all() const;
    WordId word(char16_t member) const { return candidates_[member]; }
    Cost weight(const Set& set) const;
    Cost plain_bound(const Set& set) const {
        return set.empty() ? 0 : 2 * weight(set) - weights_[set[0]];
    }

    // The words that weigh no more than this are light, and the others heavy.
    Cost light() const { return light_; }
    Set heavy_part(const Set& set) const;

    // The groups of a guess but the all-green one, the largest first.
    std::vector<Set> split(const Set& set, WordId guess);
    // The `most` cheapest options of those that cost less than `ceiling`, the cheapest first.
    std::vector<Option> cheapest(const Set& set, Cost ceiling, size_t most);

private:
    Cost cost_of(const Set& set, WordId guess);

    const Words& words_;
    const Loops& loops_ = choose_loops();
    std::vector<WordId> candidates_;
    std::vector<Cost> weights_;
    Cost light_ = 0;
    Table table_;
    std::vector<uint64_t> every_guess_;  // a bit for each
    std::vector<uint32_t> by_label_;     // all zero between uses
    std::vector<Cost> by_guess_;         // the same
};

}  // namespace lexact::proof
