"""A review, as `review` and `play` print it."""

import click

from lexact.cli._output import plural, print_table
from lexact.cli._wordle._show import game_name, print_board, wrapped, yes_or_no
from lexact.wordle._game.clues import Clue
from lexact.wordle._game.rules import WINNING_GUESSES
from lexact.wordle._play.review import Review, Turn


def print_review(result: Review, *, every_word: bool = False) -> None:
    turns = result.turns
    over = len(turns) >= WINNING_GUESSES
    outcome = "won in" if result.won else "lost after" if over else "not found after"
    day = f" on {result.date}" if result.date else ""
    game = game_name(result.list, result.mode, result.history)
    click.echo(f"{result.answer}{day}: {outcome} {plural(len(turns), 'guess')} ({game})\n")
    print_board(Clue(turn.guess, turn.feedback) for turn in turns)
    click.echo()
    print_table(
        ("Guess", "Left", "Grade", "Guesses lost", "Better", "Luck", "Proven"),
        [
            (
                *(turn.guess, turn.left, turn.grade, f"{turn.guesses_lost:.2f}", _better(turn)),
                *(f"{turn.luck:.0f}", yes_or_no(turn.proven)),
            )
            for turn in turns
        ],
    )
    click.echo()
    for turn in turns:
        if turn.note:
            wrapped(f"{turn.guess}: {turn.note}")
        if every_word and turn.guess != result.answer:
            wrapped(f"Left after {turn.guess}: {', '.join(turn.words_left)}")
    if any(turn.note for turn in turns):
        click.echo(f"A lost game counts as {result.loss_penalty} more guesses.")
    click.echo(
        f"Guesses lost: {result.guesses_lost:.2f}. Luck: {result.luck:.0f}, where 50 is average."
    )


def _better(turn: Turn) -> str:
    if turn.grade == "best":
        return ""
    familiar = turn.best_common not in (None, turn.best, turn.guess)
    return turn.best + f" (common: {turn.best_common})" * familiar
