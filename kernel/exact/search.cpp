#include "exact/search.hpp"

#include "exact/ceilings.hpp"
#include "exact/light_words.hpp"
#include "exact/order.hpp"
#include "exact/scan.hpp"
#include "exact/shares.hpp"
#include "exact/sieve.hpp"

namespace lexact::exact {
namespace {

// The functions below raise a group's bound, and may stop once it reaches `goal`.

// Tries only the candidates, and supposes that another guess tells all of them apart.
void raise_by_candidates(Worker& worker, Group& group) {
    Scan scan(worker, group.position);
    Cost least = scan.floor_of_others();
    if (least <= group.bound.value) return;
    scan.candidates(least, [&](Column, Cost bound) { least = bound; });
    group.bound.value = std::max(group.bound.value, least);
    // With equal weights, a candidate below that floor has no repeats, unless a repeat costs less
    // than a win saves.
    const Prices& prices = *group.position.prices;
    const bool attained = least < scan.floor_of_others() && group.position.subtable->uniform() &&
                          prices.step(3) >= prices.step(2);
    group.bound.stage = attained ? Stage::exact : Stage::guessed;
}

// The ceilings of a subtable count the words that two turns cannot win, with all its guesses legal.
void note_repeats(const Choices& choices, Cost repeats) {
    const Position& position = choices.position();
    const Subtable& subtable = *position.subtable;
    if (subtable.ceilings() && position.size >= tuning::small_position && repeats > 0 &&
        std::equal(choices.legal(), choices.legal() + subtable.set_words(), subtable.all_columns()))
        subtable.ceilings()->add(position, repeats);
}

void raise_by_overlaps(Worker& worker, Group& group) {
    const Position& position = group.position;
    Ceilings* ceilings = position.subtable->ceilings();
    if (!ceilings) return;
    const Cost repeats = ceilings->losses(worker, position, infinite) * position.heaviest();
    group.raise_by_heads(position.weight - repeats);
}

void raise_by_one_step(Worker& worker, Group& group, Cost goal) {
    const Choices choices(worker, group.position);
    Cost least = goal, ceiling = goal;
    Column best = 0;
    Scan scan(worker, group.position);
    scan.all(choices.legal(), ceiling, [&](Column guess, Cost bound) {
        least = bound;
        best = guess;
        ceiling = bound > group.bound.value ? bound : 0;
    });
    // A scan that finds nothing to add has stopped early.
    if (least > group.bound.value) note_repeats(choices, scan.fewest_repeats(least));
    group.bound.value = std::max(group.bound.value, least);
    if (least < goal) {
        group.bound.stage = Stage::one_step;
        const Cost value = group.bound.value;
        if (scan.exact() || (group.position.size < tuning::small_position && least == value &&
                             evaluate(worker, choices, best, value + 1) == value))
            group.bound.stage = Stage::exact;
    }
    remember(worker, group);
}

// What helps to refute the guesses of one position. If there is a heavy part, the sieve is its own.
struct Aids {
    std::optional<HeavyPart> heavy;
    const Sieve* sieve;
};

Cost bound_by_heavy_part(Worker& worker, const Choices& choices, const Aids& aids, Column guess,
                         Cost cutoff, const Trap& trap);

bool sieved_out(Worker& worker, const Sieve* sieve, const Position& position, const Option& option,
                Cost cutoff) {
    return sieve && cutoff < infinite &&
           sieve->refutes(worker, position.subtable->word(option.guess), cutoff - option.bound);
}

// Lowers `best` to the least cost among the options, or until it reaches `floor`.
void try_options(Worker& worker, const Choices& choices, std::vector<Option>& options, Cost floor,
                 Cost& best, const Aids& aids) {
    const bool large = choices.position().size >= tuning::small_position;
    sort_options(worker, choices, options, large ? tuning::ordered_in_search : 0);
    std::atomic<Cost> least{best};
    std::vector<Trap> traps(worker.game.workers.size());
    const auto attempt = [&](Worker& own, const Option& option) {
        Cost cutoff = least;
        Trap& trap = traps[own.thread];
        if (option.bound < cutoff &&
            !sieved_out(own, aids.sieve, choices.position(), option, cutoff) &&
            bound_by_heavy_part(own, choices, aids, option.guess, cutoff, trap) < cutoff) {
            const Sieve* sieve = aids.heavy ? nullptr : aids.sieve;
            const Cost cost = evaluate(own, choices, option.guess, cutoff, trap, sieve);
            while (cost < cutoff && !least.compare_exchange_weak(cutoff, cost)) {
            }
        }
        return least > floor;
    };
    // The first option usually sets the cutoff for the rest, so it goes alone.
    const size_t alone =
        large && options.size() >= tuning::fewest_shared_guesses ? 1 : options.size();
    size_t next = 0;
    while (next < alone && attempt(worker, options[next])) ++next;

    if (least > floor && next < options.size())
        worker.game.for_each(worker, options.size() - next, [&](Worker& own, size_t index) {
            return attempt(own, options[next + index]);
        });
    best = least;
}

// The guesses whose one-step bound is at least `from` and below `to`.
struct Band {
    Cost from, to;
};

std::vector<Option> options_in(Worker& worker, const Choices& choices, const Band& band) {
    std::vector<Option> options;
    Scan(worker, choices.position()).all(choices.legal(), band.to, [&](Column guess, Cost bound) {
        if (bound >= band.from) options.push_back({bound, guess});
    });
    return options;
}

// Narrowing costs a little for each column, and saves on each row of each option. It also loses the
// regions that a sieve has scanned.
bool worth_narrowing(const Position& position, size_t options, const Sieve* sieve) {
    const Subtable& subtable = *position.subtable;
    return position.size >= tuning::smallest_narrowed &&
           options >= tuning::fewest_options_to_narrow && position.size < subtable.rows() &&
           options * position.size > tuning::split_rows_per_column * subtable.columns() &&
           (!sieve || tuning::columns_per_sieved_option * options > subtable.columns());
}

// The regions of the first subtable are too many to scan.
bool worth_sieving(const Position& position, size_t options) {
    return !position.subtable->is_first() && position.size >= tuning::smallest_sieved &&
           options >= tuning::fewest_options_to_sieve && position.prices->step(4) > 0;
}

// The least cost of any guess from `band` up, or `best` if none costs less. No guess costs less
// than `floor`, so one that costs that much ends the search.
//
// Guesses are tried in bands of their one-step bound. A narrow band soon finds a good cutoff, which
// spares listing most of the rest. `own` says that the subtable was made for this position.
Cost search_guesses(Worker& worker, const Choices& choices, Band band, Cost floor, Cost best,
                    bool own = false, const Sieve* sieve = nullptr) {
    const Position& position = choices.position();
    const std::optional<HeavyPart> heavy = heavy_part(position, tuning::light_share);
    std::optional<Sieve> made;
    for (Cost width = std::max<Cost>(band.to - floor, 1); band.from < best && best > floor;) {
        // 1. List the guesses of this band. What a sieve drops now may spare a smaller table.
        band.to = std::min(band.to, best);
        std::vector<Option> options = options_in(worker, choices, band);
        if (!sieve && worth_sieving(position, options.size()))
            sieve = &made.emplace(worker, heavy ? heavy->position : position);
        const auto refuted = [&](const Option& option) {
            return sieved_out(worker, sieve, position, option, best);
        };
        if (sieve && !own)
            options.erase(std::remove_if(options.begin(), options.end(), refuted), options.end());

        // 2. If they are many, make sure that one can win, and start again on a smaller table.
        const bool few_turns = position.prices->turns() <= tuning::turns_to_ask_for_a_win;
        if (few_turns && worker.seeks_cores() && !own &&
            options.size() >= tuning::fewest_options_to_narrow && find_core(worker, position))
            return best;
        if (worth_narrowing(position, options.size(), sieve))
            if (const auto subtable = Subtable::narrowed(worker, position, choices.legal())) {
                const Choices narrow(worker, choices, *subtable);
                floor = std::max(floor, free_bound(narrow.position()).value);
                return search_guesses(worker, narrow, band, floor, best, true, sieve);
            }

        // 3. Try them.
        const Cost before = best;
        try_options(worker, choices, options, floor, best, {heavy, sieve});

        // 4. Go on to a wider band. Once there is a cutoff, or no hope of one, take all the rest.
        const bool all_the_rest = best < before || width > position.weight;
        width = all_the_rest ? infinite : tuning::band_growth * width;
        band = {band.to, add(band.to, width)};
    }
    return best;
}

void raise_by_search(Worker& worker, Group& group, Cost goal) {
    const Choices choices(worker, group.position);
    const Cost floor = group.bound.value;
    const Band first{0, floor + 1 + likely_gap(group.position, floor)};
    const uint64_t before = worker.spent;
    group.bound.value = search_guesses(worker, choices, first, floor, goal);
    if (group.bound.value < goal) group.bound.stage = Stage::exact;
    note_search(group, floor);
    remember(worker, group);
    if (worker.game.mode == Mode::easy && worker.spent - before >= tuning::work_to_keep_subset)
        group.position.subtable->subsets(worker).add(group);
}

// Applies raise(group, goal) to the groups below `stage`, until their total reaches the cutoff.
template <class Groups, class Raise>
bool reaches(Split& split, Groups first, Groups last, Stage stage, Cost cutoff, Raise raise) {
    for (; first != last && split.total() < cutoff; ++first) {
        Group& group = *first;
        if (group.bound.stage >= stage) continue;
        const Cost before = group.bound.value;
        raise(group, cutoff == infinite ? infinite : before + cutoff - split.total());
        split.raised(group, before);
    }
    return split.total() >= cutoff;
}

// Each look-up waits for main memory, so all are begun before the first is read.
bool refuted_by_cache(Worker& worker, Split& split, Cost cutoff) {
    if (split.total() >= cutoff) return true;
    Scratch::Lease lease(worker.scratch);
    Key* keys = lease.take<Key>(split.size());
    Group* end = split.begin();
    for (; end != split.end() && end->position.size >= tuning::smallest_cached; ++end)
        worker.game.cache.expect(keys[end - split.begin()] = end->position.key(worker.game));
    return reaches(split, split.begin(), end, Stage::exact, cutoff, [&](Group& group, Cost) {
        look_up(worker, group, keys[&group - split.begin()]);
    });
}

bool refuted_by_subsets(Worker& worker, Split& split, Cost cutoff) {
    return reaches(split, split.begin(), split.end(), Stage::exact, cutoff,
                   [&](Group& group, Cost goal) {
                       const Cost before = group.bound.value;
                       group.position.subtable->subsets(worker).raise(worker, group, goal);
                       note_search(group, before);
                   });
}

// Scans the large groups, first those that are likely to add most for their work.
bool refuted_by_large_scans(Worker& worker, Split& split, Cost cutoff) {
    Scratch::Lease lease(worker.scratch);
    auto* const first = lease.take<std::pair<double, Group*>>(split.size());
    auto* last = first;
    for (Group& group : split) {
        if (group.position.size < tuning::smallest_sieved_group) break;
        if (group.bound.stage < Stage::one_step) *last++ = {-promise_of_scan(group), &group};
    }
    std::sort(first, last);
    return std::any_of(first, last, [&](const auto& next) {
        return reaches(split, next.second, next.second + 1, Stage::one_step, cutoff,
                       [&](Group& group, Cost goal) { raise_by_one_step(worker, group, goal); });
    });
}

bool refuted_in_one_step(Worker& worker, Split& split, Cost cutoff) {
    return reaches(split, split.begin(), split.end(), Stage::guessed, cutoff,
                   [&](Group& group, Cost) {
                       if (group.position.size < tuning::small_position)
                           raise_by_candidates(worker, group);
                       else
                           raise_by_overlaps(worker, group);
                   }) ||
           refuted_by_large_scans(worker, split, cutoff) ||
           reaches(split, split.begin(), split.end(), Stage::one_step, cutoff,
                   [&](Group& group, Cost goal) { raise_by_one_step(worker, group, goal); });
}

// Small groups go first, and the large ones make up for what they fall short.
bool refuted_by_shares(Worker& worker, Split& split, Cost cutoff,
                       double missing_per_gap = tuning::missing_per_gap) {
    Shares shares(worker, split, cutoff);
    if (!shares.in_sight(missing_per_gap)) return false;
    return reaches(
        split, std::make_reverse_iterator(split.end()), std::make_reverse_iterator(split.begin()),
        Stage::exact, cutoff, [&](Group& group, Cost goal) {
            if (const Cost share = shares.take(group))
                raise_by_search(worker, group, std::min(goal, group.bound.value + share));
        });
}

void solve_in_turn(Worker& worker, Split& split, Cost cutoff) {
    reaches(split, std::make_reverse_iterator(split.end()),
            std::make_reverse_iterator(split.begin()), Stage::exact, cutoff,
            [&](Group& group, Cost goal) { raise_by_search(worker, group, goal); });
}

// It is 0 where it is not worth trying. Once guesses have been lost, the light words are the
// likelier to refute the next.
Cost bound_by_heavy_part(Worker& worker, const Choices& choices, const Aids& aids, Column guess,
                         Cost cutoff, const Trap& trap) {
    if (!aids.heavy || cutoff == infinite || !trap.rows().empty()) return 0;
    Split split(worker, choices, aids.heavy->position, guess);
    cutoff -= aids.heavy->rest;
    if (!refuted_by_cache(worker, split, cutoff) &&
        !(aids.sieve && aids.sieve->refutes(worker, split, cutoff)) &&
        !refuted_in_one_step(worker, split, cutoff) && !refuted_by_shares(worker, split, cutoff))
        solve_in_turn(worker, split, cutoff);
    return add(split.total(), aids.heavy->rest);
}

// Solves the groups of a guess at the root side by side, the small ones first.
Cost solve_in_parallel(Worker& worker, Split& split, Cost cutoff) {
    std::mutex mutex;
    worker.game.for_each(worker, split.size(), [&](Worker& own, size_t index) {
        Group& group = split.begin()[split.size() - 1 - index];
        if (group.bound.stage == Stage::exact) return true;
        const Cost before = group.bound.value;
        std::unique_lock<std::mutex> lock(mutex);
        if (split.total() >= cutoff) return false;
        const Cost goal = cutoff == infinite ? infinite : before + cutoff - split.total();
        lock.unlock();
        group.bound.value = solve(own, group.position, goal);
        lock.lock();
        split.raised(group, before);
        return true;
    });
    return split.total();
}

}  // namespace

Cost solve(Worker& worker, const Position& position, Cost cutoff) {
    Group group{position, free_bound(position)};
    if (group.bound.stage == Stage::exact) return group.bound.value;
    look_up(worker, group);
    if (group.bound.value < cutoff && group.bound.stage < Stage::one_step)
        raise_by_one_step(worker, group, cutoff);
    if (group.bound.value < cutoff && group.bound.stage < Stage::exact)
        raise_by_search(worker, group, cutoff);
    return group.bound.value;
}

Cost evaluate(Worker& worker, const Choices& choices, Column guess, Cost cutoff) {
    Trap trap;
    return evaluate(worker, choices, guess, cutoff, trap);
}

Cost evaluate(Worker& worker, const Choices& choices, Column guess, Cost cutoff, Trap& trap,
              const Sieve* sieve) {
    const bool root = choices.is_root();
    if (root) {
        const Aids aids{heavy_part(choices.position(), tuning::lightest_share), nullptr};
        const Cost bound = bound_by_heavy_part(worker, choices, aids, guess, cutoff, trap);
        if (bound > 0 && bound >= cutoff) return bound;
    }
    Split split(worker, choices, guess);
    if (!split.progress() && !root) return infinite;

    // 1. Try to refute the guess, the cheapest way first. Families come sooner after a loss.
    if (refuted_by_cache(worker, split, cutoff)) return split.total();
    if (sieve && cutoff < infinite && sieve->refutes(worker, split, cutoff)) return split.total();
    const bool cores = worker.seeks_cores();
    const bool losses = cores && !trap.rows().empty();
    if (losses && trap.try_families(worker, split)) return infinite;
    if ((cutoff < infinite || !root) && refuted_in_one_step(worker, split, cutoff))
        return split.total();
    if (cutoff < infinite && refuted_by_subsets(worker, split, cutoff)) return split.total();
    if (cores && !losses && trap.try_families(worker, split)) return infinite;
    if (trap.spring(worker, choices, guess)) return infinite;
    if (refuted_by_shares(worker, split, cutoff)) {
        for (const Group& group : split)
            if (cores && group.bound.value >= infinite) trap.add(find_core(worker, group.position));
        return split.total();
    }

    // 2. Where a loss is likely, or the only refutation, make sure of a win before pricing it.
    if (cores && (cutoff == infinite || !trap.rows().empty()) && trap.try_groups(worker, split))
        return infinite;

    // 3. Solve the groups.
    if (root) return solve_in_parallel(worker, split, cutoff);
    solve_in_turn(worker, split, cutoff);
    return split.total();
}

Cost recall(Worker& worker, const Choices& choices, Column guess) {
    Split split(worker, choices, guess);
    refuted_by_cache(worker, split, infinite);
    return split.total();
}

Cost screen(Worker& worker, Split& split, Cost cutoff, bool with_shares) {
    if (!refuted_by_cache(worker, split, cutoff) && !refuted_in_one_step(worker, split, cutoff) &&
        with_shares)
        refuted_by_shares(worker, split, cutoff, tuning::missing_per_gap_in_teams);
    return split.total();
}

}  // namespace lexact::exact
