"""The local web page and its JSON routes. Needs the extra `web`."""

from lexact._calls.lazy import lazy_exports

__getattr__, __dir__, __all__ = lazy_exports(__name__)  # listed in __init__.pyi
