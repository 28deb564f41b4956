import os

import pytest

from lexact._calls import threads as _threads
from lexact.errors import OptionError


@pytest.mark.parametrize(
    ("texts", "cores"),
    [
        (["max 100000\n"], 6),
        (["250000 100000\n"], 3),
        (["1000 100000\n"], 1),
        (["900000 100000\n"], 6),
        (["-1\n", "100000\n"], 6),
        (["200000\n", "100000\n"], 2),
        ([None], 6),
    ],
)
def test_cores_honour_affinity_and_a_quota(monkeypatch, tmp_path, texts, cores):
    files = [tmp_path / str(index) for index in range(len(texts))]
    for file, text in zip(files, texts, strict=True):
        if text:
            file.write_text(text)
    monkeypatch.setattr(_threads, "_QUOTA_FILES", [files])
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(6)), raising=False)
    assert _threads.check_threads(None) == cores


@pytest.mark.parametrize("threads", [0, -1, _threads.MAX_THREADS + 1])
def test_threads_out_of_range_are_refused(threads):
    with pytest.raises(OptionError, match="`threads`"):
        _threads.check_threads(threads)
