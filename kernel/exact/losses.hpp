// A quicker search for the fewest answers that are not won within four or more guesses.
//
// The general search has no bound that reaches past the third turn, so it tries every second guess
// in full. This one rests on a fact of easy mode: if no strategy wins more than w words of a set P,
// then none wins more than w of the words that another set shares with P. So
//
//     losses(S) >= |S and P| - wins(P)
//
// Guesses with like letters leave like groups, and a few solved groups rule out most guesses:
//
//     P, left by one guess    40 words, of which the last two turns can win 27
//     S, left by a like one   38 words, 35 of them in P: so at least 8 are lost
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
    void add(const uint64_t* set, size_t size, Cost losses);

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

// Whether the prices count losses past the third turn, in easy mode and with weights of 1.
bool counts_late_losses(const Game& game, const Position& position);

// As `evaluate`, for such a position. `known` holds groups of its other guesses.
Cost evaluate_losses(Worker& worker, const Choices& choices, Column guess, Cost cutoff,
                     Ceilings& known);

}  // namespace lexact::exact
