"""The process of one job.

It reads a pickled task from standard input, and writes lines of `KIND JSON`: any `progress`, then
one `result` or `error`. The end of its input, as when the server dies, cancels the task.
"""

import json
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from functools import partial

from lexact._results.serial import to_json
from lexact.errors import LexactError, LimitError
from lexact.web._api.route import Watch
from lexact.web._problems import problem_of


def out_of_memory(memory: int) -> LimitError:
    return LimitError(
        f"The job ran out of memory: its limit is {memory // 10**6:,} MB. Use the command line."
    )


def _restrain(memory: int) -> None:
    """Yield the processor to the server. Only Linux enforces the cap on memory."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends its jobs
    if sys.platform != "win32":
        import resource

        with suppress(OSError, ValueError):  # a lower cap is in force already
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
        with suppress(OSError):
            os.nice(5)


def _send(kind: str, value: object) -> None:
    try:
        sys.stdout.buffer.write(f"{kind} {json.dumps(to_json(value))}\n".encode())
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(0)  # nobody is listening


def main() -> None:
    memory = int(sys.argv[1])
    _restrain(memory)
    cancelled = threading.Event()

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        cancelled.set()

    try:
        task = pickle.load(sys.stdin.buffer)
        threading.Thread(target=watch, daemon=True).start()
        _send("result", task(Watch(partial(_send, "progress"), cancelled.is_set)))
        return
    except (EOFError, pickle.UnpicklingError):  # cancelled before it was read
        return
    except LexactError as error:
        problem = problem_of(error)
    except MemoryError:
        problem = problem_of(out_of_memory(memory))
    _send("error", problem)  # here the traceback, and the memory that it held, are gone


if __name__ == "__main__":
    main()
