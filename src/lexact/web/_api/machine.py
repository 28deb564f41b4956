"""How much of the machine a search may take."""

import sys

from lexact._calls.threads import every_core

IN_A_BROWSER = sys.platform == "emscripten"

SEARCH_MEMORY = 150_000_000 if IN_A_BROWSER else 400_000_000
"""For the feedback table and the cache of a search, which runs beside other work."""

THREADS = max(1, min(every_core() - 1, 8))
"""One core is left to the server."""
