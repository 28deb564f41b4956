"""Wordle: its rules and lists, the classic methods, the exact search and help with a game."""

from lexact._calls.lazy import lazy_exports

__getattr__, __dir__, __all__ = lazy_exports(__name__)  # listed in __init__.pyi
