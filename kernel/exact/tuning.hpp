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

// A position gets a subtable of its own from this many candidates and guesses to try, and the
// caller's position once it has asked about this many guesses.
constexpr size_t smallest_narrowed = 8;
constexpr size_t fewest_options_to_narrow = 100;
constexpr size_t root_guesses_to_narrow = 50;

// Comparing guesses by their groups drops far more of them, and costs a split for each that is
// kept. That pays for up to this many candidates, if they are *crowded*: the square of the most
// groups that any guess makes is less than this many times their number.
constexpr size_t most_rows_by_groups = 200;
constexpr size_t crowded = 6;

// Closing the gaps in a subtable's labels costs as much as some hundred scans of large groups. It
// is done for this many candidates and guesses to try, and used in scans of this many rows.
constexpr size_t fewest_rows_to_close_gaps = 300;
constexpr size_t fewest_options_to_close_gaps = 1000;
constexpr size_t fewest_rows_without_gaps = 36;

// A guess parts about this many words from a family in easy mode. Families that so many turns would
// finish are not tried on their own. Lower finds a few more losses, with many more tries.
constexpr size_t parted_from_family = 3;
constexpr size_t smallest_family = 3;

// Most searches end too soon for cores to pay, so a thread looks for them only after this much work
// on the caller's position. The checks on small lists lower it.
#ifndef LEXACT_WORK_BEFORE_CORES
#define LEXACT_WORK_BEFORE_CORES 40'000'000
#endif
constexpr size_t work_before_cores = LEXACT_WORK_BEFORE_CORES;

// With at most this many turns left, it is quick to ask whether a position is lost before asking
// what it costs.
constexpr size_t turns_to_ask_for_a_win = 3;

// The search for a win looks for known cores in this many of a guess's largest groups first. After
// this many guesses it applies all known cores at once, and it narrows the table after this much
// work for each column.
constexpr size_t groups_with_known_cores = 2;
constexpr size_t guesses_before_all_cores = 4;
constexpr size_t work_before_narrowing = 40;

// Each thread keeps cores of up to this many words, this many under one word, and this many in all,
// which take about 16 MB. More cores settle more positions, and take longer to look through.
constexpr size_t largest_core = 64;
constexpr size_t cores_per_word = 32;
constexpr size_t most_cores = 100'000;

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

// For each guess that a quick tree tries, it looks at this many.
constexpr size_t sketch_looks_per_try = 4;

// Guesses are screened together on subtables. For fewer guesses in a team, fewer candidates in all
// or in a part, or more letters in common, the subtables cost more than they save.
struct Teams {
    size_t fewest_members, fewest_candidates, smallest_part;
};
constexpr Teams opener_teams{24, 512, 64}, later_teams{250, 300, 128};
constexpr size_t most_shared_features = 3;

// Within the search, teams need this many guesses to try. The first few go ahead, for a cutoff.
constexpr size_t fewest_options_for_teams = 2000;
constexpr size_t options_before_teams = 16;

// The cache takes the memory that the first table leaves, less this share for subtables.
constexpr size_t subtable_share = 4;

}  // namespace lexact::exact::tuning
