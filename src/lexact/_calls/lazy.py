"""Package exports that load on first use, since start-up time is part of every command."""

import os
import re
import sys
from collections.abc import Callable
from importlib import import_module


def lazy_exports(
    package: str,
) -> tuple[Callable[[str], object], Callable[[], list[str]], list[str]]:
    """A package's `__getattr__`, `__dir__` and `__all__`, from the stub that type checkers read.

    Each line of its `__init__.pyi` is `from .module import name as name`.
    """
    stub = os.path.join(sys.modules[package].__path__[0], "__init__.pyi")  # noqa: PTH118
    with open(stub, encoding="utf-8") as file:  # noqa: PTH123 - pathlib is slow to import
        imports = re.findall(r"from (\S+) import \W*(\w+)", file.read())
    homes = {name: package + module for module, name in imports}

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        from lexact._calls.public import published

        value = published(getattr(import_module(homes[name]), name), package)
        setattr(sys.modules[package], name, value)
        for other, home in homes.items():  # a function may return these, though nobody names them
            if isinstance(kind := getattr(sys.modules.get(home), other, None), type):
                published(kind, package)
        return value

    return load, lambda: sorted(homes), sorted(homes)
