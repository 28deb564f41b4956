import datetime
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

import click

from lexact.bee._formats.found import read_found
from lexact.bee._game.rules import Hive, Rules
from lexact.bee._history.replay import replay
from lexact.bee._hives.make import make_puzzles
from lexact.bee._play.solve import solve
from lexact.cli._bee._game import HELP, Game
from lexact.cli._bee._options import (
    all_option,
    center_option,
    found_option,
    rules_options,
    seed_option,
    typed_hive,
    words_options,
)
from lexact.cli._bee._saved_game import SavedGame, add_words, read_game
from lexact.cli._bee._show import print_standing, source
from lexact.cli._options import FILE, check_writable, date_option, file_encoding
from lexact.errors import OptionError
from lexact.words._list import WordList


@click.command("play", epilog="Example: lexact bee play ladiptu --save found.txt")
@click.argument("letters", nargs=-1, metavar="[LETTERS]")
@center_option
@seed_option
@date_option("--date", help="Play that day's learned puzzle, with its official answers.")
@found_option
@click.option(
    "--save",
    type=FILE,
    metavar="FILE",
    callback=check_writable,
    help="Keep your words in this file, and go on from it.",
)
@all_option
@rules_options
@words_options
def command(
    letters: tuple[str, ...],
    center: str | None,
    seed: int | None,
    date: datetime.date | None,
    found: str | None,
    save: str | None,
    obscure: bool,
    rules: Rules,
    words: WordList | None,
) -> None:
    """Play a hive in the terminal.

    LETTERS has the center first. Without them, a new puzzle is made.
    """
    if found == "-" or (words is not None and words.name == "standard input"):
        raise OptionError("The game reads your typing from standard input. Name a file instead.")
    if date and (letters or center or seed is not None or words is not None):
        raise OptionError("--date gives the letters and the words. Leave out what else does.")
    saved = SavedGame() if save is None else read_game(save)

    @cache
    def read(hive: Hive) -> tuple[str, ...]:
        encoding = file_encoding()
        return () if found is None else read_found(found, hive=hive, words=words, encoding=encoding)

    if date := date or (None if letters or words is not None else saved.date):
        game = Game(*replay(date, rules))
    elif typed := "".join(letters) or saved.letters:
        hive = typed_hive(typed, center, rules, words)
        # The game that scored these words, or an older dictionary, may have some that this lacks.
        scored = (*saved.words(hive, words), *read(hive)) if saved.letters else read(hive)
        solution = solve(hive, words, rules=rules, obscure=obscure, found=scored)
        game = _game(hive, [answer.word for answer in solution.words], solution.list, words, rules)
        if solution.notice:
            click.echo(solution.notice)
    else:
        made = make_puzzles(words, seed=seed, rules=rules, center=center)
        game = _game(made.puzzles[0].hive, made.puzzles[0].answers, made.list, words, rules)
    if save is not None and saved.text:
        _resume(game, saved, save)
    if found is not None:
        print_standing(game.add(*read(game.hive)))
    elif saved.text:
        print_standing(game.standing())

    def write() -> None:
        if save is not None:
            add_words(save, game.hive, date, game.found, words)

    write()
    click.echo(f"{source(game.answers.name, str(game.rules))}\n{HELP}")
    game.draw()
    game.play(write)


def _game(
    hive: Hive, answers: Iterable[str], name: str, words: WordList | None, rules: Rules
) -> Game:
    """The answers make a list of their own, which spells what is typed as `words` does."""
    text = "\n".join(sorted(answers))
    return Game(hive, replace(words or WordList(name, ""), text=text, weights=None), rules)


def _resume(game: Game, saved: SavedGame, path: str) -> None:
    standing = game.add(*saved.words(game.hive, game.answers))
    lost = any(refusal.reason != "already found" for refusal in standing.refused)
    if lost or not (standing.found or saved.letters):
        raise OptionError(
            f"{path} is not a game of {game.hive} with these words. --save to another file."
        )
