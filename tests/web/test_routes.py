"""The routes give what the commands give, and refuse what they refuse."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexact import wordle
from lexact.web._api import routes
from lexact.web._endpoints import PUBLIC

CLUES = ["later:bgbbb", "spink:gbbbb"]


def test_the_schema_has_only_the_public_routes(client):
    paths = client.get("/api/openapi.json").json()["paths"]
    assert {f"{method} {path}" for path in paths for method in paths[path]} == {
        *(f"{routes()[path].method.lower()} /api/{path}" for path in PUBLIC),
        *("get /api/jobs", "get /api/jobs/{id}", "post /api/jobs/{id}/cancel"),
    }


def test_the_api_needs_no_web_framework():
    code = "from lexact.web._api import routes; import sys; routes(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "lexact.web._api.play" in loaded
    assert {"anyio", "fastapi", "pydantic", "starlette"}.isdisjoint(loaded)


@pytest.mark.parametrize(
    ("path", "body", "command"),
    [
        ("wordle/next", {"clues": CLUES}, "wordle next later:bgbbb spink:gbbbb"),
        (
            "wordle/next",
            {"clues": CLUES, "common": True, "tried": ["fuzzy"], "explain": True, "within": 4},
            "wordle next later:bgbbb spink:gbbbb --common --try fuzzy --explain --within 4",
        ),
        ("bee/solve", {"letters": "ladiptu", "all": True}, "bee solve ladiptu --all"),
        ("wordle/boards", {"clues": ["crane:bybbg/bbbyb"]}, "wordle boards crane:bybbg/bbbyb"),
        ("wordle/absurdle", {"words": ["agile"]}, "wordle absurdle agile"),
        ("wordle/find", {"pattern": ".ills", "common": True}, "wordle find .ills --common"),
        (
            "wordle/optimize",
            {"clues": CLUES[:1], "objective": "win-rate", "within": 3, "fixed": ["minus", "chomp"]},
            "wordle optimize later:bgbbb --objective win-rate --within 3 --fixed minus,chomp",
        ),
        ("bee/make", {"seed": 7.0}, "bee make --seed 7"),
        ("bee/best?top=3&without_letters=s", None, "bee best --top 3 --without s"),
        (
            "wordle/review",
            {"words": ["salet", "month"], "list": "original"},
            "wordle review salet month --list original",
        ),
        (
            "wordle/simulate",
            {"strategy": "frequency", "opener": "slice"},
            "wordle simulate --strategy frequency --opener slice",
        ),
        (
            "wordle/optimize",
            {"clues": ["crane:bbbbb"], "mode": "hard"},
            "wordle optimize crane:bbbbb --hard",
        ),
    ],
)
def test_a_route_gives_its_commands_json(client, lexact, until, path, body, command):
    reply = client.post(f"/api/{path}", json=body)
    result = until(client, reply)["result"] if reply.status_code == 202 else reply.json()
    expected = lexact(*command.split(), "--json").json
    assert {key: result[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("path", "body", "command"),
    [
        ("wordle/next", {"clues": ["title:byyyg"]}, "wordle next title:byyyg"),
        ("wordle/next", {"clues": ["qajaq:ggggy"]}, "wordle next qajaq:ggggy"),
        ("wordle/optimize", {"opener": "zzzzz"}, "wordle optimize --opener zzzzz"),
        ("wordle/review", {"words": ["cran"]}, "wordle review cran"),
        ("wordle/openers", {"after": ["x"]}, "wordle openers --after x"),
        ("bee/solve", {"letters": "aab"}, "bee solve aab"),
        ("bee/best?size=14", None, "bee best --size 14"),
        ("bee/best?with_letters=1", None, "bee best --with 1"),
    ],
)
def test_bad_input_gets_the_commands_message(client, lexact, path, body, command):
    reply = client.post(f"/api/{path}", json=body)
    assert reply.status_code == 422
    said = lexact(*command.split()).err.removeprefix("Error: ").strip()
    assert reply.json()["error"] == said.replace("--rules plain", "“Rules: plain”")


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (b"", "one JSON object"),
        (b"{", "one JSON object"),
        (b"[]", "one JSON object"),
        (b"\xff", "one JSON object"),
        pytest.param(b"[" * 100_000, "one JSON object", id="nested"),
        (b'{"mode": "gentle"}', "'mode'"),
        (b'{"top": NaN}', "'top'"),
        (b'{"list": "/etc/hostname"}', "'list'"),
        (b'{"clues": ["\\ud800"]}', "'clues'"),
        (b'{"answers": "words.txt"}', "No such option 'answers'"),
    ],
)
def test_malformed_bodies(client, body, said):
    headers = {"content-type": "application/json"}
    reply = client.post("/api/wordle/next", content=body, headers=headers)
    assert reply.status_code in (400, 422) and said in reply.json()["error"]


TEXT = st.text(max_size=30) | st.text("craneltipbyg: ßİ\0", max_size=12)


@settings(max_examples=60)
@given(TEXT, TEXT, st.booleans())
def test_no_text_is_a_server_error(client, one, other, made):
    for path, body in (
        ("wordle/next", {"clues": [one], "top": 0}),
        ("bee/hints", {"letters": one, "found": [other], "pasted": other, "made": made}),
        ("bee/hints", {"official": one}),
    ):
        assert client.post(f"/api/{path}", json=body).status_code in (200, 422)


def test_other_requests_do_not_wait_behind_searches(limited, monkeypatch):
    entered, release = threading.Semaphore(0), threading.Event()
    monkeypatch.setattr(
        wordle.Solver, "advise", lambda *_, **__: entered.release() or release.wait(100)
    )
    with limited() as client, ThreadPoolExecutor(4) as pool:
        searches = [pool.submit(client.post, "/api/wordle/next", json={}) for _ in range(4)]
        assert entered.acquire(timeout=60) and entered.acquire(timeout=60)
        assert client.post("/api/bee/solve", json={"letters": "ladiptu"}).status_code == 200
        assert not any(search.done() for search in searches)
        assert not entered.acquire(blocking=False)  # the others wait their turn
        release.set()
