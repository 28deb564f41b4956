// What a strategy costs: each answer's weight times the guesses that it takes, plus any penalty.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/mode.hpp"

namespace lexact::exact {

using Cost = int64_t;

// The cost of losing under a hard cap. The limits below keep every other cost smaller.
constexpr Cost infinite = Cost{1} << 54;
constexpr Cost max_weight = 1'000'000'000;
constexpr Cost max_penalty = 100;

// As a number of guesses left: no cap at all.
constexpr int no_cap = 127;

inline Cost add(Cost a, Cost b) { return std::min(a + b, infinite); }

inline int after_one_guess(int left) { return left == no_cap ? left : std::max(left - 1, 0); }

struct Rules {
    Mode mode;
    Cost penalty;  // extra guesses charged for an answer found past the cap; may be `infinite`

    // For an answer of weight 1, found with the `turn`-th guess when `left` remain.
    Cost price(int turn, int left) const { return turn <= left ? turn : add(turn, penalty); }

    Cost charge(Cost weight, int turn, int left) const {
        const Cost each = price(turn, left);
        return each < infinite ? each * weight : weight > 0 ? infinite : 0;
    }
};

}  // namespace lexact::exact
