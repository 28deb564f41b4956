"""The NYT Spelling Bee: the best hives, and solving, hinting and making puzzles."""

from typing import TYPE_CHECKING

from lexact._calls.lazy import lazy_exports

__all__ = [
    "Answer",
    "Backtest",
    "BestHives",
    "Hints",
    "Hive",
    "Learned",
    "MadePuzzle",
    "MadePuzzles",
    "Measure",
    "Method",
    "Miss",
    "Nudge",
    "OfficialHints",
    "Puzzle",
    "Refusal",
    "Rules",
    "RulesName",
    "ScoredHive",
    "Solution",
    "Standing",
    "backtest",
    "best_hives",
    "clear_learned",
    "hints",
    "learn",
    "learned_puzzles",
    "make_puzzles",
    "parse_found",
    "parse_official",
    "parse_puzzles",
    "rank_thresholds",
    "read_found",
    "read_official",
    "read_puzzles",
    "solve",
    "undo_learned",
]

if TYPE_CHECKING:
    from lexact.bee._formats.archive import parse_puzzles, read_puzzles
    from lexact.bee._formats.found import parse_found, read_found
    from lexact.bee._formats.official import parse_official, read_official
    from lexact.bee._game.counts import OfficialHints
    from lexact.bee._game.puzzles import Puzzle
    from lexact.bee._game.rules import Hive, Rules, RulesName, rank_thresholds
    from lexact.bee._game.standing import Refusal, Standing
    from lexact.bee._history.backtest import Backtest, Miss, backtest
    from lexact.bee._history.learn import (
        Learned,
        clear_learned,
        learn,
        learned_puzzles,
        undo_learned,
    )
    from lexact.bee._hives.best import BestHives, Measure, Method, ScoredHive, best_hives
    from lexact.bee._hives.make import MadePuzzle, MadePuzzles, make_puzzles
    from lexact.bee._play.hints import Hints, Nudge, hints
    from lexact.bee._play.solve import Answer, Solution, solve
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "_formats.archive": "parse_puzzles read_puzzles",
            "_history.backtest": "Backtest Miss backtest",
            "_hives.best": "BestHives Measure Method ScoredHive best_hives",
            "_game.counts": "OfficialHints",
            "_formats.found": "parse_found read_found",
            "_play.hints": "Hints Nudge hints",
            "_history.learn": "Learned clear_learned learn learned_puzzles undo_learned",
            "_hives.make": "MadePuzzle MadePuzzles make_puzzles",
            "_formats.official": "parse_official read_official",
            "_game.puzzles": "Puzzle",
            "_game.rules": "Hive Rules RulesName rank_thresholds",
            "_play.solve": "Answer Solution solve",
            "_game.standing": "Refusal Standing",
        },
    )
