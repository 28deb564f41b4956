"""The routes give what the commands give, and refuse what they refuse."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexact import bee, wordle
from lexact.web._outline import outline
from lexact.words._builtin import slurs

CLUES = ["later:bgbbb", "spink:gbbbb"]


def test_the_routes_are_these(client):
    paths = client.get("/api/openapi.json").json()["paths"]
    assert {f"{method} {path}" for path in paths for method in paths[path]} == {
        *(f"post /api/wordle/{name}" for name in ("next", "review", "openers", "simulate")),
        *("post /api/wordle/optimize", "post /api/wordle/verify", "get /api/wordle/letters"),
        *(f"post /api/bee/{name}" for name in ("solve", "hints", "make", "best")),
        *("get /api/jobs", "get /api/jobs/{id}", "post /api/jobs/{id}/cancel"),
    }


@pytest.mark.parametrize(
    ("path", "body", "command"),
    [
        ("wordle/next", {"clues": CLUES}, "wordle next later:bgbbb spink:gbbbb"),
        ("bee/solve", {"letters": "ladiptu", "all": True}, "bee solve ladiptu --all"),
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
    assert reply.json()["error"] == lexact(*command.split()).err.removeprefix("Error: ").strip()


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
    monkeypatch.setattr(wordle, "advise", lambda **_: entered.release() or release.wait(100))
    with limited() as client, ThreadPoolExecutor(4) as pool:
        searches = [pool.submit(client.post, "/api/wordle/next", json={}) for _ in range(4)]
        assert entered.acquire(timeout=60) and entered.acquire(timeout=60)
        assert client.post("/api/bee/solve", json={"letters": "ladiptu"}).status_code == 200
        assert not any(search.done() for search in searches)
        assert not entered.acquire(blocking=False)  # the others wait their turn
        release.set()


def test_a_wrong_tile_comes_with_its_correction(client):
    problem = client.post("/api/wordle/next", json={"clues": ["title:byyyg"]}).json()
    clue = {"guess": "title", "feedback": "yybyg"}
    assert problem["corrections"] == [{"index": 0, "tiles": [0, 2], "clue": clue}]


def test_the_opener_table_agrees_with_each_ranking(client, until):
    question = {"list": "original", "common": True}
    table = until(client, client.post("/api/wordle/openers", json=question))["result"]
    for by in get_args(wordle.Measure):
        scores = dict(zip(table["words"], table["scores"][by], strict=True))
        for row in wordle.rank_openers("original", by=by, common=True, top=20).ranking:
            assert scores[row.word] == row.score


def test_official_hints_and_pasted_words(client, official):
    question = {"official": official, "found": ["dial"], "pasted": "Words\nPLAUDIT, dial; tap"}
    hints = client.post("/api/bee/hints", json=question).json()
    assert (hints["words"], hints["points"], hints["standing"]["score"]) == (45, 150, 15)
    assert [r["reason"] for r in hints["standing"]["refused"]] == ["already found", "too short"]


def test_a_made_puzzle_never_requires_a_slur(limited):
    """The built-in tiers have none, but a learned puzzle may."""
    hives = (puzzle.hive for puzzle in bee.make_puzzles(count=200, seed=1).puzzles)
    hive, slur = next(
        (hive, word)
        for hive in hives
        for word in sorted(slurs())
        if bee.Rules().objection(word, hive) is None
    )
    answers = [answer.word for answer in bee.solve(hive).words]
    bee.learn([bee.Puzzle(hive.center, hive.outer, (*answers, slur))])
    question = {"letters": hive.center + hive.outer, "found": answers}
    with limited() as client:
        for made, left in ((False, 1), (True, 0)):
            hints = client.post("/api/bee/hints", json={**question, "made": made}).json()
            assert hints["words"] == left


def test_an_uploaded_list(client, until):
    data = "Words\r\nañadir\r\nañada\r\nPedro\r\ndaña\r\n".encode("utf-16")
    best = until(client, client.post("/api/bee/best?size=5&name=es.txt", content=data))["result"]
    assert (best["list"], best["hives"][0]["letters"]) == ("es.txt", "adirñ")
    assert "Keep capitalized words" in best["notice"]


def test_an_empty_upload_is_not_the_built_in_list(client):
    assert "holds no words" in client.post("/api/bee/best?name=empty.txt").json()["error"]


def test_each_download_verifies(client, until):
    game = {"clues": ["crane:bbbbb"], "list": "original"}
    optimum = until(client, client.post("/api/wordle/optimize", json=game))["result"]
    for format in ("json", "selby", "games"):
        started = client.post("/api/wordle/verify", params=game, content=optimum["files"][format])
        verdict = until(client, started)["result"]
        assert (verdict["valid"], verdict["total"]) == (True, 735)
        assert verdict["outline"] == optimum["outline"]


@pytest.mark.parametrize("lists", ["original", "nyt"])
def test_an_outline_has_the_checkers_figures_at_every_child(lists):
    tree = wordle.optimize(lists, ["later:bgbbb"], threads=1, max_guesses=None).tree
    for tiles, shown in outline(tree).children.items():
        clues = (*tree.clues, wordle.Clue(tree.root.guess, tiles))
        below = wordle.verify(
            wordle.Tree(tree.root.children[tiles], tree.lists, "easy", None, clues)
        )
        assert (shown.answers, shown.worst) == (below.answers, below.worst)
        assert shown.average == pytest.approx(below.average)


def test_an_outline_claims_no_figures_for_a_tree_with_gaps():
    shown = outline(wordle.Tree(wordle.Node("crane"), wordle.load_lists("original")))
    assert (shown.average, shown.worst, shown.children["bbbbb"].guess) == (None, None, None)


def test_damaged_data_is_reported_and_kept(limited, home):

    wordle.import_history(wordle.parse_history("2022-02-15,aroma"))
    [stored] = home.rglob("*history*.json")
    with limited() as client:
        question = {"clues": CLUES, "top": 0}
        assert client.post("/api/wordle/next", json=question).json()["history"] == 1
        stored.write_text(json.dumps([]))
        assert client.post("/api/wordle/next", json=question).status_code == 409
    assert stored.read_text() == "[]"
