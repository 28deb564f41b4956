import pytest

from lexact import bee
from lexact.words._builtin import slurs
from tests.web.bee_day import ANSWERS, FOUND


def ask(client, path, **question):
    return client.post(f"/api/bee/{path}", json=question).json()


@pytest.mark.parametrize("hints_first", [False, True])
def test_pasted_words_count_in_either_order(client, official, hints_first):
    game = {"letters": "ladiptu", "accepted": True}
    entered = ask(client, "enter", **game, official=official if hints_first else None, pasted=FOUND)
    hints = ask(client, "hints", **game, official=official, found=entered["added"])
    assert (len(entered["added"]), entered["points"], entered["doubtful"]) == (10, 39, [])
    assert (hints["standing"]["score"], hints["words"]) == (39, 37)


def test_a_typed_word_is_not_believed_until_it_is_pasted(client):
    game = {"letters": "ladiptu", "accepted": True, "found": ["alit"], "skip": ["dial"]}
    typed = ask(client, "enter", **game, typed="alit palp dial tall tall pat")
    assert typed["added"] == ["tall"]
    assert sorted((refusal["word"], refusal["reason"]) for refusal in typed["refused"]) == [
        *(("alit", "already found"), ("dial", "not in word list"), ("palp", "not in word list")),
        *(("pat", "too short"), ("tall", "already found")),
    ]
    assert ask(client, "enter", **game, pasted="palp dial")["added"] == ["palp", "dial"]


def test_a_typo_gives_way(client, official):
    game = {"letters": "ladiptu", "accepted": True, "official": official}
    assert ask(client, "enter", **game, typed="pluadit")["doubtful"] == ["pluadit"]
    real = ask(client, "enter", **game, found=["pluadit"], typed="plaudit")
    assert (real["added"], real["displaced"], real["refused"]) == (["plaudit"], ["pluadit"], [])


def test_learning_and_replaying(limited, official):
    day = {"letters": "ladiptu", "date": "2022-01-19"}
    with limited() as client:
        short = ask(client, "learn", **day, answers=FOUND, official=official)
        assert "count 47 answers, and the paste has 10" in short["error"]
        assert "No puzzle of 2022-01-19" in ask(client, "hints", **day)["error"]
        lessons = [ask(client, "learn", **day, answers=ANSWERS) for _ in range(2)]
        assert [bool(lesson["change"]) for lesson in lessons] == [True, False]
        other = {"letters": "gacinot", "date": "2022-01-20"}
        ask(client, "learn", **other, answers="cogitating cogitation", sure=True)
        assert ask(client, "days")["days"] == [other, day]
        assert [ask(client, "hints", **game)["words"] for game in (day, other)] == [47, 2]


def test_official_hints_and_pasted_words(client, official):
    question = {"official": official, "found": ["dial"], "pasted": "Words\nPLAUDIT, dial; tap"}
    hints = client.post("/api/bee/hints", json=question).json()
    assert (hints["words"], hints["points"], hints["standing"]["score"]) == (45, 150, 15)
    assert [r["reason"] for r in hints["standing"]["refused"]] == ["already found", "too short"]


def test_hints_of_another_puzzle_get_a_way_out_that_the_page_has(client, official):
    refused = ask(client, "hints", letters="aldiptu", official=official)["error"]
    assert refused.endswith("center a: paste this puzzle's hints.")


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


def test_an_upload_names_its_control_for_the_encoding(client, until):
    data, path = "слово\nволос\nосло\n".encode("cp1251") * 9, "/api/bee/words?letters=слов"
    refused = client.post(path, content=data).json()
    assert "“Encoding: cp1251”" in refused["error"]
    job = until(client, client.post(f"{path}&encoding=cp1251", content=data))
    assert job["result"]["answers"] == ["волос", "осло", "слово"]
