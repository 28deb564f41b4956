"""The kernel's vector loops, which an environment variable may choose."""

import os

from lexact._kernel import core
from lexact.errors import OptionError


def check_vector_variant() -> None:
    forced, known = os.environ.get("LEXACT_VECTOR"), core.vector_variants()
    if forced and forced not in known:
        raise OptionError(
            f"LEXACT_VECTOR is {forced!r}, and this CPU runs {', '.join(known)}: choose one of "
            "them, or unset it."
        )
