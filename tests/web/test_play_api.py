import json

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
