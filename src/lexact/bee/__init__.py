"""The NYT Spelling Bee: the best hives, and solving, hinting and making puzzles."""

from typing import TYPE_CHECKING

from lexact._lazy import lazy_exports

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
    from lexact.bee._archive import parse_puzzles, read_puzzles
    from lexact.bee._backtest import Backtest, Miss, backtest
    from lexact.bee._best import BestHives, Measure, Method, ScoredHive, best_hives
    from lexact.bee._counts import OfficialHints
    from lexact.bee._found import parse_found, read_found
    from lexact.bee._hints import Hints, Nudge, hints
    from lexact.bee._learn import Learned, clear_learned, learn, learned_puzzles, undo_learned
    from lexact.bee._make import MadePuzzle, MadePuzzles, make_puzzles
    from lexact.bee._official import parse_official, read_official
    from lexact.bee._puzzles import Puzzle
    from lexact.bee._rules import Hive, Rules, RulesName, rank_thresholds
    from lexact.bee._solve import Answer, Solution, solve
    from lexact.bee._standing import Refusal, Standing
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "_archive": "parse_puzzles read_puzzles",
            "_backtest": "Backtest Miss backtest",
            "_best": "BestHives Measure Method ScoredHive best_hives",
            "_counts": "OfficialHints",
            "_found": "parse_found read_found",
            "_hints": "Hints Nudge hints",
            "_learn": "Learned clear_learned learn learned_puzzles undo_learned",
            "_make": "MadePuzzle MadePuzzles make_puzzles",
            "_official": "parse_official read_official",
            "_puzzles": "Puzzle",
            "_rules": "Hive Rules RulesName rank_thresholds",
            "_solve": "Answer Solution solve",
            "_standing": "Refusal Standing",
        },
    )
