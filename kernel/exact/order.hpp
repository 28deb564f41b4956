// Guesswork about costs. It decides what is tried first, and never what is true.
#pragma once

#include "exact/position.hpp"

namespace lexact::exact {

// A guess and a lower bound on its cost.
struct Option {
    Cost bound;
    Column guess;

    bool operator<(const Option& other) const {
        return bound != other.bound ? bound < other.bound : guess < other.guess;
    }
};

// How far the cost of a position is likely to lie above its one-step bound.
Cost likely_gap(const Position& position, Cost one_step);

// Sorts by bound, and then the first `careful` options by a closer look at their groups.
void sort_options(Worker& worker, const Choices& choices, std::vector<Option>& options,
                  size_t careful);

}  // namespace lexact::exact
