import click

from lexact.cli._formats import csv_option, json_if_nothing_fits, json_option
from lexact.cli._options import FILE, file_encoding
from lexact.cli._output import notice, plural, print_csv, print_histogram, print_json, progress_bar
from lexact.cli._wordle._options import any_given, lists_options, repeats_option
from lexact.cli._wordle._show_variants import boards_name, print_boards_advice
from lexact.errors import OptionError
from lexact.wordle._game.lists import Lists
from lexact.wordle._variants.advice import BoardsAdvice, advise_boards
from lexact.wordle._variants.games import STRATEGIES, BoardsGames, BoardsStrategy, play_boards
from lexact.wordle._variants.games_file import read_games

_COLUMNS = ("word", "expected", "proven", "risk", "cost", "guesses_lost", "chance", "common")


@click.command("boards", epilog="Example: lexact wordle boards crane:bybbg/bbbyb/gbbbb/bbybb")
@click.argument("clues", nargs=-1, metavar="[CLUE]...")
@click.option(
    "--boards",
    type=int,
    metavar="N",
    help="How many boards, from 2 to 32.  [default: the first clue's parts, else 4]",
)
@click.option("--common", is_flag=True, help="Suggest only words that most players know.")
@click.option("--try", "tried", multiple=True, metavar="WORD", help="Value this guess too.")
@click.option("--all", "every_word", is_flag=True, help="List every word that is left.")
@click.option(
    "--games",
    type=FILE,
    metavar="FILE",
    help="Play whole games instead. Each line holds one game's answers.",
)
@click.option(
    "--strategy",
    type=click.Choice(STRATEGIES, case_sensitive=False),
    default="search",
    help="For --games: this command's advice, or the usual baseline.  [default: search]",
)
@repeats_option
@lists_options("original")
@json_option
@csv_option
@json_if_nothing_fits
def command(
    clues: tuple[str, ...],
    boards: int | None,
    common: bool,
    tried: tuple[str, ...],
    every_word: bool,
    games: str | None,
    strategy: BoardsStrategy,
    repeats: bool,
    lists: Lists,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Help with Dordle, Quordle, Octordle and the like.

    A CLUE is WORD:COLORS/COLORS/..., with a part for each board: g for green, y for yellow and b
    for gray. Leave a solved board's part empty. Guesses are ranked by the expected guesses to
    solve every board, and a lost game counts as 20 more.
    """
    result: BoardsAdvice | BoardsGames
    if games is None:
        if any_given(["strategy"]):
            raise OptionError("--strategy plays the games of a file: add --games FILE.")
        result = advise_boards(
            lists, clues, boards=boards, common=common, tried=tried, repeats=repeats
        )
    elif clues or tried or every_word:
        raise OptionError("--games plays from the start: leave out the clues, --try and --all.")
    else:
        result = _play(games, lists, boards, strategy, common, repeats)

    if as_json:
        print_json(result)
    elif isinstance(result, BoardsGames):
        _print_games(result, as_csv)
    elif as_csv:
        _print_advice_csv(result, every_word)
    else:
        print_boards_advice(result, every_word=every_word)


def _play(
    file: str,
    lists: Lists,
    boards: int | None,
    strategy: BoardsStrategy,
    common: bool,
    repeats: bool,
) -> BoardsGames:
    games, headings = read_games(file, lists, file_encoding())
    if headings:
        notice(f"Skipped {plural(len(headings), 'heading')}, up to {headings[-1][:40]!r}.")
    if boards not in (None, len(games[0])):
        raise OptionError(f"These games have {len(games[0])} boards: leave out --boards {boards}.")
    with progress_bar("Playing") as progress:
        return play_boards(
            games, lists, strategy=strategy, common=common, repeats=repeats, progress=progress
        )


def _print_games(result: BoardsGames, as_csv: bool) -> None:
    if as_csv:
        rows = [(" ".join(r.answers), len(r.guesses), " ".join(r.guesses)) for r in result.results]
        print_csv(("answers", "length", "guesses"), rows)
        return
    game = boards_name(result.boards, result.list)
    click.echo(f"{plural(result.games, 'game')} by {result.strategy}: {game}")
    click.echo(f"Average {result.average:.3f} guesses, {plural(result.losses, 'loss')}")
    print_histogram(result.distribution)


def _print_advice_csv(advice: BoardsAdvice, every_word: bool) -> None:
    if every_word:
        numbered = enumerate(advice.boards, 1)
        words = [(n, c.word, c.probability) for n, board in numbered for c in board.candidates]
        print_csv(("board", "word", "probability"), words)
    else:
        shown = dict.fromkeys([*advice.suggestions, *advice.tried])
        print_csv(_COLUMNS, [[getattr(entry, name) for name in _COLUMNS] for entry in shown])
