"""Wordle: its rules and lists, the classic methods, the exact search and help with a game."""

from typing import TYPE_CHECKING

from lexact._lazy import lazy_exports

__all__ = [
    "Advice",
    "Backtest",
    "Candidate",
    "Clue",
    "ConflictingGamesError",
    "ContradictionError",
    "Correction",
    "Day",
    "DayPlayed",
    "FixedOpeners",
    "History",
    "HistoryChange",
    "ImpossibleClueError",
    "LetterCounts",
    "Lists",
    "Measure",
    "Mode",
    "Node",
    "Objective",
    "OpenerGroup",
    "OpenerRanking",
    "OpenerResult",
    "Optimum",
    "RankBy",
    "RankedGuess",
    "Review",
    "ScoredWord",
    "SearchProgress",
    "Share",
    "Simulation",
    "Strategy",
    "Suggestion",
    "Tree",
    "TreeFormat",
    "Turn",
    "Verdict",
    "advise",
    "backtest",
    "best_fixed_openers",
    "candidates",
    "clear_history",
    "count_letters",
    "feedback",
    "format_tree",
    "import_history",
    "load_history",
    "load_lists",
    "make_lists",
    "optimize",
    "parse_clue",
    "parse_history",
    "parse_share",
    "parse_tree",
    "rank_openers",
    "read_history",
    "read_tree",
    "review",
    "simulate",
    "sync_history",
    "verify",
    "verify_file",
    "write_tree",
]

if TYPE_CHECKING:
    from lexact.wordle._advice import Advice, Candidate, advise
    from lexact.wordle._backtest import Backtest, DayPlayed, backtest
    from lexact.wordle._candidates import (
        ContradictionError,
        Correction,
        ImpossibleClueError,
        candidates,
    )
    from lexact.wordle._clues import Clue, parse_clue
    from lexact.wordle._history import (
        Day,
        History,
        HistoryChange,
        clear_history,
        import_history,
        load_history,
    )
    from lexact.wordle._history_files import parse_history, read_history
    from lexact.wordle._letters import LetterCounts, count_letters
    from lexact.wordle._lists import Lists, load_lists, make_lists
    from lexact.wordle._openers import (
        FixedOpeners,
        Measure,
        OpenerRanking,
        ScoredWord,
        best_fixed_openers,
        rank_openers,
    )
    from lexact.wordle._optimize import optimize
    from lexact.wordle._optimum import Objective, Optimum, RankedGuess, SearchProgress
    from lexact.wordle._review import Review, Turn, review
    from lexact.wordle._rules import Mode, feedback
    from lexact.wordle._share import Share, parse_share
    from lexact.wordle._simulate import (
        OpenerGroup,
        OpenerResult,
        RankBy,
        Simulation,
        Strategy,
        simulate,
    )
    from lexact.wordle._suggest import Suggestion
    from lexact.wordle._sync import sync_history
    from lexact.wordle._tree import ConflictingGamesError, Node, Tree
    from lexact.wordle._tree_files import TreeFormat, format_tree, parse_tree, read_tree, write_tree
    from lexact.wordle._verify import Verdict, verify, verify_file
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "_advice": "Advice Candidate advise",
            "_backtest": "Backtest DayPlayed backtest",
            "_candidates": "ContradictionError Correction ImpossibleClueError candidates",
            "_clues": "Clue parse_clue",
            "_history": "Day History HistoryChange clear_history import_history load_history",
            "_history_files": "parse_history read_history",
            "_letters": "LetterCounts count_letters",
            "_lists": "Lists load_lists make_lists",
            "_openers": "FixedOpeners Measure OpenerRanking ScoredWord best_fixed_openers "
            "rank_openers",
            "_optimize": "optimize",
            "_optimum": "Objective Optimum RankedGuess SearchProgress",
            "_review": "Review Turn review",
            "_rules": "Mode feedback",
            "_share": "Share parse_share",
            "_simulate": "OpenerGroup OpenerResult RankBy Simulation Strategy simulate",
            "_suggest": "Suggestion",
            "_sync": "sync_history",
            "_tree": "ConflictingGamesError Node Tree",
            "_tree_files": "TreeFormat format_tree parse_tree read_tree write_tree",
            "_verify": "Verdict verify verify_file",
        },
    )
