"""Figures as a sentence or a table shows them."""


def percent(chance: float) -> str:
    """Never rounded to certainty, either way."""
    if 0 < chance < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < chance < 1 else f"{chance:.1%}" if chance else "0%"
