"""The page's API: plain functions from a question to a result, a module for each group of pages.

FastAPI is one way to reach them (`_endpoints.py`), and a Web Worker is the other (`_browser.py`).
"""

from importlib import import_module
from pkgutil import iter_modules

from lexact.web._api.route import DECLARED, Route


def routes() -> dict[str, Route]:
    """Every route that a module of this package declares, by its path."""
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return DECLARED
