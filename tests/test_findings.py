"""A sample of docs/findings.md is what its script computes today."""

from scripts import findings

PAGE = (findings.DOCS / "findings.md").read_text(encoding="utf-8")


def test_the_figures_beside_the_published_ones():
    assert findings.published() in PAGE


def test_a_popular_opening():
    assert f"| arise, then clout | {findings.optimal('arise clout').total:,} |" in PAGE
