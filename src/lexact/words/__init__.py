"""Word lists: one reader for every form in which people save them."""

from lexact._calls.lazy import lazy_exports

__getattr__, __dir__, __all__ = lazy_exports(__name__)  # listed in __init__.pyi
