// Bounds from subsets that have been searched.
//
// In easy mode a strategy for a set is one for each of its parts, so a set costs at least a subset
// plus the least that its other words can cost. The guesses of a crowded position leave much the
// same large group, and the best of them, which are tried first, leave the smallest.
#pragma once

#include <vector>

#include "exact/prices.hpp"

namespace lexact::exact {

struct Group;
struct Position;
struct Worker;

// The latest sets of one subtable's rows that one thread has searched at length.
class Subsets {
public:
    void add(const Group& group);
    // It stops looking once the bound reaches the goal.
    void raise(Worker& worker, Group& group, Cost goal) const;

private:
    struct Entry {
        const Prices* prices;
        Cost weight, bound;
    };

    std::vector<Entry> entries_;
    std::vector<uint64_t> sets_, folded_;  // the rows of each, and all their words in one
    size_t added_ = 0;
};

}  // namespace lexact::exact
