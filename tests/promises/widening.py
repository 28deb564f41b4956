"""Whether a line of the surface still keeps an older one, since it only accepts more."""

import ast
import re

_CONTAINERS = ("Iterable", "Sequence", "Literal")
"""Those that accept more when their contents do. A callback's arguments are the other way round."""


def kept(promise, offered):
    keeps = _keeps_usage if promise.startswith("lexact ") else _keeps_call
    start = re.match(r"[\w.]*", promise)[0]
    return any(keeps(promise, line) for line in offered if line.startswith(start))


def _keeps_usage(old, new):
    """An option may become optional or repeatable, and a command may gain optional arguments."""
    if " -" in old:
        looser = {old, old.replace(", required", "")}
        return new in looser or new.replace(", repeatable", "") in looser
    before, after = old.split(), new.split()
    same = all(b in (a, f"[{a}]", f"{a}...") for a, b in zip(before, after, strict=False))
    return same and len(after) >= len(before) and all(w[0] == "[" for w in after[len(before) :])


def _keeps_call(old, new):
    before, after = _signature(old), _signature(new)
    if not (before and after) or before[0] != after[0] or len(after[1]) < len(before[1]):
        return False
    return all(map(_keeps_argument, before[1], after[1])) and all(
        default is not None for _, default, _ in after[1][len(before[1]) :]
    )


def _keeps_argument(old, new):
    return old[0] == new[0] and old[1] in (None, new[1]) and _within(old[2], new[2])


def _signature(line):
    """The name and result, then each argument's name, default and type."""
    name, bracket, rest = line.partition("(")
    try:
        function = ast.parse(f"def f{bracket}{rest}: ...").body[0]
    except SyntaxError:
        return None
    given = function.args
    names = [a.arg for a in given.args] + [f"*{a.arg}" for a in given.kwonlyargs]
    defaults = [None] * (len(given.args) - len(given.defaults)) + given.defaults + given.kw_defaults
    types = [a.annotation for a in given.args + given.kwonlyargs]
    arguments = list(zip(names, map(_text, defaults), types, strict=True))
    return (name, _text(function.returns)), arguments


def _text(node):
    return node and ast.unparse(node)


def _members(node):
    if isinstance(node, ast.BinOp):
        return _members(node.left) + _members(node.right)
    return node.elts if isinstance(node, ast.Tuple) else [node]


def _within(old, new):
    return all(any(_covers(a, b) for b in _members(new)) for a in _members(old))


def _covers(old, new):
    if isinstance(old, ast.Subscript) and isinstance(new, ast.Subscript):
        kind = _text(old.value)
        if kind == _text(new.value) and kind in _CONTAINERS:
            return _within(old.slice, new.slice)
    return _text(old) == _text(new)
