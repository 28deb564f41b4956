import json

import pytest

from lexact import wordle

CLUES = ["later:bgbbb", "spink:gbbbb"]


def test_a_wrong_tile_comes_with_its_correction(client):
    problem = client.post("/api/wordle/next", json={"clues": ["title:byyyg"]}).json()
    clue = {"guess": "title", "feedback": "yybyg"}
    assert problem["corrections"][0] == {"index": 0, "tiles": [0, 2], "clue": clue}


def test_damaged_data_is_reported_and_kept(limited, home):

    wordle.import_history(wordle.parse_history("2022-02-15,aroma"))
    [stored] = home.rglob("*history.json")
    with limited() as client:
        question = {"clues": CLUES, "top": 0}
        assert client.post("/api/wordle/next", json=question).json()["history"] == 1
        stored.write_text(json.dumps([]))
        assert client.post("/api/wordle/next", json=question).status_code == 409
    assert stored.read_text() == "[]"


@pytest.mark.parametrize(
    ("path", "data", "said"),
    [
        ("bee/best?name=a", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81", "a is a picture: choose a file"),
        ("stored/import?kind=answers", b"\xff\xd8\xff\xe0\0\x10JFIF\0\x81", "is a picture"),
        ("stored/import?kind=puzzles", b"2022-02-15 aroma", "under “Past Wordle answers”"),
        ("stored/import?kind=answers", b"2024-05-06 ladiptu\nplaudit", "under “Past Bee puzzles”"),
    ],
)
def test_the_wrong_kind_of_file_is_named(client, until, path, data, said):
    reply = client.post(f"/api/{path}", content=data)
    problem = until(client, reply)["problem"] if reply.status_code == 202 else reply.json()
    assert said in problem["error"]


def test_a_clearing_takes_only_what_was_shown_and_an_undo_only_its_own_change(limited):
    def post(path, **question):
        return client.post(f"/api/stored/{path}", json={"kind": "answers", **question}).json()

    with limited() as client:
        first, second = (
            client.post("/api/stored/import?kind=answers", content=day).json()
            for day in ("2022-02-15,aroma", "2022-02-16,caulk")
        )
        assert "Nothing was cleared" in post("clear", shown=1)["error"]
        assert "Nothing was undone" in post("undo", id=first["change"]["id"])["error"]
        assert post("undo", id=second["change"]["id"])["count"] == 1


def test_saved_games_move_by_their_export(limited):
    wordle.save_game(wordle.review(["salet", "month"], "original"), practice=True)
    saved = wordle.load_games()
    with limited() as client:
        text = client.get("/api/stored/export?kind=games").json()["text"]
        wordle.clear_games()
        files = text, text, text[:-20], text.replace("true", '"yes"'), "[]"
        replies = [client.post("/api/stored/import?kind=games", content=f).json() for f in files]
    assert [reply["added"] for reply in replies[:2]] == [1, 0]
    assert all("no export of saved games" in reply["error"] for reply in replies[2:])
    assert wordle.load_games() == saved
