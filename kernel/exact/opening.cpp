#include "exact/opening.hpp"

#include "exact/search.hpp"

namespace lexact::exact {

Cost evaluate_opening(Worker& worker, const Choices& choices, const Opening& opening, size_t next) {
    const bool last = next + 1 == opening.size();
    Split split(worker, choices, opening[next], last ? 3 : 1);
    for (Group& group : split) {
        if (split.total() >= infinite) break;
        const Cost before = group.bound.value;
        group.bound.value =
            last ? solve(worker, group.position, infinite)
                 : evaluate_opening(worker, Choices(worker, group.position), opening, next + 1);
        split.raised(group, before);
    }
    return split.total();
}

Plan plan_opening(Worker& worker, const Choices& choices, const Opening& opening,
                  const Finish& finish, size_t next) {
    const Column guess = opening[next];
    if (next + 1 == opening.size()) return finish(worker, choices, guess);

    const Position& position = choices.position();
    const Subtable& subtable = *position.subtable;
    Plan plan;
    plan.guess = subtable.word(guess);
    plan.witness = subtable.word(position.rows[0]);
    if (std::binary_search(position.rows, position.rows + position.size, guess))
        plan.wins = subtable.weight(guess);
    plan.cost = position.prices->charge(position.weight, 1);
    plan.height = 1;
    for (const Group& group : Split(worker, choices, guess, 1)) {
        if (plan.cost >= infinite) break;
        const Plan& child = plan.children.emplace_back(
            plan_opening(worker, Choices(worker, group.position), opening, finish, next + 1));
        plan.cost = add(plan.cost, child.cost);
        plan.height = std::max(plan.height, child.height + 1);
    }
    return plan;
}

}  // namespace lexact::exact
