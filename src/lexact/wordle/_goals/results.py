"""From the trees that a search has found to what `optimize` returns."""

from lexact.wordle._engine.search import Plan, Search, Value
from lexact.wordle._goals.optimum import Optimum, RankedGuess
from lexact.wordle._goals.question import Question
from lexact.wordle._trees.tree import Tree


def row_of(question: Question, value: Value, proven: bool) -> RankedGuess:
    weight, counted = question.position.weight, question.position.lists.weights is None
    lost, by_cost = value.lost(question.winning_turns), question.objective == "cost"
    won = weight - lost
    return RankedGuess(
        guess=value.guess.split()[0],
        total=value.guesses if counted else None,
        average=value.guesses / weight,
        worst=value.worst,
        proven=proven,
        words=tuple(value.guess.split()),
        wins=won if question.within and counted else None,
        win_rate=won / weight if question.within else None,
        cost=value.cost / weight if by_cost else None,
        risk=lost / weight if by_cost else None,
    )


def optimum_of(
    question: Question,
    ranking: tuple[RankedGuess, ...],
    best_plan: tuple[Search, Plan] | None,
    *,
    finished: bool,
    lower_bound: float | None,
    openers_left: int,
) -> Optimum:
    position, max_guesses = question.position, question.max_guesses
    tree, distribution = None, {}
    if best_plan:
        search, plan = best_plan
        tree = Tree(
            search.tree(plan),
            position.lists,
            position.mode,
            max_guesses,
            position.clues,
            not finished,
        )
        distribution = {turn: games for turn, games in enumerate(plan.tally()[1], 1) if games}
    best = ranking[0] if ranking else None
    return Optimum(
        list=position.lists.name,
        mode=position.mode,
        clues=tuple(map(str, position.clues)),
        max_guesses=max_guesses,
        objective=question.objective,
        feasible=True if best else False if finished else None,
        guess=best.guess if best else None,
        total=best.total if best else None,
        answers=len(position.candidates),
        average=best.average if best else None,
        worst=best.worst if best else None,
        proven=finished,
        lower_bound=lower_bound,
        openers_left=openers_left,
        distribution=distribution,
        ranking=ranking,
        tree=tree,
        words=best.words if best else (),
        within=question.within,
        wins=best.wins if best else None,
        win_rate=best.win_rate if best else None,
        cost=best.cost if best else None,
        risk=best.risk if best else None,
        history=question.history,
    )
