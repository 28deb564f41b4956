"""The package's metadata names every licence that its files are under."""

import tomllib
from pathlib import Path

PROJECT = Path(__file__).parents[1]
METADATA = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]


def test_every_licence_file_is_in_the_metadata():
    named = {file for pattern in METADATA["license-files"] for file in PROJECT.glob(pattern)}
    assert named == {PROJECT / "LICENSE", *(PROJECT / "src").rglob("LICENSE*")}
    assert {"LICENSE-nanobind", "LICENSE-robin-map"} <= {file.name for file in named}


def test_the_ukacd_notice_is_prominent():
    notice = "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved."
    for name in (
        "src/lexact/data/bee/LICENSE-scowl",
        "README.md",
        "src/lexact/web/static/index.html",
    ):
        assert notice in " ".join((PROJECT / name).read_text("utf-8").split()), name
