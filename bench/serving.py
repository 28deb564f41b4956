"""A Lexact server of one's own, for the checks that need one."""

import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from http.client import HTTPConnection


@contextmanager
def serving(lexact: Sequence[object]) -> Iterator[HTTPConnection]:
    """Run `serve` on a free local port. Raises RuntimeError if it does not start."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    argv = [*map(str, lexact), "serve", "--no-browser", "--port", str(port)]
    with (
        subprocess.Popen(argv, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as server,
        closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection,
    ):
        try:
            deadline = time.monotonic() + 60
            while server.poll() is None and time.monotonic() < deadline:
                try:
                    connection.connect()
                    break
                except ConnectionRefusedError:
                    time.sleep(0.1)
            else:
                server.kill()
                raise RuntimeError(f"The server did not start: {server.communicate()[1].decode()}")
            yield connection
        finally:
            server.terminate()
