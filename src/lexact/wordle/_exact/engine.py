"""One position of a game, handed to the kernel's search."""

import os
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from lexact._kernel import core
from lexact._kernel import exact as kernel
from lexact.errors import ClueError, LimitError, OptionError
from lexact.wordle._game.candidates import candidates
from lexact.wordle._game.clues import Clue, legal_guesses, parse_clues
from lexact.wordle._game.lists import Lists, encode
from lexact.wordle._game.rules import Mode, feedback_from_code
from lexact.wordle._trees.tree import Node

DEFAULT_MEMORY = 2_000_000_000
MAX_THREADS = 256


class Position(NamedTuple):
    """All that a search depends on, but for the cap. Without a `penalty`, the cap is hard."""

    lists: Lists
    clues: tuple[Clue, ...]
    mode: Mode
    penalty: int | None
    candidates: tuple[str, ...]
    guesses: tuple[str, ...]
    weights: tuple[int, ...]

    def find(self, guess: str) -> int | None:
        """Where a word is among the legal guesses, which are in alphabetical order."""
        index = bisect_left(self.guesses, guess)
        return index if self.guesses[index : index + 1] == (guess,) else None

    def guesses_left(self, max_guesses: int | None) -> int:
        if max_guesses is None:
            return kernel.NO_CAP
        return min(max(max_guesses - len(self.clues), 0), kernel.NO_CAP)


def position_after(
    lists: Lists, clues: Iterable[Clue | str], mode: Mode, penalty: int | None = None
) -> Position:
    parsed = parse_clues(clues)
    left = candidates(lists, parsed, mode=mode)
    if parsed and parsed[-1].solved:
        raise ClueError(f"{parsed[-1]} ends the game, so no guess is left to find: leave it out.")
    if penalty is not None and not 0 <= penalty <= kernel.MAX_PENALTY:
        raise OptionError(f"The penalty for a loss must be 0 to {kernel.MAX_PENALTY} guesses.")
    legal = legal_guesses(lists.guesses, parsed, mode)
    return Position(lists, parsed, mode, penalty, left, legal, lists.weights_of(left))


def every_core() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_THREADS)


def check_vector_variant() -> None:
    forced, known = os.environ.get("LEXACT_VECTOR"), core.vector_variants()
    if forced and forced not in known:
        raise OptionError(
            f"LEXACT_VECTOR is {forced!r}, and this CPU runs {', '.join(known)}: choose one of "
            "them, or unset it."
        )


def start_solver(position: Position, threads: int, memory: int = DEFAULT_MEMORY) -> kernel.Solver:
    if not 1 <= threads <= MAX_THREADS:
        raise OptionError(f"--threads must be 1 to {MAX_THREADS}, not {threads}.")
    check_vector_variant()
    lists, answers, guesses = position.lists, position.candidates, position.guesses
    needed = core.table_bytes(lists.length, len(answers), len(guesses))
    if needed > memory:
        raise LimitError(
            f"The table for {len(answers):,} answers and {len(guesses):,} guesses takes "
            f"{_size(needed)}, and the limit is {_size(memory)}: raise it with --memory, or use "
            "shorter lists."
        )
    return kernel.Solver(
        encode(guesses, lists.alphabet),
        lists.length,
        [bisect_left(guesses, answer) for answer in answers],
        position.weights,
        core.Mode[position.mode],
        kernel.INFINITE if position.penalty is None else position.penalty,
        threads,
        min(memory, 2**62),
    )


def _size(count: int) -> str:
    for unit, scale in ("GB", 10**9), ("MB", 10**6), ("kB", 10**3):
        if count >= scale:
            return f"{count / scale:,.1f}".removesuffix(".0") + f" {unit}"
    return f"{count} bytes"


def plan_to_node(position: Position, solver: kernel.Solver, plan: kernel.Plan) -> Node:
    tiles = cache(lambda code: feedback_from_code(code, position.lists.length))
    built: list[tuple[str, Node]] = []
    for guess, code, count in reversed(solver.steps(plan)):
        first = len(built) - count
        node = Node(position.guesses[guess], dict(sorted(built[first:])))
        built[first:] = [(tiles(code), node)]
    return built[0][1]
