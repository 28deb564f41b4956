"""A game in the terminal."""

import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator

import click

from lexact.bee._formats.typed import typed_words
from lexact.bee._game.rules import Hive, Rules
from lexact.bee._game.standing import Standing
from lexact.bee._play.hints import STEPS, Hints, Step, hints
from lexact.cli._bee._show import nudge_line, print_hints, print_ranks, print_wrapped, rank_line
from lexact.cli._input import prepare_input
from lexact.cli._output import printable
from lexact.errors import OptionError
from lexact.words._case import capital
from lexact.words._list import WordList

HELP = """\
Type words, or a command; its first letter will do.
  /shuffle  move the letters (so does Enter)   /rank     the ranks, and yours
  /hint     a clue, a start, then the word     /grid     counts of what is left
  /found    your words                         /answers  give up, see the rest
  /hint pangram, pa, 7 or p7 picks the word    /quit     stop"""
_COMMANDS = ("shuffle", "rank", "hints", "grid", "found", "answers", "quit")


class Game:
    def __init__(self, hive: Hive, answers: WordList, rules: Rules) -> None:
        self.hive, self.answers, self.rules = hive, answers, rules
        self.outer = list(hive.outer)
        self.found: list[str] = []
        self.hinted: Counter[str | None] = Counter()

    def state(self, *more: str, reveal: Step | None = None, about: str | None = None) -> Hints:
        found = (*self.found, *more)
        return hints(
            self.hive, self.answers, rules=self.rules, found=found, reveal=reveal, about=about
        )

    def standing(self, *more: str) -> Standing:
        standing = self.state(*more).standing
        assert standing is not None
        return standing

    def add(self, *words: str) -> Standing:
        standing = self.standing(*words)
        self.found = list(standing.found)
        return standing

    def play(self, save: Callable[[], None]) -> None:
        for line in _lines() if self.state().words else ():
            if not line or line[0] in "/?":
                if not self.obey(line.lstrip("/") if line else "shuffle"):
                    break
                continue
            for word in typed_words(line, self.answers) or [line]:
                if self.enter(word):
                    save()
            if not self.state().words:
                break
        standing = self.standing()
        click.echo(rank_line(standing))
        letters = (self.hive.center or "") + self.hive.outer
        click.echo(
            f"The letters were {letters}." if standing.next_rank else "You found every word!"
        )

    def enter(self, word: str) -> bool:
        standing = self.add(word)
        if standing.refused:
            click.echo(f"{printable(word[:40])}: {standing.refused[0].reason}")
            return False
        word = standing.found[-1]
        cheer = click.style(" Pangram!", bold=True) if self.hive.is_pangram(word) else ""
        click.echo(f"{word} +{self.rules.points(word, self.hive)}{cheer}  {rank_line(standing)}")
        return True

    def obey(self, line: str) -> bool:
        """Returns whether the game goes on."""
        typed, _, about = line.partition(" ")
        name = next((name for name in _COMMANDS if typed and name.startswith(typed.lower())), None)
        if name == "shuffle":
            random.shuffle(self.outer)
            self.draw()
        elif name == "rank":
            print_ranks(self.state().ranks)
            click.echo(rank_line(self.standing()))
        elif name == "hints":
            click.echo(self.hint(about))
        elif name == "grid":
            print_hints(self.state())
        elif name == "found":
            print_wrapped(sorted(self.found) or ["No words yet."])
        elif name == "answers":
            print_wrapped(word for word in self.answers.words if word not in self.found)
        elif name is None:
            click.echo(HELP)
        return name not in ("answers", "quit")

    def hint(self, about: str) -> str:
        """The next step to a word: its clue if it has one, then its start, then the word."""
        try:
            steps = [self.state(reveal=step, about=about).nudge for step in STEPS]
        except OptionError:
            return "Ask about the pangram, a start, a length, or a start and a length."
        clue, start, word = steps
        if not (clue and start and word):
            return "No such word is left."
        nudges = [clue, start, word] if clue.clue else [start, word]
        self.hinted[word.word] += 1
        return nudge_line(nudges[: self.hinted[word.word]][-1])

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
