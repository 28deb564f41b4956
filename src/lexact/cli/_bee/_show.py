"""Text that several of the Bee's commands print."""

from lexact.cli._output import printable


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def totals(points: int, words: int, pangrams: int) -> str:
    return f"{plural(points, 'point')}, {plural(words, 'word')}, {plural(pangrams, 'pangram')}"


def source(word_list: str, rules: str) -> str:
    return printable(f"Words: {word_list}. Rules: {rules}.")
