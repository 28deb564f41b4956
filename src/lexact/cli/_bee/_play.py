import os
import random
import re
import sys
from collections.abc import Iterator

import click

from lexact._files import read_text, write_atomic
from lexact.bee._found import parse_found, read_found, split_words
from lexact.bee._hints import Hints, Step, hints
from lexact.bee._make import make_puzzles
from lexact.bee._rules import Hive, Rules, parse_hive
from lexact.bee._solve import solve
from lexact.bee._standing import Standing
from lexact.cli._bee._options import (
    all_option,
    center_option,
    found_option,
    rules_options,
    seed_option,
    words_options,
)
from lexact.cli._bee._show import (
    nudge_line,
    print_hints,
    print_ranks,
    print_standing,
    print_wrapped,
    rank_line,
    source,
)
from lexact.cli._input import prepare_input
from lexact.cli._options import FILE
from lexact.cli._output import printable
from lexact.errors import OptionError, StoreError
from lexact.words._case import capital, lower
from lexact.words._list import WordList

_HEADING, _VERSION = "# Lexact Spelling Bee, version", 1
_HELP = """\
Type words, or a command; its first letter will do.
  /shuffle  move the letters (so does Enter)   /rank     the ranks, and yours
  /hint     one word's start, then the word    /grid     counts of what is left
  /found    your words                         /answers  give up, see the rest
  /quit     stop"""


@click.command("play", epilog="Example: lexact bee play ladiptu --save found.txt")
@click.argument("letters", nargs=-1, metavar="[LETTERS]")
@center_option
@seed_option
@found_option
@click.option(
    "--save", type=FILE, metavar="FILE", help="Keep your words in this file, and go on from it."
)
@all_option
@rules_options
@words_options
def command(
    letters: tuple[str, ...],
    center: str | None,
    seed: int | None,
    found: str | None,
    save: str | None,
    obscure: bool,
    rules: Rules,
    words: WordList | None,
) -> None:
    """Play a hive in the terminal.

    LETTERS has the center first. Without them, a new puzzle is made.
    """
    if "-" in (found, save) or (words is not None and words.name == "standard input"):
        raise OptionError("The game reads your typing from standard input. Name a file instead.")
    saved = read_text(save, what="saved game") if save and os.path.isfile(save) else ""  # noqa: PTH113
    heading = re.match(rf"{_HEADING} (\d+): (\w+)", saved)
    if heading and heading[1] != str(_VERSION):
        raise StoreError(f"{save} was written by a newer Lexact. Upgrade to read it.")
    if typed := "".join(letters) or (heading and heading[2]):
        hive = parse_hive(typed, center, rules)
        solution = solve(hive, words, rules=rules, obscure=obscure)
        name, answers = solution.list, tuple(answer.word for answer in solution.words)
    else:
        made = make_puzzles(words, seed=seed, rules=rules, center=center)
        hive, name, answers = made.puzzles[0].hive, made.list, made.puzzles[0].answers
    game = _Game(hive, WordList(name, "\n".join(sorted(answers)), hive.letters), rules)
    if saved.strip():
        standing = game.resume(parse_found(saved, hive=hive))
        ours = standing.found or (heading and heading[2] == game.letters)
        if not ours or any(refusal.reason != "already found" for refusal in standing.refused):
            raise OptionError(
                f"{save} is not a game of {hive} with these words. --save to another file."
            )
    if found is not None or saved.strip():
        print_standing(game.resume(() if found is None else read_found(found, hive=hive)))
    click.echo(f"{source(name, str(rules))}\n{_HELP}")
    game.draw()
    game.play(save)


class _Game:
    def __init__(self, hive: Hive, answers: WordList, rules: Rules) -> None:
        self.hive, self.answers, self.rules = hive, answers, rules
        self.letters = (hive.center or "") + hive.outer
        self.outer = list(hive.outer)
        self.found: list[str] = []
        self.hinted: str | None = None

    def state(self, *more: str, reveal: Step | None = None) -> Hints:
        found = (*self.found, *more)
        return hints(self.hive, self.answers, rules=self.rules, found=found, reveal=reveal)

    def standing(self, *more: str) -> Standing:
        standing = self.state(*more).standing
        assert standing is not None
        return standing

    def resume(self, words: tuple[str, ...]) -> Standing:
        standing = self.standing(*words)
        self.found = list(standing.found)
        return standing

    def write(self, path: str | None) -> None:
        if path is not None:
            write_atomic(
                path, "\n".join((f"{_HEADING} {_VERSION}: {self.letters}", *self.found, ""))
            )

    def play(self, save: str | None) -> None:
        self.write(save)
        for line in _lines() if self.state().words else ():
            if not line or line[0] in "/?":
                if not self.obey(line.lstrip("/") if line else "shuffle"):
                    break
                continue
            for word in split_words(lower(line)) or [line]:
                if self.enter(word):
                    self.write(save)
            if not self.state().words:
                break
        standing = self.standing()
        click.echo(rank_line(standing))
        click.echo(
            f"The letters were {self.letters}." if standing.next_rank else "You found every word!"
        )

    def enter(self, word: str) -> bool:
        standing = self.standing(word)
        if standing.refused:
            click.echo(f"{printable(word[:40])}: {standing.refused[0].reason}")
            return False
        self.found.append(word)
        cheer = click.style(" Pangram!", bold=True) if self.hive.is_pangram(word) else ""
        click.echo(f"{word} +{self.rules.points(word, self.hive)}{cheer}  {rank_line(standing)}")
        return True

    def obey(self, typed: str) -> bool:
        """Returns whether the game goes on."""
        names = ("shuffle", "rank", "hints", "grid", "found", "answers", "quit")
        name = next((name for name in names if typed and name.startswith(typed.lower())), None)
        state = self.state(reveal="word")
        assert state.nudge is not None
        if name == "shuffle":
            random.shuffle(self.outer)
            self.draw()
        elif name == "rank":
            print_ranks(state.ranks)
            click.echo(rank_line(self.standing()))
        elif name == "hints":
            first = self.state(reveal="start").nudge if state.nudge.word != self.hinted else None
            self.hinted = state.nudge.word
            click.echo(nudge_line(first or state.nudge))
        elif name == "grid":
            print_hints(state)
        elif name == "found":
            print_wrapped(sorted(self.found) or ["No words yet."])
        elif name == "answers":
            print_wrapped(word for word in self.answers.words if word not in self.found)
        elif name is None:
            click.echo(_HELP)
        return name not in ("answers", "quit")

    def draw(self) -> None:
        cells = [f" {capital(letter)} " for letter in self.outer]
        if self.hive.center:
            center = click.style(f"[{capital(self.hive.center)}]", fg="yellow", bold=True)
            cells.insert(len(cells) // 2, center)
        rim = len(cells) // 3
        rows = cells[:rim], cells[rim:-rim], cells[-rim:]
        lines = ["  " * (len(rows[1]) - len(row) + 1) + " ".join(row).rstrip() for row in rows]
        click.echo("\n".join(("", *lines, "")))


def _lines() -> Iterator[str]:
    terminal = prepare_input()
    while sys.stdin is not None:
        try:
            yield input("> " if terminal else "").strip()
        except EOFError:
            if terminal:
                click.echo()
            return
