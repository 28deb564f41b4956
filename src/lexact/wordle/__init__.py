"""Wordle: its rules and lists, the classic methods, the exact search and help with a game."""

from typing import TYPE_CHECKING

from lexact._calls.lazy import lazy_exports

__all__ = [
    "Absurdle",
    "Advice",
    "Backtest",
    "Board",
    "BoardsAdvice",
    "BoardsGame",
    "BoardsGames",
    "BoardsStrategy",
    "BoardsSuggestion",
    "Candidate",
    "CheatSheet",
    "Clue",
    "ConflictingGamesError",
    "ContradictionError",
    "Correction",
    "Day",
    "DayPlayed",
    "FixedOpeners",
    "FoundWords",
    "Grade",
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
    "OpenerStats",
    "Optimum",
    "Outcome",
    "Period",
    "Practice",
    "RankBy",
    "RankedGuess",
    "RankedOpener",
    "Ranking",
    "Reply",
    "Review",
    "SavedGame",
    "ScoredWord",
    "SearchProgress",
    "SecondGuess",
    "Share",
    "Simulation",
    "Solver",
    "Stats",
    "Strategy",
    "Suggestion",
    "Tree",
    "TreeFormat",
    "Turn",
    "VariantPractice",
    "Verdict",
    "advise",
    "advise_boards",
    "backtest",
    "best_fixed_openers",
    "candidates",
    "cheat_sheet",
    "clear_games",
    "clear_history",
    "count_letters",
    "feedback",
    "find_words",
    "format_tree",
    "import_history",
    "load_games",
    "load_history",
    "load_lists",
    "make_lists",
    "optimize",
    "parse_clue",
    "parse_history",
    "parse_share",
    "parse_tree",
    "play",
    "play_boards",
    "practise_absurdle",
    "practise_boards",
    "rank",
    "rank_openers",
    "read_history",
    "read_tree",
    "review",
    "save_game",
    "simulate",
    "solve_absurdle",
    "stats",
    "sync_history",
    "verify",
    "verify_file",
    "write_cheat_sheet",
    "write_tree",
]

if TYPE_CHECKING:
    from lexact.wordle._game.clues import Clue, parse_clue
    from lexact.wordle._game.find import FoundWords, find_words
    from lexact.wordle._game.lists import Lists, load_lists, make_lists
    from lexact.wordle._game.mistakes import (
        ContradictionError,
        Correction,
        ImpossibleClueError,
    )
    from lexact.wordle._game.position import candidates
    from lexact.wordle._game.rules import Mode, feedback
    from lexact.wordle._goals.cheat_sheet import CheatSheet, SecondGuess, cheat_sheet
    from lexact.wordle._goals.optimize import optimize
    from lexact.wordle._goals.optimum import Objective, Optimum, RankedGuess, SearchProgress
    from lexact.wordle._goals.rank import RankedOpener, Ranking, rank
    from lexact.wordle._goals.sheet_formats import write_cheat_sheet
    from lexact.wordle._heuristics.letters import LetterCounts, count_letters
    from lexact.wordle._heuristics.openers import (
        FixedOpeners,
        Measure,
        OpenerRanking,
        ScoredWord,
        best_fixed_openers,
        rank_openers,
    )
    from lexact.wordle._heuristics.simulate import (
        OpenerGroup,
        OpenerResult,
        RankBy,
        Simulation,
        Strategy,
        simulate,
    )
    from lexact.wordle._history.files import parse_history, read_history
    from lexact.wordle._history.store import (
        Day,
        History,
        HistoryChange,
        clear_history,
        import_history,
        load_history,
    )
    from lexact.wordle._history.sync import sync_history
    from lexact.wordle._play.advice import Advice, Candidate, advise
    from lexact.wordle._play.backtest import Backtest, DayPlayed, backtest
    from lexact.wordle._play.explain import Outcome, Suggestion
    from lexact.wordle._play.grades import Grade
    from lexact.wordle._play.log import SavedGame, clear_games, load_games, save_game
    from lexact.wordle._play.practice import Practice, play
    from lexact.wordle._play.review import Review, Turn, review
    from lexact.wordle._play.share import Share, parse_share
    from lexact.wordle._play.stats import OpenerStats, Period, Stats, stats
    from lexact.wordle._solver import Solver
    from lexact.wordle._trees.files import (
        TreeFormat,
        format_tree,
        parse_tree,
        read_tree,
        write_tree,
    )
    from lexact.wordle._trees.tree import ConflictingGamesError, Node, Tree
    from lexact.wordle._trees.verify import Verdict, verify, verify_file
    from lexact.wordle._variants.absurdle import Absurdle, Reply, solve_absurdle
    from lexact.wordle._variants.advice import Board, BoardsAdvice, BoardsSuggestion, advise_boards
    from lexact.wordle._variants.games import BoardsGame, BoardsGames, BoardsStrategy, play_boards
    from lexact.wordle._variants.practice import VariantPractice, practise_absurdle, practise_boards
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "_play.advice": "Advice Candidate advise",
            "_play.backtest": "Backtest DayPlayed backtest",
            "_game.mistakes": "ContradictionError Correction ImpossibleClueError",
            "_game.position": "candidates",
            "_solver": "Solver",
            "_game.clues": "Clue parse_clue",
            "_history.store": "Day History HistoryChange clear_history import_history load_history",
            "_history.files": "parse_history read_history",
            "_heuristics.letters": "LetterCounts count_letters",
            "_game.lists": "Lists load_lists make_lists",
            "_heuristics.openers": "FixedOpeners Measure OpenerRanking ScoredWord "
            "best_fixed_openers rank_openers",
            "_goals.cheat_sheet": "CheatSheet SecondGuess cheat_sheet",
            "_goals.sheet_formats": "write_cheat_sheet",
            "_goals.rank": "RankedOpener Ranking rank",
            "_game.find": "FoundWords find_words",
            "_goals.optimize": "optimize",
            "_goals.optimum": "Objective Optimum RankedGuess SearchProgress",
            "_play.review": "Review Turn review",
            "_game.rules": "Mode feedback",
            "_play.share": "Share parse_share",
            "_heuristics.simulate": "OpenerGroup OpenerResult RankBy Simulation Strategy simulate",
            "_play.explain": "Outcome Suggestion",
            "_play.grades": "Grade",
            "_play.log": "SavedGame clear_games load_games save_game",
            "_play.practice": "Practice play",
            "_play.stats": "OpenerStats Period Stats stats",
            "_history.sync": "sync_history",
            "_trees.tree": "ConflictingGamesError Node Tree",
            "_trees.files": "TreeFormat format_tree parse_tree read_tree write_tree",
            "_trees.verify": "Verdict verify verify_file",
            "_variants.absurdle": "Absurdle Reply solve_absurdle",
            "_variants.advice": "Board BoardsAdvice BoardsSuggestion advise_boards",
            "_variants.games": "BoardsGame BoardsGames BoardsStrategy play_boards",
            "_variants.practice": "VariantPractice practise_absurdle practise_boards",
        },
    )
