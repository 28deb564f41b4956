import os

import pytest

from lexact._calls import threads as _threads
from lexact.errors import OptionError


def test_every_core_is_every_one_that_the_process_may_use(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(6)), raising=False)
    assert _threads.check_threads(None) == 6


@pytest.mark.parametrize("threads", [0, -1, _threads.MAX_THREADS + 1])
def test_threads_out_of_range_are_refused(threads):
    with pytest.raises(OptionError, match="`threads`"):
        _threads.check_threads(threads)
