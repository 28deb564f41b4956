"""How much of the machine a search may take."""

import sys

from lexact._threads import every_core

SEARCH_MEMORY = 150_000_000 if sys.platform == "emscripten" else 400_000_000
"""For the feedback table and the cache. The largest built-in table takes about 220 MB, which is
too much for a phone."""

THREADS = max(1, min(every_core() - 1, 8))
"""One core is left to the server."""
