// The search's tuning numbers. They decide how long it takes, and never what it proves.
#pragma once

#include <cstddef>

namespace lexact::exact::tuning {

// Below this many candidates, a position is not worth a subtable, a second thread or a careful
// order. Lower means more set-up; higher means longer scans.
constexpr size_t small_position = 24;

// Smaller positions are quicker to work out again than to look up.
constexpr size_t smallest_cached = 6;

// Making a subtable costs about as much for each column as this share of a row of a split.
constexpr size_t columns_per_split_row = 2;

// How many guesses are ordered by a look at their groups, which costs a split each and finds a good
// cutoff sooner: within the search, when a tree is built, and for the caller's first guess.
constexpr size_t ordered_in_search = 16;
constexpr size_t ordered_for_trees = 48;
constexpr size_t ordered_at_root = 200;

// With fewer guesses to try, or fewer candidates to build a tree for, one thread is quicker.
constexpr size_t fewest_shared_guesses = 9;
constexpr size_t fewest_shared_candidates = 101;

// Long loops over a table go in stretches of this many cells. Threads share them, and a search can
// stop between two.
constexpr size_t cells_per_stretch = size_t{1} << 23;

// Each band of guesses is this many times as wide as the last. Narrow bands mean more scans, and
// wide ones more guesses listed in vain.
constexpr int band_growth = 4;

// A group's share of a refutation is this many times its likely gap, and shares are tried only if
// they add up to this many times what is missing. Lower tries more refutations that fail.
constexpr int gaps_per_share = 4;
constexpr int shares_per_missing = 2;

// For each guess that a quick tree tries, it looks at this many. After a dead end it looks at this
// many more.
constexpr size_t sketch_looks_per_try = 4;
constexpr size_t sketch_looks_after_failure = 12;

// Openers are screened together on subtables. For fewer openers, fewer candidates in a part, or
// more letters in common, the subtables cost more than they save.
constexpr size_t fewest_screened_together = 24;
constexpr size_t smallest_part = 64;
constexpr size_t most_shared_features = 3;

// The cache takes the memory that the first table leaves, less this share for subtables.
constexpr size_t subtable_share = 4;

}  // namespace lexact::exact::tuning
