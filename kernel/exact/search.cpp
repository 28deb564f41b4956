#include "exact/search.hpp"

#include "exact/order.hpp"
#include "exact/scan.hpp"

namespace lexact::exact {
namespace {

// Smaller positions are quicker to work out again than to look up.
constexpr size_t cached_size = 6;
constexpr size_t ordered_with_care = 16;

void look_up(Worker& worker, Group& group) {
    const Position& position = group.position;
    if (position.size < cached_size) return;
    worker.spend(40);
    worker.game.cache.raise(position.key(worker.game), position.effective_left(), group.bound);
}

void remember(Worker& worker, const Group& group) {
    const Position& position = group.position;
    if (position.size < cached_size) return;
    worker.game.cache.store(position.key(worker.game), position.effective_left(), position.size,
                            group.bound);
}

// The functions below raise a group's bound, and may stop once it reaches `goal`.

// Tries only the candidates, and supposes that another guess tells all of them apart.
void raise_by_candidates(Worker& worker, Group& group) {
    Scan scan(worker, group.position);
    Cost least = scan.floor_of_others();
    if (least <= group.bound.value) return;
    scan.candidates(least, [&](Column, Cost bound) { least = bound; });
    group.bound.value = std::max(group.bound.value, least);
    // With equal weights, a candidate below that floor has no repeats.
    const bool attained = least < scan.floor_of_others() && group.position.subtable->uniform() &&
                          group.position.left >= 2;
    group.bound.stage = attained ? Stage::exact : Stage::guessed;
}

void raise_by_one_step(Worker& worker, Group& group, Cost goal) {
    const Choices choices(worker, group.position);
    Cost least = goal, ceiling = goal;
    Column best = 0;
    Scan(worker, group.position).all(choices.legal(), ceiling, [&](Column guess, Cost bound) {
        least = bound;
        best = guess;
        ceiling = bound > group.bound.value ? bound : 0;
    });
    group.bound.value = std::max(group.bound.value, least);
    if (least < goal) {
        group.bound.stage = Stage::one_step;
        const Cost value = group.bound.value;
        if (group.position.size < small_position && least == value &&
            evaluate(worker, choices, best, value + 1) == value)
            group.bound.stage = Stage::exact;
    }
    remember(worker, group);
}

// Lowers `best` to the least cost among the options, or until it reaches `floor`.
void try_options(Worker& worker, const Choices& choices, std::vector<Option>& options, Cost floor,
                 Cost& best) {
    const bool large = choices.position().size >= small_position;
    sort_options(worker, choices, options, large ? ordered_with_care : 0);
    std::atomic<Cost> least{best};
    const auto attempt = [&](Worker& own, const Option& option) {
        Cost cutoff = least;
        if (option.bound < cutoff) {
            const Cost cost = evaluate(own, choices, option.guess, cutoff);
            while (cost < cutoff && !least.compare_exchange_weak(cutoff, cost)) {
            }
        }
        return least > floor;
    };
    // The first option usually sets the cutoff for the rest, so it goes alone.
    const size_t alone = large && options.size() > 8 ? 1 : options.size();
    size_t next = 0;
    while (next < alone && attempt(worker, options[next])) ++next;
    if (least > floor && next < options.size())
        worker.game.for_each(worker, options.size() - next, [&](Worker& own, size_t index) {
            return attempt(own, options[next + index]);
        });
    best = least;
}

// Tries guesses in bands of their one-step bound, from `tried` up: a narrow band finds a good
// cutoff, which spares listing most of the rest.
Cost search_guesses(Worker& worker, const Choices& choices, Cost floor, Cost best, Cost tried,
                    Cost reach) {
    const Position& position = choices.position();
    std::vector<Option> options;
    for (Cost band = reach - floor; tried < best && best > floor; tried = reach, band *= 4) {
        reach = std::min(best, std::max(reach, tried + band));
        options.clear();
        Scan(worker, position).all(choices.legal(), reach, [&](Column guess, Cost bound) {
            if (bound >= tried) options.push_back({bound, guess});
        });
        // Narrowing costs a little for each column, and saves on each row of each option.
        const bool many = 2 * options.size() * position.size > position.subtable->columns();
        if (many && position.size >= small_position && position.size < position.subtable->rows()) {
            if (const auto subtable = Subtable::narrowed(worker, position, choices.legal()))
                return search_guesses(worker, Choices(worker, choices, *subtable), floor, best,
                                      tried, reach);
        }
        const Cost before = best;
        try_options(worker, choices, options, floor, best);
        if (best < before || band > position.weight) band = infinite;  // take all the rest
    }
    return best;
}

void raise_by_search(Worker& worker, Group& group, Cost goal) {
    const Choices choices(worker, group.position);
    const Cost floor = group.bound.value;
    const Cost reach = floor + 1 + likely_gap(group.position, floor);
    group.bound.value = search_guesses(worker, choices, floor, goal, 0, reach);
    if (group.bound.value < goal) group.bound.stage = Stage::exact;
    remember(worker, group);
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

bool refuted_by_cache(Worker& worker, Split& split, Cost cutoff) {
    return reaches(split, split.begin(), split.end(), Stage::exact, cutoff,
                   [&](Group& group, Cost) { look_up(worker, group); });
}

bool refuted_in_one_step(Worker& worker, Split& split, Cost cutoff) {
    return refuted_by_cache(worker, split, cutoff) ||
           reaches(split, split.begin(), split.end(), Stage::guessed, cutoff,
                   [&](Group& group, Cost) {
                       if (group.position.size < small_position) raise_by_candidates(worker, group);
                   }) ||
           reaches(split, split.begin(), split.end(), Stage::one_step, cutoff,
                   [&](Group& group, Cost goal) { raise_by_one_step(worker, group, goal); });
}

// Raising a bound gets dearer with every step, so each group is first asked only for its share of
// what is missing. Small groups go first, and the large ones make up for what they fall short.
bool refuted_by_shares(Worker& worker, Split& split, Cost cutoff) {
    const auto gap = [](const Group& group) {
        return group.bound.stage == Stage::exact
                   ? 0
                   : 1 + 4 * likely_gap(group.position, group.bound.value);
    };
    Cost gaps = 0;
    for (const Group& group : split) gaps += gap(group);
    if (2 * (cutoff - split.total()) > gaps) return false;  // no refutation is in sight
    return reaches(
        split, std::make_reverse_iterator(split.end()), std::make_reverse_iterator(split.begin()),
        Stage::exact, cutoff, [&](Group& group, Cost goal) {
            const auto missing = static_cast<double>(goal - group.bound.value);
            const double part = static_cast<double>(gap(group)) / static_cast<double>(gaps);
            gaps -= gap(group);
            const Cost share = 1 + static_cast<Cost>(missing * part);
            raise_by_search(worker, group, std::min(goal, group.bound.value + share));
        });
}

// Solves the groups of a guess at the root side by side. The small ones go first, since a family
// that breaks the cap is cheapest to find there.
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
    Group group{position, {free_bound(worker.game.rules, position), Stage::free}};
    if (position.size <= 2) return group.bound.value;
    look_up(worker, group);
    if (group.bound.value < cutoff && group.bound.stage < Stage::one_step)
        raise_by_one_step(worker, group, cutoff);
    if (group.bound.value < cutoff && group.bound.stage < Stage::exact)
        raise_by_search(worker, group, cutoff);
    return group.bound.value;
}

Cost evaluate(Worker& worker, const Choices& choices, Column guess, Cost cutoff) {
    const bool root = choices.is_root();
    Split split(worker, choices, guess);
    if (!split.progress() && !root) return infinite;
    if (root && cutoff == infinite && split.total() < cutoff)
        return solve_in_parallel(worker, split, cutoff);
    if (refuted_in_one_step(worker, split, cutoff) || refuted_by_shares(worker, split, cutoff))
        return split.total();
    if (root) return solve_in_parallel(worker, split, cutoff);
    reaches(split, std::make_reverse_iterator(split.end()),
            std::make_reverse_iterator(split.begin()), Stage::exact, cutoff,
            [&](Group& group, Cost goal) { raise_by_search(worker, group, goal); });
    return split.total();
}

Cost recall(Worker& worker, const Choices& choices, Column guess) {
    Split split(worker, choices, guess);
    refuted_by_cache(worker, split, infinite);
    return split.total();
}

Cost screen(Worker& worker, Split& split, Cost cutoff) {
    refuted_in_one_step(worker, split, cutoff);
    return split.total();
}

}  // namespace lexact::exact
