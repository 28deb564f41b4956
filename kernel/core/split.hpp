// The one way to split words by the feedback that they give to a guess.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace lexact {

// A counting sort of `size` items into `sorted`, which keeps the order within each group. Calls
// visit(label, first, count) for each group, in the order in which the labels first occur.
//
// `tally` has a zero for each possible label, before and after. `distinct` has room for size + 1.
template <class Item, class Visit>
inline void split_by_label(const Item* items, const uint32_t* labels, size_t size, uint32_t* tally,
                           uint32_t* distinct, Item* sorted, Visit visit) {
    size_t groups = 0;
    for (size_t i = 0; i < size; ++i) {
        distinct[groups] = labels[i];
        groups += tally[labels[i]]++ == 0;
    }
    uint32_t start = 0;
    for (size_t g = 0; g < groups; ++g) {
        const uint32_t members = std::exchange(tally[distinct[g]], start);
        start += members;
    }
    for (size_t i = 0; i < size; ++i) sorted[tally[labels[i]]++] = items[i];

    start = 0;
    for (size_t g = 0; g < groups; ++g) {
        const uint32_t end = std::exchange(tally[distinct[g]], 0);
        visit(distinct[g], sorted + start, end - start);
        start = end;
    }
}

}  // namespace lexact
