// Whole strategy trees: optimal ones, and good ones found quickly.
#pragma once

#include "exact/winning.hpp"

namespace lexact::exact {

struct Plan {
    WordId guess = 0;
    WordId witness = 0;  // a candidate here, whose feedback to the previous guess leads here
    Cost wins = 0;       // the weight of the guess, if it is a candidate here
    Cost cost = infinite;
    int height = 0;  // the longest game
    std::vector<Plan> children;

    // Adds the weight of each answer to weights[n - 1], where it takes n guesses, and 1 to games[n
    // - 1]. This guess is number `turn`.
    void tally(std::vector<Cost>& weights, std::vector<size_t>& games, size_t turn = 1) const;
};

// An optimal tree that starts with `guess`, whose cost must be finite. No
// other optimal tree has a shorter longest game. It depends on nothing but the question: not on the
// cache, nor on the threads.
Plan best_plan(Worker& worker, const Choices& choices, Column guess);

// A tree that starts with `guess`, then tries the `width` likeliest guesses, then half as many,
// and so on. Its cost is infinite only if no strategy with that guess keeps the cap.
Plan quick_plan(Worker& worker, const Choices& choices, Column guess, size_t width, Trap& trap);

}  // namespace lexact::exact
