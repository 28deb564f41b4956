"""The owner of the kernel's search, with its table and all that it has proved."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache, partial
from threading import RLock

from lexact._calls.threads import check_threads
from lexact._kernel import core, exact
from lexact.errors import OptionError
from lexact.wordle._engine.pieces import PiecewiseSearch, table_fits
from lexact.wordle._engine.prices import Prices
from lexact.wordle._engine.search import Search
from lexact.wordle._game.clues import Clue, CluesLike, parse_clues
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.lists import Lists, ListsLike, resolve_lists
from lexact.wordle._game.mistakes import check_clues
from lexact.wordle._game.numbers import Numbers, numbers_for
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import Mode, check_mode

DEFAULT_MEMORY = 2_000_000_000
_POSITIONS_KEPT = 64


class Engine:
    """It serves one list of guesses in one mode, under any weights. `threads` defaults to every
    core, and `memory` is in bytes. Threads may share an engine: their calls take turns."""

    def __init__(
        self,
        lists: ListsLike,
        mode: Mode = "easy",
        threads: int | None = None,
        memory: int = DEFAULT_MEMORY,
    ) -> None:
        self.lists, self.mode = resolve_lists(lists), check_mode(mode)
        self.threads, self.memory = check_threads(threads), memory
        self._positions = _remembered_positions(self.mode)
        self._lock = RLock()
        self._should_stop: Callable[[], bool] | None = None

    def position(self, clues: CluesLike = (), lists: Lists | None = None) -> Position:
        """As `Position.after`. `lists` are the engine's own under other weights."""
        parsed = parse_clues(clues, self.lists)
        check_clues(parsed, self.lists, self.mode)
        return self._positions(lists or self.lists, parsed).checked()

    @contextmanager
    def working(self, should_stop: Callable[[], bool] = lambda: False) -> Iterator[None]:
        """Searches run within this, and call `should_stop` every few hundredths of a second."""
        with self._lock:
            if self._should_stop:
                raise OptionError("This solver is busy: in a callback, use another one.")
            self._should_stop = should_stop
            try:
                yield
            finally:
                self._should_stop = None
                if "_kernel" in vars(self):
                    self._kernel.watch(None)

    def search(self, position: Position, prices: Prices) -> Search:
        """The position may have other answers and weights than the engine, but no other guesses."""
        assert self._should_stop
        self._kernel.watch(self._should_stop)
        usual = self._kernel, self._numbers, position, prices, self._should_stop
        if self.holds(position):
            return Search(*usual)
        return PiecewiseSearch(partial(self.search, prices=prices), self.memory, *usual)

    def holds(self, position: Position) -> bool:
        """Whether its table fits in memory. If not, only guesses that are named can be searched."""
        return table_fits(position, self.memory)

    @property
    def work(self) -> int:
        return self._kernel.work

    @property
    def nodes(self) -> int:
        return self._kernel.nodes

    @cached_property
    def common(self) -> frozenset[str]:
        return common_guesses(self.lists)

    @cached_property
    def _numbers(self) -> Numbers:
        return numbers_for(self.lists)

    @cached_property
    def _kernel(self) -> exact.Solver:
        letters, memory = self._numbers.letters, min(self.memory, 2**62)
        return exact.Solver(letters, self.lists.length, core.Mode[self.mode], self.threads, memory)


def _remembered_positions(mode: Mode) -> Callable[[Lists, tuple[Clue, ...]], Position]:
    """Games that begin alike filter the long lists only once."""

    @lru_cache(_POSITIONS_KEPT)
    def position(lists: Lists, clues: tuple[Clue, ...]) -> Position:
        return position(lists, clues[:-1]).play(clues[-1]) if clues else Position.start(lists, mode)

    return position
