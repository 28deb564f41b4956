// Searches among all sets of letters, for rules that need neither a center nor a pangram.
// The alphabet must have at least a hive's worth of letters.
#pragma once

#include "bee/table.hpp"

namespace lexact::bee {

// Stands for every hive made of the chosen letters and `left` of the open ones.
struct Node {
    Letters chosen;
    Letters open;
    int left;
};

struct Estimate {
    std::uint64_t bound;
    Letters branch;  // the open letter to decide next
};

// No hive of the node is worth more than this. It is exact when the node is one hive.
Estimate upper_bound(const Item* begin, const Item* end, const Node& node);

// No hive of the node is worth less than this. It is exact when no letter is left to choose.
Estimate lower_bound(const Item* begin, const Item* end, const Node& node);

// Depth first, so its memory does not grow with the work. The only one that can find the lowest.
Ranking branch_and_bound(const Table& table, const Query& query, Pulse& pulse);

// A*. Throws std::length_error rather than keep more than about 1 GB of nodes.
Ranking best_first(const Table& table, const Query& query, Pulse& pulse);

constexpr int max_uniform_cost_alphabet = 27;

// Highest value first, from the whole alphabet down. It scores every set of the alphabet, in four
// bytes each, and throws std::length_error if the letters or the values are too many for that.
Ranking uniform_cost(const Table& table, const Query& query, Pulse& pulse);

}  // namespace lexact::bee
