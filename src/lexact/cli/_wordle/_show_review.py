"""A review, as `review` and `play` print it."""

from itertools import zip_longest

import click

from lexact.cli._output import console, plural, print_table
from lexact.cli._wordle._show import game_name, print_history_notice, tiles, wrapped, yes_or_no
from lexact.wordle._play.review import Review, Turn


def print_review(result: Review, *, every_word: bool = False) -> None:
    turns = result.turns
    over = len(turns) >= result.max_guesses
    outcome = "won in" if result.won else "lost after" if over else "not found after"
    day = f" on {result.date}" if result.date else ""
    game = game_name(result.list, result.mode, result.history)
    click.echo(f"{result.answer}{day}: {outcome} {plural(len(turns), 'guess')} ({game})")
    print_history_notice(result.history_notice)
    _print_games(result)
    click.echo(f"\nWords left, from {result.likely:,} likely and {result.valid:,} valid ones:")
    print_table(
        ("Guess", "Likely", "Valid", "Grade", "Extra", "Risk", "Better", "Luck", "Proven"),
        [
            (
                *(turn.guess, turn.likely, turn.valid, turn.grade, guesses(turn.extra_guesses)),
                *(chance(turn.risk_added), turn.better or ""),
                *(f"{turn.luck:.0f}", yes_or_no(turn.proven)),
            )
            for turn in turns
        ],
    )
    click.echo()
    for number, turn in enumerate(turns, 1):
        wrapped(f"{number}. {' '.join(filter(None, (turn.reason, _best(turn))))}")
        if every_word and turn.guess != result.answer:
            wrapped(f"Left after {turn.guess}: {', '.join(turn.words_left)}")
    click.echo()
    wrapped(
        f"Extra guesses: {guesses(result.extra_guesses)}. Chance of a win given up (risk): "
        f"{chance(result.chance_given_up)}. Luck: {result.luck:.0f}, where 50 is average."
    )


def guesses(count: float | None) -> str:
    return "" if count is None else f"{count:z.2f}"


def chance(share: float | None) -> str:
    return "" if share is None else f"{share:z.1%}"


def _print_games(result: Review) -> None:
    width = 3 * len(result.answer)
    click.echo(f"\n{' You':{width}}    Lexact")
    own = (tiles(turn.guess, turn.feedback) for turn in result.turns)
    best = (tiles(*clue.rsplit(":", 1)) for clue in result.best_clues)
    for left, right in zip_longest(own, best):
        console().print(left or " " * width, right or "", sep="   ")


def _best(turn: Turn) -> str | None:
    return None if turn.better in (None, turn.best) else f"Lexact would play {turn.best.upper()}."
