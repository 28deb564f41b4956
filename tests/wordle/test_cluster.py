"""A real scheduler and workers on loopback, started as the guide shows."""

import gc
import json
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from lexact.errors import NetworkError
from lexact.wordle import load_lists, make_lists, optimize, rank

distributed = pytest.importorskip("distributed")

QUESTION = {"lists": "original", "clues": ["fuzzy:bbbbb", "vivid:bbbbb"], "top": 3}
LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def cluster(tmp_path, wait_for):
    with ExitStack() as stack:

        def start(*arguments):
            command = [sys.executable, "-m", "dask", *map(str, arguments), *LOCAL]
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path))
            stack.callback(process.kill)
            return process

        def add_workers(count):
            workers = [
                start("worker", address, "--no-nanny", "--nthreads", 1) for _ in range(count)
            ]
            with distributed.Client(address, set_as_default=False) as client:
                client.wait_for_workers(count, timeout=120)
            return workers

        file = tmp_path / "scheduler.json"
        scheduler = start("scheduler", "--port", 0, "--scheduler-file", file)
        wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        address = json.loads(file.read_text())["address"]
        yield SimpleNamespace(address=address, scheduler=scheduler, add_workers=add_workers)


def on_batch(monkeypatch, number, action):
    """Act when that batch's result arrives, while others are still out."""
    from lexact.wordle._contest.cluster import Cluster

    result, batches = Cluster._result, []

    def counted(self, task):
        batches.append(result(self, task))
        if len(batches) == number:
            action()
        return batches[-1]

    monkeypatch.setattr(Cluster, "_result", counted)
    return batches


def test_a_killed_worker_changes_nothing(cluster, monkeypatch):
    victim, _ = cluster.add_workers(2)
    batches = on_batch(monkeypatch, 5, victim.kill)
    assert optimize(**QUESTION, scheduler=cluster.address) == optimize(**QUESTION)
    assert victim.wait() != 0
    assert len(batches) > 10


def test_the_groups_of_one_opener_and_the_first_words_of_pairs_are_shared(cluster, monkeypatch):
    cluster.add_workers(1)
    batches = on_batch(monkeypatch, 0, None)
    question = {"lists": "original", "opener": "salet", "mode": "hard"}
    assert optimize(**question, scheduler=cluster.address) == optimize(**question)
    assert sum(len(findings) for findings, _ in batches) > 60
    batches.clear()
    pairs = {"lists": make_lists(load_lists("original").answers[::30]), "pair": True, "top": 5}
    assert optimize(**pairs, scheduler=cluster.address) == optimize(**pairs)
    assert len(batches) > 8


def test_a_lost_scheduler_is_reported_and_the_checkpoint_resumes(cluster, monkeypatch, tmp_path):
    cluster.add_workers(1)
    on_batch(monkeypatch, 3, cluster.scheduler.kill)
    with pytest.raises(NetworkError, match="is gone"):
        optimize(**QUESTION, scheduler=cluster.address, checkpoint=tmp_path / "file")
    assert optimize(**QUESTION, checkpoint=tmp_path / "file") == optimize(**QUESTION)


def test_a_scheduler_without_workers(cluster, monkeypatch):
    monkeypatch.setattr("lexact.wordle._contest.cluster._NO_WORKER_SECONDS", 0.2)
    with pytest.raises(NetworkError, match="dask worker"):
        optimize(**QUESTION, scheduler=cluster.address)


@pytest.mark.parametrize("accepts", [False, True])
def test_no_scheduler_gets_one_line(lexact, monkeypatch, accepts):
    monkeypatch.setattr("lexact.wordle._contest.cluster._CONNECT_SECONDS", 0.5)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if accepts:  # and never replies
            ours.listen()
        for address in f"127.0.0.1:{ours.getsockname()[1]}", "nonsense://", "":
            run = lexact("wordle", "optimize", "--scheduler", address)
            assert (run.code, run.err.count("\n")) == (2, 1)
            assert "dask scheduler" in run.err


@pytest.mark.parametrize("fault", ["refused", "nonsense", "lost"])
def test_a_failure_leaves_no_client_for_the_collector_to_close(request, monkeypatch, fault):
    monkeypatch.setattr("lexact.wordle._contest.cluster._CONNECT_SECONDS", 0.5)
    closers, close = [], distributed.Client.close

    def noted(client, **options):
        closers.append(threading.current_thread())
        return close(client, **options)

    with ExitStack() as stack:
        ours = stack.enter_context(socket.socket())
        ours.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{ours.getsockname()[1]}" if fault == "refused" else "nonsense://"
        if fault == "lost":
            cluster = request.getfixturevalue("cluster")
            cluster.add_workers(1)
            on_batch(monkeypatch, 1, cluster.scheduler.kill)
            address = cluster.address
        gc.collect()
        gc.disable()
        stack.callback(gc.enable)
        monkeypatch.setattr(distributed.Client, "close", noted)
        with pytest.raises(NetworkError):
            optimize(**QUESTION, scheduler=address)
        assert closers
        closers.clear()
        gc.collect()
        assert threading.current_thread() not in closers


def test_ranks_and_win_rates_spread_too(cluster, monkeypatch):
    cluster.add_workers(1)
    lists, batches = (
        make_lists(load_lists("original").answers[::15]),
        on_batch(monkeypatch, 0, None),
    )
    assert rank(lists, top=999, scheduler=cluster.address) == rank(lists, top=999)
    for_ranks, wins = len(batches), {"objective": "win-rate", "within": 3, "top": 3}
    assert optimize(lists, scheduler=cluster.address, **wins) == optimize(lists, **wins)
    assert len(batches) > for_ranks > 0
