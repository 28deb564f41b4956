"""The NYT Spelling Bee: the best hives, and solving, hinting and making puzzles."""

from typing import TYPE_CHECKING

from lexact._lazy import lazy_exports

__all__ = ["BestHives", "Hive", "Rules", "ScoredHive", "best_hives"]

if TYPE_CHECKING:
    from lexact.bee._best import BestHives, ScoredHive, best_hives
    from lexact.bee._rules import Hive, Rules
else:
    __getattr__ = lazy_exports(
        __name__, {"_best": "BestHives ScoredHive best_hives", "_rules": "Hive Rules"}
    )
