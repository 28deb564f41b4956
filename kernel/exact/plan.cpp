#include "exact/plan.hpp"

#include <optional>
#include <stdexcept>

#include "exact/order.hpp"
#include "exact/scan.hpp"
#include "exact/search.hpp"

namespace lexact::exact {
namespace {

void measure(Plan& plan) {
    plan.height = 1;
    for (const Plan& child : plan.children) plan.height = std::max(plan.height, child.height + 1);
}

// With one or two candidates, guess them in turn.
Plan plan_in_turn(const Position& position) {
    const Subtable& subtable = *position.subtable;
    const WordId first = subtable.word(position.rows[0]);  // the heavier, else the earlier word
    Plan plan{first, first, position.heaviest(), free_bound(position).value, 1, {}};
    if (position.size == 2) {
        const WordId second = subtable.word(position.rows[1]);
        const Cost weight = subtable.weight(position.rows[1]);
        const Cost cost = position.prices->after_guess().charge(weight, 1);
        plan.children.push_back({second, second, weight, cost, 1, {}});
        plan.height = 2;
    }
    return plan;
}

// Plays `guess`, and then plan_for(worker, position) in each group of the split.
template <class PlanFor>
Plan plan_after(Worker& worker, const Choices& choices, Column guess, Split& split,
                PlanFor plan_for) {
    const Position& position = choices.position();
    const Subtable& subtable = *position.subtable;
    const bool wins = std::binary_search(position.rows, position.rows + position.size, guess);
    Plan plan{subtable.word(guess),
              subtable.word(position.rows[0]),
              wins ? subtable.weight(guess) : 0,
              infinite,
              0,
              std::vector<Plan>(split.size())};
    if (split.total() >= infinite) return plan;
    const auto plan_group = [&](Worker& own, size_t index) {
        const Position& group = split.begin()[index].position;
        Plan& child = plan.children[index];
        child = group.size <= 2 ? plan_in_turn(group) : plan_for(own, group);
        return child.cost < infinite;
    };
    if (position.size >= tuning::fewest_shared_candidates)
        worker.game.for_each(worker, split.size(), plan_group);
    else
        for (size_t index = 0; index < split.size() && plan_group(worker, index); ++index) {
        }
    plan.cost = split.total();
    for (size_t index = 0; index < split.size() && plan.cost < infinite; ++index) {
        const Cost cost = plan.children[index].cost;
        plan.cost = cost < infinite ? plan.cost + cost - split.begin()[index].bound.value : cost;
    }
    measure(plan);
    return plan;
}

// The first guess, in a fixed order, that attains the position's least cost.
Column first_optimal(Worker& worker, const Choices& choices, Cost cost) {
    std::vector<Trap> traps(worker.game.workers.size());
    const auto attains = [&](Worker& own, Column guess) {
        return evaluate(own, choices, guess, cost + 1, traps[own.thread]) == cost;
    };
    const bool few = choices.position().size < tuning::small_position;
    std::optional<Column> found;
    std::vector<Option> options;
    Cost ceiling = cost + 1;
    Scan(worker, choices.position()).all(choices.legal(), ceiling, [&](Column guess, Cost bound) {
        if (!few) {
            options.push_back({bound, guess});
        } else if (attains(worker, guess)) {
            found = guess;
            ceiling = 0;
        }
    });
    if (found) return *found;

    // Items are begun in order and all that are begun finish, so no earlier success is missed.
    sort_options(worker, choices, options, tuning::ordered_for_trees);
    std::vector<uint8_t> attained(options.size());
    worker.game.for_each(worker, options.size(), [&](Worker& own, size_t index) {
        attained[index] = attains(own, options[index].guess);
        return !attained[index];
    });
    for (size_t index = 0; index < options.size(); ++index)
        if (attained[index]) return options[index].guess;
    throw std::logic_error("no guess attains a proven cost");
}

Plan optimal(Worker& worker, const Position& position) {
    const Cost cost = solve(worker, position, infinite);
    if (cost >= infinite) return {};
    const Choices choices(worker, position);
    const Column guess = first_optimal(worker, choices, cost);
    Split split(worker, choices, guess, 1);
    return plan_after(worker, choices, guess, split, optimal);
}

// Shortens all the longest branches by one guess, if that costs nothing.
bool shorten(Worker& worker, const Split& split, Plan& plan) {
    std::vector<std::pair<size_t, Position>> longest;
    for (size_t index = split.size(); index-- > 0;) {
        const Plan& child = plan.children[index];
        if (child.height + 1 < plan.height) continue;
        Position position = split.begin()[index].position;
        if (position.size <= 2) return false;
        position.prices = &worker.game.price_lists.capped(*position.prices,
                                                          static_cast<size_t>(child.height - 1));
        if (solve(worker, position, child.cost + 1) != child.cost) return false;
        longest.emplace_back(index, position);
    }
    for (const auto& [index, position] : longest) {
        Plan shorter = optimal(worker, position);
        if (shorter.height >= plan.children[index].height) return false;
        plan.children[index] = std::move(shorter);
    }
    measure(plan);
    return !longest.empty();
}

// About `count` guesses whose one-step bounds are near the lowest, the likeliest first.
std::vector<Option> likeliest(Worker& worker, const Choices& choices, size_t count) {
    std::vector<Option> options =
        lowest_bounds(worker, choices, infinite, count, [](Option) { return true; }, true);
    sort_options(worker, choices, options, count);
    return options;
}

Plan sketch(Worker& worker, const Position& position, size_t width);

// Most guesses win, so whole groups are tried for a loss only after a first one.
Plan sketch_after(Worker& worker, const Choices& choices, Column guess, Split& split, size_t width,
                  Trap& trap) {
    if (split.total() >= infinite || trap.spring(worker, choices, guess)) return {};
    if (!trap.rows().empty() ? trap.try_groups(worker, split) : trap.try_families(worker, split))
        return {};
    Plan plan = plan_after(worker, choices, guess, split, [&](Worker& own, const Position& group) {
        return sketch(own, group, width);
    });
    if (plan.cost >= infinite) trap.try_groups(worker, split);
    return plan;
}

// It fails only if the position is lost.
Plan sketch(Worker& worker, const Position& position, size_t width) {
    const Choices choices(worker, position);
    Plan best;
    Trap trap;
    // False as soon as the position turns out to be lost.
    const auto attempt = [&](const std::vector<Option>& options) {
        for (size_t i = 0; i < options.size() && (i < width || best.cost == infinite); ++i) {
            if (options[i].bound >= best.cost) continue;
            Split split(worker, choices, options[i].guess, 1);
            if (!split.progress() || split.total() >= best.cost) continue;
            Plan plan =
                sketch_after(worker, choices, options[i].guess, split, (width + 1) / 2, trap);
            if (plan.cost < best.cost) best = std::move(plan);
            if (best.cost == infinite && find_core(worker, position)) return false;
        }
        return true;
    };
    const size_t looks = tuning::sketch_looks_per_try * (width + 1);
    if (attempt(likeliest(worker, choices, looks)) && best.cost == infinite)
        attempt(lowest_bounds(worker, choices, infinite, max_words, [](Option) { return true; }));
    if (best.cost < infinite) remember_win(worker, position);
    return best;
}

}  // namespace

void Plan::tally(std::vector<Cost>& weights, std::vector<size_t>& games, size_t turn) const {
    weights.resize(std::max(weights.size(), turn));
    games.resize(weights.size());
    weights[turn - 1] += wins;
    games[turn - 1] += wins > 0;
    for (const Plan& child : children) child.tally(weights, games, turn + 1);
}

Plan best_plan(Worker& worker, const Choices& choices, Column guess) {
    Split split(worker, choices, guess, 1);
    Plan plan = plan_after(worker, choices, guess, split, optimal);
    while (plan.cost < infinite && shorten(worker, split, plan)) {
    }
    return plan;
}

Plan quick_plan(Worker& worker, const Choices& choices, Column guess, size_t width, Trap& trap) {
    Split split(worker, choices, guess, 1);
    return sketch_after(worker, choices, guess, split, width, trap);
}

}  // namespace lexact::exact
