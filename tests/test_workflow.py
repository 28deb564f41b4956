"""The daily publishing, against stand-ins for the service and the site on the loopback address."""

import re
from datetime import timedelta
from pathlib import Path

import pytest
import yaml

from lexact import wordle
from lexact.errors import NetworkError
from scripts.update_history import update
from tests.wordle.test_sync import END, START, no_proxy, server  # noqa: F401 - fixtures

WORKFLOW = Path(__file__).parents[1] / ".github/workflows/ci.yml"
PUBLISHED = b"date,answer\n2024-01-01,mural\n2024-01-02,aging\n"
DAYS = [str(START + timedelta(offset)) for offset in range(8)]


@pytest.fixture
def run(server, tmp_path):  # noqa: F811
    """The answers that the site would be built with, given its reply and the service's."""

    def answers(published, service=None, good_days=0):
        server.faults = {day: [service] * 3 for day in DAYS[good_days:]}
        server.faults["past-answers.csv"] = [published]
        out = tmp_path / "history.csv"
        update(f"{server.url}/", out, server.url, start=START, end=END, pause=0)
        return [day.answer for day in wordle.read_history(out).answers] if out.exists() else None

    return answers


def test_only_the_days_since_the_last_build_are_fetched(run, server):  # noqa: F811
    assert run(PUBLISHED) == ["mural", "aging", *["house"] * 6]
    assert server.asked == ["past-answers.csv", *DAYS[2:]]


@pytest.mark.parametrize("fault", [500, 403, 404, "drop", b"<html>"])
@pytest.mark.parametrize("good_days", [2, 3])
def test_the_last_good_history_outlasts_the_service(run, fault, good_days):
    assert run(PUBLISHED, fault, good_days) == ["mural", "aging", "house"][:good_days]


@pytest.mark.parametrize("published", [404, 503, "drop", b"<html>"])
def test_without_a_published_history_every_day_is_fetched(run, published):
    assert run(published) == ["house"] * 8


@pytest.mark.parametrize("published", [503, "drop", b"<html>"])
def test_nothing_is_built_that_may_hold_less_than_the_site(run, published, tmp_path):
    with pytest.raises(NetworkError):
        run(published, 500, good_days=3)
    assert not (tmp_path / "history.csv").exists()


def test_a_first_site_needs_no_service(run):
    assert run(404, 500) is None


@pytest.mark.skipif(not WORKFLOW.exists(), reason="an sdist has no workflow")
def test_publishing_waits_for_every_check():
    jobs = yaml.safe_load(WORKFLOW.read_bytes())["jobs"]
    checks = {name for name, job in jobs.items() if re.search("pytest|ruff", str(job))}
    (publish,) = (job for job in jobs.values() if "deploy-pages" in str(job))
    assert set(publish["needs"]) == checks
    assert not re.search(r"always|cancelled|failure", publish["if"])
