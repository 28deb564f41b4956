"""The local web page and its JSON routes. Needs the extra `web`."""

from typing import TYPE_CHECKING

from lexact._calls.lazy import lazy_exports

__all__ = ["serve"]

if TYPE_CHECKING:
    from lexact.web._server import serve
else:
    __getattr__, __dir__ = lazy_exports(__name__, {"_server": "serve"})
