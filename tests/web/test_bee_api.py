from lexact import bee
from lexact.words._builtin import slurs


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
