// The search's tuning numbers. They decide how long it takes, and never what it proves.
#pragma once

#include <cstddef>

namespace lexact::exact::tuning {

// The checks against brute force need small lists, so they lower what only large ones would reach.
constexpr size_t or_in_checks([[maybe_unused]] size_t usual, [[maybe_unused]] size_t lowered) {
#ifdef LEXACT_SMALL_LISTS
    return lowered;
#else
    return usual;
#endif
}

// Below this many candidates, a position is not worth a subtable, a second thread or a careful
// order. Lower means more set-up; higher means longer scans.
constexpr size_t small_position = 24;

// Smaller positions are quicker to work out again than to look up.
constexpr size_t smallest_cached = 6;

// Making a subtable costs about as much for each column as it saves on this many rows of splits.
constexpr size_t split_rows_per_column = or_in_checks(5, 0);

// A position gets a subtable of its own from this many candidates and guesses to try, and the
// caller's position once it has asked about this many guesses.
constexpr size_t smallest_narrowed = 8;
constexpr size_t fewest_options_to_narrow = or_in_checks(100, 12);
constexpr size_t root_guesses_to_narrow = 50;

// Comparing guesses by their groups drops far more of them, and costs a split for each that is
// kept. That pays for up to this many candidates, if they are *crowded*: the square of the most
// groups that any guess makes is less than this many times their number. Hard mode drops fewer, so
// there it pays only in a small position.
constexpr size_t most_rows_by_groups = 200;
constexpr size_t crowded = 6;

// A guess parts about this many words from a family in easy mode. Families that so many turns would
// finish are not tried on their own. Lower finds a few more losses, with many more tries.
constexpr size_t parted_from_family = 3;
constexpr size_t smallest_family = 3;

// Most searches end too soon for cores to pay, so a thread looks for them only after this much work
// on the caller's position.
constexpr size_t work_before_cores = or_in_checks(40'000'000, 20'000);

// With at most this many turns left, it is quick to ask whether a position is lost before asking
// what it costs.
constexpr size_t turns_to_ask_for_a_win = 3;

// The search for a win tries this many candidates of a small position first, and looks for known
// cores in this many of a guess's largest groups. It narrows the table after this much work for
// each legal guess.
constexpr size_t candidates_tried_for_a_win = 4;
constexpr size_t groups_with_known_cores = 2;
constexpr size_t work_before_narrowing = or_in_checks(200, 20);

// Each thread keeps cores of up to this many words, this many under one word, and this many words
// in all, which take about 50 MB. More cores settle more positions, and take longer to look
// through.
constexpr size_t largest_core = 200;
constexpr size_t cores_per_word = or_in_checks(150, 8);
constexpr size_t most_words_in_cores = 3'000'000;

// A position gets a sieve from this many candidates and guesses to try, which looks at groups of
// this many. It then gets a subtable only if a guess is left for every so many columns.
constexpr size_t smallest_sieved = or_in_checks(40, 6);
constexpr size_t fewest_options_to_sieve = or_in_checks(200, 4);
constexpr size_t smallest_sieved_group = or_in_checks(16, 3);
constexpr size_t columns_per_sieved_option = 8;

// Each word of a group pays its region this much rent, and more in a position of many candidates,
// where a region is likelier to be used again. A scan costs one for every so many cells. A region
// that has this share of the rows of a wider one is never scanned.
constexpr size_t rent = 20, high_rent = 100, fewest_for_high_rent = 256;
constexpr size_t cells_per_rent = 32;
constexpr size_t percent_of_alike_region = 97;

// A scan picks its columns by their features if it has this many rows and columns, and asks for
// this many groups. A feature is rare if it parts at most one row for every so many groups.
// Gathering a block of columns takes this much work, beside that for each row.
constexpr size_t fewest_rows_to_pick = or_in_checks(24, 4), most_rows_to_pick = 400;
constexpr size_t fewest_columns_to_pick = or_in_checks(1024, 1);
constexpr size_t fewest_groups_to_pick = 6;
constexpr size_t groups_per_rare_row = 3;
constexpr size_t work_to_gather = or_in_checks(150, 0);

// Any scan costs as much as this many more rows would.
constexpr size_t rows_to_start_a_scan = 30;

// With weights, the rows that a feature parts are counted to this many binary places.
constexpr size_t finest_scale = 2;

// The light words of a position hold at most one part in so many of its weight. More of them make
// its heavy part quicker to search, and let more guesses through. A guess of the caller's that gets
// through is tried with fewer left out. It takes this many words, no more of them heavy than this.
constexpr int light_share = or_in_checks(64, 6), lightest_share = or_in_checks(256, 20);
constexpr size_t smallest_with_light_words = or_in_checks(24, 5);
constexpr size_t most_percent_heavy = 67;

// A thread keeps this many sets of a subtable whose search took this much work, and looks for them
// in groups of this many words.
constexpr size_t subsets_kept = or_in_checks(1024, 16);
constexpr size_t work_to_keep_subset = or_in_checks(2000, 0);
constexpr size_t smallest_with_subsets = or_in_checks(8, 3);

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

// Shares are tried if at most this many times the likely gaps is missing. Higher tries more
// refutations that fail.
constexpr double missing_per_gap = 2, missing_per_gap_in_teams = 1;

// For each guess that a quick tree tries, it looks at this many.
constexpr size_t sketch_looks_per_try = 4;

// Guesses are screened together on subtables. For fewer guesses in a team, fewer candidates in all
// or in a part, or more letters in common, the subtables cost more than they save.
constexpr size_t fewest_team_members = or_in_checks(80, 24);
constexpr size_t fewest_candidates_for_teams = 512;
constexpr size_t smallest_part_for_teams = 64;
constexpr size_t most_shared_features = 3;
// With more candidates, the shares of one guess take too long for a call that screens thousands.
constexpr size_t most_candidates_for_team_shares = 5000;

// A team looks for overlaps with this many of the latest groups that were scanned. No list of
// ceilings grows longer than the second number.
constexpr size_t ceilings_in_teams = 256;
constexpr size_t most_ceilings = 32768;

// The guesses of a weighted subtable are sorted into this many classes by their heads.
constexpr size_t classes_of_heads = 512;

// The cache takes the memory that the first table leaves, less this share for subtables.
constexpr size_t subtable_share = 4;

}  // namespace lexact::exact::tuning
