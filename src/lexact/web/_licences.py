"""The licences that the page links to."""

from pathlib import Path


def licences() -> str:
    """Those of the word lists, and of the code that is compiled into the kernel."""
    files = sorted((Path(__file__).parents[1] / "data").rglob("LICENSE-*"))
    return "\n\n".join(
        f"==== {file.name.removeprefix('LICENSE-')} ====\n\n{file.read_text('utf-8')}"
        for file in files
    )
