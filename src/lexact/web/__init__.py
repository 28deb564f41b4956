"""The local web page and its JSON routes. Needs the extra `web`."""

from lexact.web._server import serve

__all__ = ["serve"]
