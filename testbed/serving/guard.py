"""The check in front of every HTTP door. What is not listed as open needs a trial's password."""

import re
from base64 import b64decode
from collections.abc import Callable
from urllib.parse import quote

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from testbed.serving import web
from testbed.serving.gate import Gate, Pass

_OPEN = {
    "/health", "/status.php", "/openapi.json", "/docs", "/login", "/api/login",
    "/api/v4/system/ping", "/api/v4/users/login", "/favicon.ico",
}  # fmt: skip
"""These hold nothing of the company."""
_NAMED_TRIAL = re.compile(r"/t/([^/]+)(.*)", re.DOTALL)
_CHALLENGE = {"WWW-Authenticate": 'Basic realm="testbed", charset="UTF-8"'}
_EVERY_REPLY = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def cookie_name(request: Request) -> str:
    """A browser shares a host's cookies among its ports."""
    return f"testbed-{request.url.port or 80}"


def remember(request: Request, response: Response, admitted: Pass) -> None:
    response.set_cookie(cookie_name(request), admitted.password, httponly=True, samesite="lax")


class Guard:
    def __init__(
        self, app: ASGIApp, gate: Gate, refuse: Callable[[Request, Exception], Response]
    ) -> None:
        self._app, self._gate, self._refuse = app, gate, refuse

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        # Some clients can send no header, so the path may carry the password.
        named = _NAMED_TRIAL.fullmatch(scope["path"])
        path = (named[2] if named else scope["path"]).rstrip("/") or "/"
        scope = {**scope, "path": path, "testbed.root": f"/t/{quote(named[1])}" if named else ""}
        request, extra = Request(scope), Response(headers=_EVERY_REPLY)
        del extra.headers["content-length"]

        async def reply(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).raw.extend(extra.raw_headers)
            await send(message)

        try:
            secret, user = (named[1], None) if named else _credential(request)
            admitted = self._gate.find(secret, user)
            scope |= {"testbed.gate": self._gate, "testbed.pass": admitted}
            web.site(request)
        except ValueError:
            unreadable = HTTPException(400, "The Host or Authorization header is malformed.")
            return await self._refuse(request, unreadable)(scope, receive, reply)
        if scope["path"].startswith("/admin/"):
            allowed, needed = self._gate.is_admin(secret), "the admin token"
        else:
            allowed, needed = (
                bool(admitted) or scope["path"] in _OPEN,
                "a trial's user and password",
            )
        if not allowed:
            # A challenge would keep a headless browser from showing the sign-in form.
            browsing = (
                "text/html" in request.headers.get("accept", "")
                and "sec-fetch-mode" in request.headers
            )
            denied = HTTPException(
                401, f"This call needs {needed}.", None if browsing else _CHALLENGE
            )
            return await self._refuse(request, denied)(scope, receive, reply)
        if named and admitted and request.method == "GET":
            remember(request, extra, admitted)
        return await self._app(scope, receive, reply)


def _credential(request: Request) -> tuple[str, str | None]:
    """The secret, and the user if the scheme names one."""
    scheme, _, value = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "basic":
        user, _, password = b64decode(value).decode().partition(":")
        return password, user
    sent = value.strip() or request.headers.get("x-auth")
    return sent or request.cookies.get(cookie_name(request), ""), None
