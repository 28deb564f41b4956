"""The tree checker, which replays every answer in plain Python.

It takes only `feedback` and the plain rule of each mode from the game, so that a fault in the
filters or the kernel that the search uses cannot make a wrong total look valid. Clues that
cannot be right get the game's usual errors.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from lexact._io.files import Source
from lexact.wordle._game.clues import Clue, CluesLike, parse_clues, quote, why_illegal
from lexact.wordle._game.lists import LIST_NAMES, Lists, ListsLike, resolve_lists
from lexact.wordle._game.mistakes import check_clues, contradiction
from lexact.wordle._game.rules import WINNING_GUESSES, Mode, check_mode, feedback
from lexact.wordle._trees.files import read_tree
from lexact.wordle._trees.tree import MAX_DEPTH, ConflictingGamesError, Node, Tree


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """Whether a tree finds every answer, with legal guesses and within its cap.

    The figures count from the tree's root, and are None unless it finds every answer. On a
    weighted list `average` is the weighted mean and `total` is None. `failed` counts the answers
    that fail; `answer` is the first of them in alphabetical order, and `reason` says why it
    does. `illegal` explains each illegal guess that some game reaches. `notice` says so if the
    `weights_differ` from those that the tree was made for.
    """

    valid: bool
    total: int | None = None
    worst: int | None = None
    average: float | None = None
    distribution: dict[int, int] = field(default_factory=dict)
    answers: int
    failed: int | None = None
    answer: str | None = None
    reason: str | None = None
    illegal: tuple[str, ...] = ()
    guess: str | None = None
    list: str
    mode: Mode
    max_guesses: int | None
    clues: tuple[str, ...]
    weights_differ: bool = False
    notice: str | None = None


def verify(tree: Tree) -> Verdict:
    """Replay the tree against every answer. This shows that it wins, not that it is the best."""
    clues = parse_clues(tree.clues, tree.lists)
    answers = _answers(tree.lists, clues, tree.mode)
    replay = _Replay(tree)
    replay.visit(tree.root, answers, clues)
    lengths = [replay.lengths[answer] for answer in answers if answer in replay.lengths]
    total = average = None
    if len(lengths) < len(answers):
        lengths = []
    else:
        weights = tree.lists.weights_of(answers)
        average = sum(n * weight for n, weight in zip(lengths, weights, strict=True)) / sum(weights)
        total = None if tree.lists.weights else sum(lengths)
    first, notice = min(replay.failures, default=None), tree.weights_notice()
    return Verdict(
        valid=first is None,
        total=total,
        worst=max(lengths, default=None),
        average=average,
        distribution=dict(sorted(Counter(lengths).items())),
        answers=len(answers),
        failed=len(replay.failures),
        answer=first,
        reason=None if first is None else f"The answer {first} fails: {replay.failures[first]}.",
        illegal=tuple(replay.illegal),
        guess=tree.root.guess,
        list=tree.lists.name,
        mode=tree.mode,
        max_guesses=tree.max_guesses,
        clues=tuple(map(str, tree.clues)),
        weights_differ=bool(notice),
        notice=notice,
    )


def verify_file(
    source: Source,
    lists: ListsLike | None = None,
    clues: CluesLike = (),
    *,
    mode: Mode = "easy",
    max_guesses: int | Literal["default"] | None = "default",
    encoding: str | None = None,
) -> Verdict:
    """`read_tree`, then `verify`. Games that contradict each other are a verdict, not an error.

    A built-in list given here replaces the built-in list that a JSON tree names. By default,
    any other tree is for `nyt-2022` within six guesses or, if it is large enough for `nyt`,
    for that list with no cap.
    """
    given = None if lists is None else resolve_lists(lists)
    lists = given or resolve_lists("nyt-2022")
    clues = parse_clues(clues, lists)
    cap = WINNING_GUESSES if max_guesses == "default" else max_guesses
    try:
        tree = read_tree(source, lists, clues, mode=mode, max_guesses=cap, encoding=encoding)
    except ConflictingGamesError as error:
        return Verdict(
            valid=False,
            answers=len(_answers(lists, clues, mode)),
            answer=error.answer,
            reason=str(error),
            list=lists.name,
            mode=mode,
            max_guesses=cap,
            clues=tuple(map(str, clues)),
        )
    if given and given.name != tree.lists.name and {given.name, tree.lists.name} <= {*LIST_NAMES}:
        tree = replace(tree, lists=given, made_for=None)
    elif not given and tree.lists is lists and _size(tree.root) >= len(lists.guesses):
        cap = None if max_guesses == "default" else max_guesses
        tree = replace(tree, lists=resolve_lists("nyt"), max_guesses=cap)
    notice = tree.weights_notice(given)
    return replace(verify(tree), weights_differ=bool(notice), notice=notice)


def _size(node: Node) -> int:
    return 1 + sum(map(_size, node.children.values()))


def _answers(lists: Lists, clues: Sequence[Clue], mode: Mode) -> Sequence[str]:
    check_clues(clues, lists, check_mode(mode))
    answers: Sequence[str] = lists.answers
    for clue in clues:
        answers = [answer for answer in answers if feedback(clue.guess, answer) == clue.feedback]
    if not answers:
        raise contradiction(clues, lists, mode)
    return answers


class _Replay:
    """Plays all the games at once, so that each guess is checked only once."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.lengths: dict[str, int] = {}
        self.failures: dict[str, str] = {}
        self.illegal: list[str] = []

    def fail(self, answers: Iterable[str], reason: str) -> None:
        for answer in answers:
            self.failures.setdefault(answer, reason)

    def visit(self, node: Node, answers: Sequence[str], clues: tuple[Clue, ...]) -> None:
        tree, guess = self.tree, node.guess
        if tree.lists.allows(guess):
            reason = why_illegal(guess, clues, tree.mode)
        else:
            reason = (
                f"{quote(guess)}, {_where(clues)}, is not an allowed guess in {tree.lists.name}"
            )
        if reason:
            self.illegal.append(reason)
            self.fail(answers, reason)
        if len(guess) != tree.lists.length:
            return
        groups: dict[str, list[str]] = {}
        for answer in answers:
            groups.setdefault(feedback(guess, answer), []).append(answer)
        turn = len(clues) + 1
        for tiles, group in groups.items():
            if group == [guess]:
                self.lengths[guess] = turn - len(tree.clues)
                if tree.max_guesses is not None and turn > tree.max_guesses:
                    self.fail(group, f"it takes {turn} guesses, and the cap is {tree.max_guesses}")
            elif turn - len(tree.clues) >= MAX_DEPTH:
                self.fail(group, f"it is not found in {MAX_DEPTH} guesses")
            elif tiles in node.children:
                self.visit(node.children[tiles], group, (*clues, Clue(guess, tiles)))
            else:
                self.fail(group, f"the tree has no guess {_where((*clues, Clue(guess, tiles)))}")


def _where(clues: Sequence[Clue]) -> str:
    return "after " + " ".join(map(str, clues)) if clues else "the opener"
