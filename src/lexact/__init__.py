"""Exact answers for Wordle and the NYT Spelling Bee.

The public names are those in the `__all__` of this package and of its `bee`, `wordle`, `words`,
`charts`, `web`, `cli` and `errors`. Anything else may change.
"""

from lexact._results.serial import to_json
from lexact.errors import LexactError

__all__ = ["LexactError", "__version__", "to_json"]
__version__ = "0.1.0"
