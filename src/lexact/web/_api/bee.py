"""Playing the Spelling Bee. `solve`, `hints` and `make` have the results of their commands."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Annotated, Any, Literal, TypeAlias

from lexact import bee
from lexact._io.dates import parse_date
from lexact.bee import Hints, MadePuzzles, Solution, Standing
from lexact.bee._formats.typed import typed_words
from lexact.bee._game.rules import Hive, Rules, RulesName, parse_hive
from lexact.bee._game.standing import Refusal
from lexact.bee._history.replay import replay
from lexact.bee._play.hints import Step
from lexact.bee._words.dictionary import Dictionary
from lexact.errors import OptionError
from lexact.web._api.route import About, FileName, route
from lexact.words import WordList
from lexact.words._spelling import Spelling

Letters: TypeAlias = Annotated[str, About(max_length=200)]
HiveLetters: TypeAlias = Annotated[
    str, About("The center first.", max_length=200, examples=("ladiptu",))
]
Day: TypeAlias = Annotated[str, About(max_length=40, examples=("2024-03-01",))]
Words: TypeAlias = Annotated[Sequence[str], About(max_length=10_000)]
Official: TypeAlias = Annotated[str | None, About("The NYT's hints, as pasted.")]
Pasted: TypeAlias = Annotated[
    str, About("More found words, in any form that a file of them may have.")
]


@dataclass(frozen=True, kw_only=True)
class Game:
    """The answers are the dictionary's, unless `made`, `date` or `answers` settles them."""

    rules: RulesName = "nyt"
    official: Official = None
    accepted: Annotated[
        bool | None, About("Count found words that the list lacks. Default: unless it is settled.")
    ] = None
    skip: Annotated[Words, About("Words that the game refused.")] = ()
    made: Annotated[bool, About("The hive is a made puzzle, so no slur is among its answers.")] = (
        False
    )
    date: Annotated[Day | None, About("Play this learned day, with its official answers.")] = None
    answers: Annotated[Sequence[str], About("From `bee/words`, like the next two.")] = ()
    name: FileName = "your list"
    folded_to: Letters = ""


@dataclass(frozen=True, kw_only=True)
class Solve(Game):
    letters: HiveLetters
    found: Words | None = None
    all: Annotated[bool, About("Add the obscure words.")] = False
    define: Annotated[bool, About("Add the definition and last day of each word.")] = False


@dataclass(frozen=True, kw_only=True)
class Hint(Game):
    letters: HiveLetters | None = None
    found: Words = ()
    pasted: Pasted = ""
    reveal: Step | None = None
    about: Annotated[Letters | None, About("pangram, a start, a length, or both: p7.")] = None


@dataclass(frozen=True, kw_only=True)
class Enter(Game):
    letters: HiveLetters
    found: Words = ()
    typed: Annotated[str, About("Words to try. `accepted` does not speak for these.")] = ""
    pasted: Pasted = ""


@dataclass(frozen=True)
class Entered:
    """`added` words are worth `points`. The dictionary lacks those that are `doubtful`, which were
    typed. The official counts no longer have room for the found words that are `displaced`."""

    added: tuple[str, ...]
    points: int
    pangram: bool
    refused: tuple[Refusal, ...]
    doubtful: tuple[str, ...]
    displaced: tuple[str, ...]


@dataclass(frozen=True)
class Make:
    seed: Annotated[int, About(ge=0, le=2**53)] | None = None
    rules: Literal["nyt", "print"] = "nyt"


def _arguments(game: Game, letters: str | None) -> dict[str, Any]:
    """Those that `solve` and `hints` share, but for the found words."""
    official = None if game.official is None else bee.parse_official(game.official, hive=letters)
    rules, words = Rules(game.rules), None
    if game.date is not None:
        wanted = parse_hive(letters) if letters else None
        hive, words, rules = replay(parse_date(game.date), rules, wanted)
    elif letters is not None:
        words = _own(game) or (_made(letters, rules) if game.made else None)
        hive = parse_hive(letters, None, rules, words)
    elif official:
        hive = parse_hive(official.hive, rules=rules)
    else:
        raise OptionError("There is no hive", "give `hive`", "give the NYT's hints as `official`")
    shared = {"accepted": game.accepted, "skip": game.skip}
    return {"hive": hive, "words": words, "rules": rules, "official": official, **shared}


def _own(game: Game) -> WordList | None:
    answers = sorted(set(" ".join(game.answers).split()))
    alphabet = "".join(sorted(set().union(*answers)))
    spelling = Spelling(turkish="ı" in alphabet, folded_to=game.folded_to)
    return WordList(game.name, "\n".join(answers), alphabet, spelling=spelling) if answers else None


def _made(letters: str, rules: Rules) -> WordList:
    solution = bee.solve(letters, rules=rules)
    kept = sorted({found.word for found in solution.words} - Dictionary().barred)
    return WordList(solution.list, "\n".join(kept), solution.letters)


@route("bee/solve")
def solve(question: Solve) -> Solution:
    """A hive's words, their points and the ranks."""
    game = _arguments(question, question.letters)
    return bee.solve(**game, found=question.found, obscure=question.all, define=question.define)


@route("bee/hints")
def hints(question: Hint) -> Hints:
    """Judge the found words, and count what is still to be found."""
    game = _arguments(question, question.letters)
    found = [*question.found, *_pasted(question.pasted, game)]
    return bee.hints(**game, found=found, reveal=question.reveal, about=question.about)


@route("bee/enter")
def enter(question: Enter) -> Entered:
    """What more words change. With `accepted`, a pasted word counts even if it was skipped."""
    game = _arguments(question, question.letters)
    typed, pasted = typed_words(question.typed, game["words"]), _pasted(question.pasted, game)
    if question.accepted:
        game["skip"] = set(question.skip).difference(pasted)

    def standing(*found: str, **changes: Any) -> Standing:
        judged = bee.hints(**game | changes, found=found).standing
        assert judged is not None
        return judged

    hive: Hive = game["hive"]
    if len(pasted) > 1:  # the hive's letters, in any order, may have been copied with the words
        shuffled = [word for word in pasted if sorted(word) == [*hive.letters]]
        letters = {refusal.word for refusal in standing(*{*shuffled}, accepted=None).refused}
        pasted = tuple(word for word in pasted if word not in letters)
    before = standing(*question.found)
    unknown: list[Refusal] = []
    if typed and question.accepted and not game["official"]:
        refused = standing(*typed, accepted=False).refused
        unknown = [refusal for refusal in refused if refusal.word not in before.found]
    known = [word for word in typed if Refusal(word, "not in word list") not in unknown]
    after = standing(*question.found, *known, *pasted)
    added = tuple(word for word in after.found if word not in before.found)
    refusals = (*unknown, *(r for r in after.refused if r not in before.refused or r.word in typed))
    displaced = tuple(word for word in before.found if word not in after.found)
    return Entered(
        added=added,
        points=sum(game["rules"].points(word, hive) for word in added),
        pangram=any(map(hive.is_pangram, added)),
        refused=tuple(r for r in dict.fromkeys(refusals) if r.word not in displaced),
        doubtful=tuple(word for word in after.unlisted if word in added and word in typed),
        displaced=displaced,
    )


def _pasted(text: str, game: dict[str, Any]) -> tuple[str, ...]:
    return bee.parse_found(text, name="The paste", hive=game["hive"], words=game["words"])


@route("bee/make")
def make(question: Make) -> MadePuzzles:
    """A new puzzle that follows the editor's habits."""
    return bee.make_puzzles(**asdict(question))
