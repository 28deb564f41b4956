"""What every request passes before a route sees it: who sent it, and how large it is."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lexact.web._api import routes
from lexact.web._hosts import is_own
from lexact.web._problems import Problem, RefusedError
from lexact.web._replies import refuse

MAX_REQUEST, MAX_UPLOAD = 1_000_000, 20_000_000

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-cache",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, host: str) -> None:
        self.app, self.host = app, host
        self.uploads = {f"/api/{path}" for path, route in routes().items() if route.uploads}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        headers = Headers(scope=scope)
        try:
            self._check_sender(headers, scope["path"])
            limit = MAX_UPLOAD if scope["path"] in self.uploads else MAX_REQUEST
            unread = [await _read_body(headers, receive, limit)]
        except RefusedError as refusal:
            return await refuse(refusal.problem)(scope, receive, send_with_headers)

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        if unread[0]["type"] == "http.request":
            await self.app(scope, replay, send_with_headers)
        return None

    def _check_sender(self, headers: Headers, path: str) -> None:
        host = headers.get("host", "")
        if not is_own(host, self.host):
            message = "That is not this server's name. Use the address that it printed."
            raise RefusedError(Problem(message, status=421))
        origins = {origin.lower() for origin in headers.getlist("origin")}
        foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if origins - {f"http://{host.lower()}"} or (foreign and path != "/"):  # links may lead here
            message = "Requests from other sites are refused. Use Lexact's own page."
            raise RefusedError(Problem(message, status=403))


async def _read_body(headers: Headers, receive: Receive, limit: int) -> Message:
    """The whole body as one message. It is counted as it comes: chunks declare no length."""
    what = "upload" if limit == MAX_UPLOAD else "request"
    text = f"The {what} holds more than the limit of {limit // 10**6} MB. Use the command line."
    too_large = Problem(text, "LimitError", 413)
    declared = headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > limit:
        raise RefusedError(too_large)
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > limit:
            raise RefusedError(too_large)
        if not message.get("more_body"):
            return {"type": "http.request", "body": bytes(body)}
    return message
