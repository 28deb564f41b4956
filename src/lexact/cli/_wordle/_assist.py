from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import partial

import click

from lexact.cli._output import console, plural
from lexact.cli._wordle._options import lists_options, mode_options
from lexact.cli._wordle._player_options import common_option, history_options, safe_option
from lexact.cli._wordle._show import print_board, print_count, tiles
from lexact.cli._wordle._show_advice import print_advice, print_tried, print_words
from lexact.cli._wordle._talk import complain, converse
from lexact.errors import ClueError, LexactError, NoWordFitsError
from lexact.wordle._exact.solver import Solver
from lexact.wordle._game.clues import Clue, parse_clues, parse_feedback, quote
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.mistakes import check_next_guess
from lexact.wordle._game.position import candidates
from lexact.wordle._game.rules import Mode
from lexact.wordle._history.store import History
from lexact.wordle._play.advice import Advice

_HELP = """\
  crane bybbg   your guess and its colours: g green, y yellow, b gray
  bybbg         the colours of the guess in the prompt
  crane         a guess of your own, with its colours to follow
  try crane     how good that guess would be
  left          list the words that are left
  undo          take back the last guess
  fix, fix 2    take a correction that was offered
  hint          show the words and the best guesses, this once
  spoilers      switch between showing them and showing only counts
  new, quit     start again, or stop"""


@dataclass
class _Conversation:
    """`guess` is the word whose colours are awaited, and `chosen` says that the user chose it."""

    lists: Lists
    mode: Mode
    ask: Callable[..., Advice]
    spoilers: bool
    clues: list[Clue] = field(default_factory=list)
    guess: str | None = None
    chosen: bool = False
    fixes: list[list[Clue]] = field(default_factory=list)

    @property
    def over(self) -> bool:
        return bool(self.clues) and self.clues[-1].solved

    def start(self) -> None:
        click.echo("Type each guess and its colours, as in: crane bybbg. Or undo, help or quit.")
        self.show()

    def prompt(self) -> str:
        wanted = f"colours for {self.guess}" if self.guess else "guess and colours"
        return f"{len(self.clues) + 1}. {wanted}> "

    def show(self, *, hint: bool = False) -> None:
        self.guess, self.chosen, self.fixes = None, False, []
        click.echo()
        print_board(self.clues)
        if self.over:
            click.echo(f"Solved in {plural(len(self.clues), 'guess')}.")
        elif self.spoilers or hint:
            advice = self.ask(self.clues)
            print_advice(advice)
            self.guess = advice.suggestions[0].word
            click.echo()
        else:
            print_count(self.ask(self.clues, top=0))

    def hear(self, line: str) -> None:
        match line.lower().split():
            case [] | ["help" | "?"]:
                click.echo(_HELP)
            case ["undo"]:
                self._undo()
            case ["new"]:
                self._accept([])
            case ["hint"]:
                self.show(hint=True)
            case ["try", word] if not _is_feedback(word) or self.lists.length != len("try"):
                advice = self.ask(self.clues, top=0, tried=[word])
                print_tried(advice, advice.tried[0])
            case ["left"] if not self.lists.allows("left"):
                print_words(self.ask(self.clues, top=0), every_word=True)
            case ["spoilers"]:
                self.spoilers = not self.spoilers
                self.show()
            case ["fix"] if not self.fixes and not self.lists.allows("fix"):
                raise ClueError("No correction is on offer. Type undo to take back a guess.")
            case ["fix", *number] if self.fixes:
                offered = {str(place): fix for place, fix in enumerate(self.fixes, 1)}
                if (fix := offered.get("".join(number) or "1")) is None:
                    raise ClueError(f"Choose a fix from 1 to {len(offered)}.")
                self._accept(fix)
            case _:
                self._play(line)

    def _undo(self) -> None:
        if not (self.clues or self.chosen):
            raise ClueError("There is nothing to undo.")
        self._accept(self.clues if self.chosen else self.clues[:-1])

    def _play(self, line: str) -> None:
        is_word = self.lists.allows(self.lists.spell(line))
        if _is_feedback(line) and (self.chosen or not is_word):
            if self.guess is None:
                raise ClueError("Give your guess before its colours, as in crane bybbg.")
            self._accept([*self.clues, Clue(self.guess, line)])
        elif any(mark in line for mark in " \t:="):
            self._accept([*self.clues, *parse_clues(line, self.lists)])
        elif not is_word and len(line) != self.lists.length:
            raise ClueError(f"{quote(line)} is not a guess, colours or a command. Type help.")
        else:
            self._choose(line)

    def _choose(self, word: str) -> None:
        try:
            self.guess = check_next_guess(word, self.clues, self.lists, self.mode)
        except ClueError as error:
            self._explain(error, self.clues)
        else:
            self.chosen = True

    def _accept(self, clues: list[Clue]) -> None:
        try:
            candidates(self.lists, clues, mode=self.mode)
        except (ClueError, NoWordFitsError) as error:
            self._explain(error, clues)
        else:
            self.clues = clues
            self.show()

    def _explain(self, error: LexactError, clues: list[Clue]) -> None:
        complain(error, spoilers=self.spoilers)
        offered = getattr(error, "corrections", ())[:4]
        self.fixes = [[*clues[: c.index], c.clue, *clues[c.index + 1 :]] for c in offered]
        for place, correction in enumerate(offered, 1):
            fixed = correction.clue
            console().print(f"  fix {place}:", tiles(fixed.guess, fixed.feedback), fixed.feedback)


def _is_feedback(line: str) -> bool:
    try:
        return bool(parse_feedback(line))
    except ClueError:
        return False


@click.command("assist", epilog="Example: lexact wordle assist --hard --no-spoilers")
@lists_options("nyt")
@mode_options
@safe_option
@common_option
@history_options("today")
@click.option("--no-spoilers", is_flag=True, help="Show only how many words are left.")
def command(
    lists: Lists,
    mode: Mode,
    safe: bool,
    common: bool,
    history: History | None,
    day: date | None,
    no_spoilers: bool,
) -> None:
    """Get advice turn by turn, as you play.

    Type the colours that the game shows, or your own guess and its colours.
    """
    solver = Solver(lists, mode=mode, history=history, threads=1)
    ask = partial(solver.advise, safe=safe, common=common, date=day)
    converse(_Conversation(lists, mode, ask, spoilers=not no_spoilers))
