// The search for the best fixed openings of two words.
#pragma once

#include <tuple>

#include "exact/position.hpp"

namespace lexact::exact {

// Its cost, its first word and its second.
using Pair = std::tuple<Cost, WordId, WordId>;

// Pairs each of the first `firsts` words with every later one. Returns the best `top` of those that
// cost less than the cutoff, in order.
std::vector<Pair> best_pairs(Worker& worker, const Choices& root, const std::vector<Column>& words,
                             size_t firsts, size_t top, Cost cutoff);

}  // namespace lexact::exact
