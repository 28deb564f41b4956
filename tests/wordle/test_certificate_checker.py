"""The checker against false certificates. On small lists brute force knows what is true."""

from collections import Counter
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from lexact import wordle
from lexact._kernel import proof
from tests.wordle.certificate_reference import Game, crowded_lists
from tests.wordle.search_reference import random_clues

SAMPLE = (Path(__file__).parents[1] / "fixtures/certificate-v1.txt").read_text().splitlines()
SEEDS = range(15)


def check(lines, threads=1):
    """The line at fault and the reason, or None for a valid certificate."""
    data = lines if isinstance(lines, bytes) else "".join(f"{line}\n" for line in lines).encode()
    found = proof.check(BytesIO(data).read, threads, lambda *_: None)
    return found if isinstance(found, tuple) else None


@cache
def valid(seed):
    random = Random(seed)
    lists = crowded_lists(random, seed)
    opener = random.choice([None, None, random.choice(lists.guesses)])
    rules = random.choice([{"max_guesses": 12}, {"objective": "cost"}])
    with TemporaryDirectory() as folder:
        file = Path(folder, "proof")
        wordle.optimize(
            lists, random_clues(random, lists), opener=opener, certificate=file, **rules
        )
        return tuple(file.read_text("utf-8").splitlines())


def places(lines, *kinds):
    return [at for at, line in enumerate(lines) if line.startswith(kinds)]


def changed(lines, at, field, change):
    fields = lines[at].split(" ")
    fields[field] = str(change(fields[field]))
    return [*lines[:at], " ".join(fields), *lines[at + 1 :]]


def raised(lines, at, field=1):
    return changed(lines, at, field, lambda value: int(value) + 1)


@pytest.mark.parametrize("seed", SEEDS)
def test_not_even_every_true_lemma_gives_one_more_than_the_optimum(seed):
    game, random = Game(valid(seed)), Random(seed)
    head = [line for line in valid(seed) if not line.startswith(("lemma", "heavy", "end"))]
    lines = [*head, *game.every_true_lemma(), "end"]
    assert int(lines[1].split()[4]) == game.optimum()
    assert check(lines) is None
    assert check(raised(lines, 1, 4))[0] == 2
    lemmas = places(lines, "lemma")
    for at in random.sample(lemmas, min(len(lemmas), 30)):
        assert check(raised(lines, at))[0] == at + 1

    # False lemmas that back each other up fail at one of them, however many they are.
    forged, false = raised(lines, 1, 4), {2}
    for at in lemmas:
        forged = raised(forged, at)
        false.add(at + 1)
        if random.random() < 10 / len(lemmas) or at == lemmas[-1]:
            assert check(forged, threads=2)[0] in false


def mutants(lines, random):
    """Changes that keep the form, each with its name."""
    lemmas, words = places(lines, "lemma", "heavy"), places(lines, "word")
    at, play = random.choice(words), random.choice(places(lines, "play"))
    word = lines[at].split()[1]
    yield "claim raised", raised(lines, 1, 4)
    yield "cost lowered", changed(lines, 1, 3, lambda cost: int(cost) - 1)
    yield "claim widened", changed(lines, 1, 1, lambda _: "best")
    yield "opener renamed", changed(lines, 1, 2, lambda _: word)
    yield "play changed", changed(lines, play, 1, lambda _: word)
    yield "play dropped", [*lines[:play], *lines[play + 1 :]]
    yield "weight raised", raised(lines, words[0], 2)
    yield "word removed", [*lines[:at], *lines[at + 1 :]]
    known = {lines[at].split()[1] for at in words}
    letters = sorted(set("".join(known)))
    fresh = {"".join(random.choices(letters, k=len(word))) for _ in range(30)} - known
    added = [f"word {guess} 0" for guess in sorted(fresh)]
    yield "guesses added", [*lines[: words[-1] + 1], *added, *lines[words[-1] + 1 :]]
    for rule in places(lines, "cap", "penalty", "light"):
        yield "rule changed", changed(lines, rule, -1, lambda _: random.randint(1, 4))
    if lemmas:
        at = random.choice(lemmas)
        rest, lemma = [*lines[:at], *lines[at + 1 :]], lines[at]
        other = {"lemma": "heavy", "heavy": "lemma"}
        yield "lemma raised", raised(lines, at)
        yield "lemma dropped", rest
        yield "lemma moved", [*rest[:-1], lemma, "end"]
        yield "lemma for other words", changed(lines, at, 0, other.get)
        # The higher copy serves every guess that leaves its set whole, as does one of its clues.
        circle = " ".join(["", *lemma.split()[2:4]]).rstrip()
        yield "lemma made circular", [*lines[:-1], raised([lemma + circle], 0)[0], "end"]


def test_changed_certificates_get_the_verdict_of_a_second_checker():
    rejected = Counter()
    for seed in SEEDS:
        random = Random(seed)
        for name, lines in (mutant for _ in range(3) for mutant in mutants(valid(seed), random)):
            game, fault = Game(lines), check(lines)
            if fault and fault[1].startswith("a guess is not"):
                assert set(lines[fault[0] - 1].split()) & removed(seed, game)
            elif fault:
                assert fault[0] in game.faults() or not game.candidates, (seed, name)
            else:
                assert not game.faults(), (seed, name)
                assert int(lines[1].split()[4]) <= game.optimum()
                assert all(value <= game.least(words) for _, words, value in game.lemmas())
            rejected[name] += bool(fault)
    assert [name for name, count in rejected.items() if not count] == ["lemma moved"]


def removed(seed, game):
    return Game(valid(seed)).weights.keys() - game.weights.keys()


@pytest.mark.parametrize("number", [2**63 - 1, 2**63, 2**64 + 1, 10**400, -1, "1e3", "+1", "٣", ""])
def test_a_number_that_is_too_large_or_odd_is_rejected_at_its_line(number):
    numbers = [
        (at, field)
        for at, line in enumerate(SAMPLE)
        for field, text in enumerate(line.split())
        if text.isdigit()
    ]
    for at, field in numbers:
        assert check(changed(SAMPLE, at, field, lambda _: number))[0] == at + 1


def test_large_numbers_cannot_wrap_round():
    for at in places(SAMPLE, "lemma", "heavy", "word", "penalty"):
        field = 2 if SAMPLE[at].startswith("word") else 1
        for number in 2**32 + 1, 10**18 - 1:
            assert check(changed(SAMPLE, at, field, lambda _, n=number: n))[0] == at + 1


def test_a_file_cut_anywhere_is_rejected():
    data = "\n".join(SAMPLE).encode()
    assert check(data) is None
    for size in range(len(data)):
        assert check(data[:size]) == (data.count(b"\n", 0, size) + 1, "the file is cut short")


def words_of(words):
    return ["lexact-certificate 1", "claim best a 1 1", *(f"word {word} 1" for word in words)]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["lexact-certificate 2"], "newer"),
        (["lexact-certificate 1", "claim worst a 1 1"], "'best' or 'opener'"),
        (["x" * 20_000], "too long"),
        (words_of(["a", "b\0"]), "not plain text"),
        (words_of(["a", "a"]), "twice"),
        (words_of(["a", "bb"]), "differ in length"),
        (words_of([""]), "1 to 11"),
        (words_of(["a" * 12]), "1 to 11"),
        (words_of(map(chr, range(0x400, 0x441))), "64 letters"),
        (words_of(f"{number:05}" for number in range(65_536)), "65,535"),
        ([*words_of("a"), "word b 2"], "heavier"),
        ([*words_of("ab"), "clue a g"], "no answer"),
        ([*words_of("ab"), "clue a y"], "no answer"),
        ([*words_of("ab"), "clue a bb"], "b, y or g"),
        ([*words_of("ab"), "play a", "play b"], "already"),
        ([*words_of("ab"), "play a", "lemma 1 a"], "lacks its feedback"),
        ([*words_of("ab"), "play a", "word c 0"], "out of place"),
        ([*words_of(""), "play a"], "must come before"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_is_named(lines, reason):
    line, given = check([*lines, "end"])
    assert (line, reason in given) == (len(lines), True)


def test_nothing_may_follow_the_end():
    assert check([*SAMPLE, "lemma 1"]) == (len(SAMPLE), "more follows the end")


def test_damaged_bytes_never_crash_it_or_prove_too_much():
    random, accepted = Random(0), 0
    for _ in range(3000):
        data = bytearray("\n".join(valid(random.choice(SEEDS))).encode())
        for _ in range(random.choice([1, 1, 2, 8])):
            at, source = random.randrange(len(data)), random.randrange(len(data))
            piece = random.choice([random.randbytes(1), data[source : source + 9], b"", b"9"])
            data[at : at + random.randrange(3)] = piece
        if fault := check(bytes(data)):
            assert 1 <= fault[0] <= data.count(b"\n") + 1
        elif "\ufffd" not in (text := data.decode(errors="replace")):
            accepted += 1
            assert not Game(line.rstrip(" \r") for line in text.split("\n")).faults()
    assert accepted > 10
