import sys

import pytest

from lexact.web import _jobs

ENDLESS = {"strategy": "entropy", "opener": "all", "list": "nyt"}


def test_a_cancelled_search_keeps_its_best_tree(client, until):
    started = client.post("/api/wordle/optimize", json={"list": "original"})
    job = until(client, started, lambda job: job["progress"] and job["progress"]["best"])
    assert client.post("/api/wordle/next", json={"clues": ["crane:bybbg"]}).status_code == 200
    assert job["id"] in [running["id"] for running in client.get("/api/jobs").json()["jobs"]]
    optimum = until(client, client.post(f"/api/jobs/{job['id']}/cancel"))["result"]
    assert not optimum["proven"]
    assert optimum["lower_bound"] <= 7920 <= optimum["total"]
    assert optimum["outline"]["average"] == pytest.approx(optimum["total"] / 2315)


def test_cancelling_frees_a_place(limited, until):
    with limited(running=1) as client:
        first = client.post("/api/wordle/simulate", json=ENDLESS).json()
        refused = client.post("/api/bee/best")
        assert refused.status_code == 429 and "limit of 1" in refused.json()["error"]
        assert until(client, client.post(f"/api/jobs/{first['id']}/cancel"))["state"] == "cancelled"
        assert until(client, client.post("/api/bee/best"))["state"] == "done"


def problem_of(client, until, path, question):
    started = client.post(path, json=question)
    return started.json() if started.status_code == 422 else until(client, started)["problem"]


def test_the_limit_on_time(limited, until):
    with limited(seconds=0.3) as client:
        problem = problem_of(client, until, "/api/wordle/simulate", ENDLESS)
        assert "limit of 0.3 seconds" in problem["error"]
        assert not until(client, client.post("/api/wordle/optimize", json={}))["result"]["proven"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_the_limit_on_memory(limited, until):
    with limited(memory=100_000_000) as client:
        problem = problem_of(client, until, "/api/wordle/optimize", {"list": "nyt"})
    assert problem["kind"] == "LimitError" and "100 MB" in problem["error"]


def test_old_results_are_forgotten(limited, until, monkeypatch):
    monkeypatch.setattr(_jobs, "_KEPT_JOBS", 1)
    with limited() as client:
        ids = [until(client, client.post("/api/bee/best", content="plaudit"))["id"] for _ in "abc"]
        assert [client.get(f"/api/jobs/{id}").status_code for id in ids] == [404, 200, 200]
