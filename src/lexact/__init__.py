"""Exact answers for Wordle and the NYT Spelling Bee.

The public names are those in the `__all__` of `lexact.bee`, `lexact.wordle`, `lexact.words`,
`lexact.charts`, `lexact.web`, `lexact.errors` and this module. Whatever starts with an underscore
may change.
"""

from lexact._serial import to_json
from lexact.errors import LexactError

__all__ = ["LexactError", "__version__", "to_json"]
__version__ = "0.1.0"
