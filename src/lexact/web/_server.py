"""Listening on a port, and serving until Ctrl-C."""

import errno
import os
import socket
from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING

from lexact._io.files import reason
from lexact.errors import MissingExtraError, OptionError

if TYPE_CHECKING:
    import uvicorn

USUAL_HOST, USUAL_PORT = "127.0.0.1", 8642


def serve(
    host: str = USUAL_HOST,
    port: int = USUAL_PORT,
    *,
    ready: Callable[[str], object] | None = None,
) -> None:
    """Serve the page until interrupted. Port 0 is any free port; `ready` gets the page's address.

    There is no login: whoever can reach `host` can use the page.
    """
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise MissingExtraError(
            'The web page needs FastAPI and Uvicorn. In a clone of Lexact: pip install ".[web]"'
        )
    with listen(host, port) as listener:
        import uvicorn

        from lexact.web._app import create_app

        config = uvicorn.Config(
            create_app(host),
            log_level="error",
            server_header=False,
            proxy_headers=False,
            ws="none",
            timeout_graceful_shutdown=1,
        )
        if ready:
            ready(page_address(*listener.getsockname()[:2]))
        _run(uvicorn.Server(config), listener)


def _run(server: "uvicorn.Server", listener: socket.socket) -> None:
    """Uvicorn would log a traceback for each request that stopping cuts short."""
    import logging

    def while_serving(record: logging.LogRecord) -> bool:
        return not server.should_exit

    log = logging.getLogger("uvicorn.error")
    log.addFilter(while_serving)
    try:
        server.run([listener])
    finally:
        log.removeFilter(while_serving)


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65_535:
        raise OptionError(f"`port` must be 0 to 65535, not {port}.")
    if not host.strip():
        raise OptionError(f"`host` is empty. Give an address, such as {USUAL_HOST}.")
    # Naming the protocol is what makes asyncio send small replies at once (TCP_NODELAY).
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = None
    try:
        listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if os.name != "nt":  # there it would let two servers share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host.strip("[]"), port))
        listener.listen(128)
    except (OSError, TypeError, ValueError) as error:
        if listener:
            listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise OptionError(
                f"Port {port} is in use, perhaps by another Lexact server",
                "choose another `port`",
                "take any free one with `port=0`",
            ) from None
        raise OptionError(
            f"Cannot listen on {host!r}, port {port}: {reason(error)}", "check `host` and `port`"
        ) from None
    return listener


def page_address(bound: str, port: int) -> str:
    """A server on every address is opened by its loopback one."""
    host = {"0.0.0.0": USUAL_HOST, "::": "::1"}.get(bound, bound)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
