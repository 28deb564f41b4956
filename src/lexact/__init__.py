"""Exact answers for Wordle and the NYT Spelling Bee.

The manual shows what is public, here and in `bee`, `wordle`, `words`, `charts`, `web`, `cli` and
`errors`. Anything else may change.
"""

from lexact._results.serial import to_json
from lexact.errors import LexactError

__all__ = ["LexactError", "__version__", "to_json"]
__version__ = "0.1.0"
