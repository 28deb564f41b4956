"""Package exports that load on first use, since start-up time is part of every command."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module


def lazy_exports(
    package: str, modules: Mapping[str, str]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`, from each submodule's names, separated by spaces."""
    homes = {
        name: f"{package}.{module}" for module, names in modules.items() for name in names.split()
    }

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

    return load, lambda: sorted(homes)
