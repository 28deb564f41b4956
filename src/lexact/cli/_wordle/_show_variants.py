"""Text about several boards, and about Absurdle."""

from collections.abc import Callable, Sequence

import click

from lexact._results.figures import percent
from lexact.cli._output import console, plural, print_table, printable
from lexact.cli._wordle._show import tiles, wrapped, yes_or_no
from lexact.wordle._game.clues import Clue
from lexact.wordle._variants.absurdle import Absurdle, Reply
from lexact.wordle._variants.advice import Board, BoardsAdvice, BoardsSuggestion
from lexact.words._builtin import slurs

_WORDS_SHOWN = 6


def boards_name(count: int, list_name: str) -> str:
    return printable(f"{count} boards (list {list_name})")


def _boards_of(clues: Sequence[str]) -> list[list[Clue]]:
    rows = [(guess, colors.split("/")) for guess, colors in (c.rsplit(":", 1) for c in clues)]
    count = len(rows[0][1]) if rows else 0
    return [[Clue(guess, parts[n]) for guess, parts in rows if parts[n]] for n in range(count)]


def print_boards(clues: Sequence[str], *, solved_too: bool = False) -> None:
    """Side by side, as many as the terminal has room for."""
    from rich.columns import Columns
    from rich.text import Text

    boards = _boards_of(clues)
    shown = [
        Text("\n").join(
            [Text(f"Board {number}")] * (len(boards) > 1)
            + [tiles(clue.guess, clue.feedback) for clue in board]
        )
        for number, board in enumerate(boards, 1)
        if solved_too or not board[-1].solved
    ]
    if shown:
        console().print(Columns(shown, padding=(1, 3)), soft_wrap=False)
        click.echo()


def print_counts(left: Sequence[int], clues: Sequence[str]) -> None:
    solved = {n for n, board in enumerate(_boards_of(clues)) if board[-1].solved}
    counts = ["solved" if n in solved else f"{words:,}" for n, words in enumerate(left)]
    wrapped(f"Words left: {' / '.join(counts)}")


def print_boards_advice(advice: BoardsAdvice, *, every_word: bool = False) -> None:
    played, game = len(advice.clues), boards_name(len(advice.boards), advice.list)
    if advice.solved:
        late = f", and the game allows {advice.max_guesses}" * (played > advice.max_guesses)
        click.echo(f"Solved {game} in {plural(played, 'guess')}{late}")
        return
    left = advice.max_guesses - played
    click.echo(f"{game}, {plural(left, 'guess') if left > 0 else 'no guess'} left")
    if played or every_word:
        print_words_left(advice.boards, every_word=every_word)
    click.echo()
    print_suggestions(advice)


def print_words_left(boards: Sequence[Board], *, every_word: bool) -> None:
    for number, board in enumerate(boards, 1):
        words = [candidate.word for candidate in board.candidates]
        shown = words if every_word else _some(words)
        more = f" and {board.left - len(shown):,} more" * (board.left > len(shown))
        count = "solved" if board.solved else plural(board.left, "word")
        wrapped(f"Board {number}, {count}: {', '.join(shown)}{more}")
        if board.off_list and not board.solved:
            click.echo("  Too few listed answers fit, so any valid word counts: check the colours.")


def _some(words: Sequence[str]) -> Sequence[str]:
    return ([word for word in words if word not in slurs()] or words)[:_WORDS_SHOWN]


def print_suggestions(advice: BoardsAdvice) -> None:
    assert advice.best_common is not None
    notes = dict.fromkeys(advice.suggestions, "")
    notes.setdefault(advice.best_common, "best common word")
    notes |= {entry: f"yours, {entry.guesses_lost:.2f} more" for entry in advice.tried}
    columns: dict[str, Callable[[BoardsSuggestion], object]] = {
        "Guess": lambda s: s.word,
        "Expected": lambda s: f"{s.expected:.3f}" if s.proven else f"~{s.expected:.2f}",
        "Solves a board": lambda s: "100%" if s.chance == 1 else percent(s.chance),
    }
    if risky := any(entry.risk for entry in notes):
        columns["Risk of loss"] = lambda s: percent(s.risk)
    columns["Proven"] = lambda s: yes_or_no(s.proven)
    if any(notes.values()):
        columns[""] = notes.__getitem__
    print_table(list(columns), [[cell(entry) for cell in columns.values()] for entry in notes])
    if advice.suggestions[0].chance == 1:
        click.echo("\nA word that is sure to solve a board is always best played at once.")
    elif risky:
        click.echo(f"\nThe ranking counts a loss as {advice.loss_penalty} more guesses.")


def print_replies(replies: Sequence[Reply]) -> None:
    for reply in replies:
        left = f"  {plural(reply.left, 'word')} left" if reply.feedback.strip("g") else ""
        console().print(tiles(reply.guess, reply.feedback), left, sep="")


def print_absurdle(game: Absurdle) -> None:
    print_replies(game.replies)
    if game.solved:
        click.echo(f"Solved in {plural(len(game.replies), 'guess')}")
        return
    if game.replies:
        click.echo()
    print_finish(game)


def print_finish(game: Absurdle) -> None:
    if not game.finish:
        click.echo("The search ran out of work before it found a way. Play a guess, and ask again.")
        return
    aim = f"Force {game.target}" if game.target else "Finish"
    proof = "proven shortest" if game.proven else "a shorter way is not ruled out"
    count = plural(len(game.finish), "more guess" if game.replies else "guess")
    click.echo(printable(f"{aim} in {count}, {proof} (list {game.list}):"))
    print_replies(game.finish_replies)
