// Guesswork about costs. It decides what is tried first, and never what is true.
#pragma once

#include "exact/scan.hpp"

namespace lexact::exact {

// A guess and a lower bound on its cost.
struct Option {
    Cost bound;
    Column guess;

    bool operator<(const Option& other) const {
        return bound != other.bound ? bound < other.bound : guess < other.guess;
    }
};

// The `most` guesses with the lowest one-step bounds below `ceiling`, of those that admit(option)
// allows, in order. With `close`, only those near the lowest are sure to be there.
template <class Admit>
std::vector<Option> lowest_bounds(Worker& worker, const Choices& choices, Cost ceiling, size_t most,
                                  Admit admit, bool close = false);

// What a cost adds to that of finding every candidate with the second guess.
Cost above_two_each(const Position& position, Cost cost);

// How far the cost of a position is likely to lie above its one-step bound.
Cost likely_gap(const Position& position, Cost one_step);

// What a group's one-step bound is likely to add to the bound that it has, for the work of a scan.
double promise_of_scan(const Group& group);

// Sorts by bound, and then the first `careful` options by a closer look at their groups.
void sort_options(Worker& worker, const Choices& choices, std::vector<Option>& options,
                  size_t careful);

template <class Admit>
std::vector<Option> lowest_bounds(Worker& worker, const Choices& choices, Cost ceiling, size_t most,
                                  Admit admit, bool close) {
    const Position& position = choices.position();
    std::vector<Option> options;
    if (position.prices->price(2) == infinite) {
        const Option only{free_bound(position).value, position.rows[0]};
        if (only.bound < ceiling && admit(only)) options.push_back(only);
        return options;
    }
    const auto trim = [&] {
        std::sort(options.begin(), options.end());
        options.resize(std::min(most, options.size()));
        if (options.size() == most) ceiling = std::min(ceiling, options.back().bound);
    };
    Cost lowest = infinite;
    Scan(worker, position).all(choices.legal(), ceiling, [&](Column guess, Cost bound) {
        if (!admit(Option{bound, guess})) return;
        options.push_back({bound, guess});
        if (close && bound < lowest) {
            lowest = bound;
            const Cost spread = std::max<Cost>(above_two_each(position, bound), 0) / 8;
            ceiling = std::min(ceiling, bound + 1 + spread + likely_gap(position, bound) / 2);
        }
        if (options.size() >= 2 * most) trim();
    });
    trim();
    return options;
}

}  // namespace lexact::exact
