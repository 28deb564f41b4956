// Refutes most guesses of a large position without a scan of their groups.
//
// The next two guesses win only the heads of the first of them. So if no guess has heads of more
// than k in a group that weighs m, the other m - k are *late*: they take until the position's
// fourth turn at least, and the one-step bound charges none for more than the third. The k come
// from regions.hpp.
#pragma once

#include "exact/position.hpp"
#include "exact/regions.hpp"

namespace lexact::exact {

class Sieve {
public:
    // The fourth turn must cost more than the third.
    Sieve(Worker& worker, const Position& position);

    // Whether the late words cost at least `missing`, by the regions that have been scanned. It
    // finds the large groups on bit sets, and so needs no split.
    bool refutes(Worker& worker, WordId guess, Cost missing) const;

    // Raises the bounds of the large groups, and pays rent for their regions. True as soon as the
    // total reaches the cutoff.
    bool refutes(Worker& worker, Split& split, Cost cutoff) const;

private:
    // How a feature parts the candidates.
    struct Sides {
        bool parts;
        Facts larger, smaller;
    };

    // The candidates in one word of a set that have one weight.
    struct Run {
        size_t word;
        uint64_t bits;
        Cost weight;
    };
    Cost weigh(const uint64_t* set, size_t size) const;

    Regions& regions_;
    size_t size_, words_;  // the candidates, and the words in a set of them
    Cost per_late_weight_, weight_, heaviest_;
    std::vector<Run> runs_;  // none if all weigh the same
    Facts common_;
    std::vector<Sides> sides_;            // by feature
    std::vector<uint64_t> larger_sides_;  // the same
};

}  // namespace lexact::exact
