// Bounds from sets that overlap.
//
// If no strategy wins more than w words of a set P within some turns, then none with the same legal
// guesses, or fewer, wins more than w of the words that another set shares with P. So
//
//     losses(S) >= |S and P| - wins(P)
//
// Guesses with like letters leave like groups:
//
//     P, left by one guess    40 words, of which two turns can win 27
//     S, left by a like one   38 words, 35 of them in P: so at least 8 are not won
#pragma once

#include <mutex>

#include "exact/position.hpp"

namespace lexact::exact {

// Sets of one subtable's rows, each with the most wins that it allows. Threads may share it.
class Ceilings {
public:
    // A look-up reads only so many of the sets: the latest to be of use.
    Ceilings(const Loops& loops, size_t rows, size_t looks = SIZE_MAX)
        : loops_(loops), words_((rows + 63) / 64), looks_(looks) {}

    size_t words() const { return words_; }

    // The losses that they prove for a set. It stops looking once they are `enough`.
    Cost losses(const uint64_t* set, Cost enough);
    Cost losses(Worker& worker, const Position& position, Cost enough);
    void add(const Position& position, Cost losses);

private:
    struct Entry {
        size_t start;  // in `sets_`
        uint16_t wins, losses;
    };

    const Loops& loops_;
    const size_t words_, looks_;
    std::mutex mutex_;
    std::vector<Entry> entries_;
    std::vector<uint64_t> sets_;
};

}  // namespace lexact::exact
