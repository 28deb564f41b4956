#include "exact/order.hpp"

#include <cmath>

namespace lexact::exact {
namespace {

// The number of equally likely candidates that a position is about as hard as.
double equivalent_size(const Position& position) {
    return static_cast<double>(position.weight) / static_cast<double>(position.heaviest());
}

// To base 2. The library's logarithm may differ in its last digit from one machine to the next.
double rough_log(double number) {
    int exponent;
    const double part = 2 * std::frexp(number, &exponent) - 1;
    return exponent - 1 + part + 0.346 * part * (1 - part);
}

// In sixteenths. On English lists, a set of n takes about sqrt(n) / 16 guesses an answer on top of
// the first two, and somewhat less when it is large. Its bound may already count some of that.
Cost likely_cost(Worker& worker, const Choices& choices, Column guess) {
    const Split split(worker, choices, guess);
    Cost cost = 16 * split.total();
    for (const Group& group : split) {
        const Position& position = group.position;
        const auto rest = static_cast<double>(position.weight - position.heaviest());
        const double root = std::sqrt(equivalent_size(position));
        const Cost likely = static_cast<Cost>(rest * root * 32 / (root + 32));
        const Cost counted = above_two_each(position, group.bound.value) + position.heaviest();
        cost += std::max<Cost>(likely - 16 * std::clamp<Cost>(counted, 0, position.weight), 0);
    }
    return cost;
}

}  // namespace

Cost above_two_each(const Position& position, Cost cost) {
    return cost - position.prices->charge(position.weight, 2);
}

// With n candidates and k groups at best, a tree is about log n / log k guesses deep. On English
// lists the gap grows with the square of what that is above 1.
Cost likely_gap(const Position& position, Cost one_step) {
    const auto heaviest = static_cast<double>(position.heaviest());
    const Cost excess = std::min(above_two_each(position, one_step), position.weight);
    const double repeats = static_cast<double>(std::max<Cost>(excess, 0)) / heaviest + 1;
    const double groups = std::max(equivalent_size(position) - repeats, 2.0);
    const double depth = rough_log(equivalent_size(position)) / rough_log(groups);
    const double above = std::clamp(depth - 1, 0.0, 0.8);
    return static_cast<Cost>(2 * above * above * static_cast<double>(position.weight));
}

// On English lists, the best guess makes about 4.5 sqrt(n) - 3 groups.
double promise_of_scan(const Group& group) {
    const Position& position = group.position;
    const double size = equivalent_size(position);
    const double repeats = std::max(size - (4.5 * std::sqrt(size) - 3), 0.0);
    const double likely = repeats * static_cast<double>(position.heaviest()) *
                          static_cast<double>(position.prices->step(3));
    const auto known = static_cast<double>(above_two_each(position, group.bound.value));
    return (likely - known) / static_cast<double>(position.size + tuning::rows_to_start_a_scan);
}

void sort_options(Worker& worker, const Choices& choices, std::vector<Option>& options,
                  size_t careful) {
    worker.spend(20 * options.size());
    std::sort(options.begin(), options.end());
    careful = std::min(careful, options.size());
    if (careful < 2) return;
    std::vector<std::pair<Cost, Option>> judged;
    for (size_t i = 0; i < careful; ++i)
        judged.emplace_back(likely_cost(worker, choices, options[i].guess), options[i]);
    std::sort(judged.begin(), judged.end());
    for (size_t i = 0; i < careful; ++i) options[i] = judged[i].second;
}

}  // namespace lexact::exact
