// The few sets that are worth most together, where each item counts once: a fixed pair or triple
// of openers, with the letters that they try as items.
#pragma once

#include <vector>

#include "heuristics/worker.hpp"

namespace lexact::heuristics {

using Items = std::vector<uint16_t>;

struct Cover {
    std::vector<size_t> sets;  // rising
    int64_t worth;
    bool proven;
};

// Chooses `count` different sets, the earliest among equals. No item may repeat within a set, and
// no worth may be negative. After weighing `budget` sets it gives the best so far.
Cover best_cover(const std::vector<Items>& sets, const std::vector<int64_t>& worth, size_t count,
                 int64_t budget, Worker worker);

}  // namespace lexact::heuristics
