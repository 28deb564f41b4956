"""The base of the results that a notebook shows as tables."""


class Tabular:
    """For a dataclass. Each field that holds a tuple of dataclasses becomes a table."""

    def _repr_html_(self) -> str:
        from lexact._results.html import page

        return page(self)
