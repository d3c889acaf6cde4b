"""All the HTTP doors as one application, on one port."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import anyio
from mcp.server.streamable_http_manager import StreamableHTTPASGIApp
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from testbed.model.errors import InputError, TestbedError
from testbed.serving import admin, filebrowser, mcp, rest, web, webdav
from testbed.serving.gate import Gate
from testbed.serving.guard import Guard
from testbed.serving.mattermost import api as mattermost
from testbed.serving.pages import site

MAX_BODY = 1_000_000
_THREADS = 256
"""A call that is made to time out holds a thread, and must not hold up other trials."""
_DOORS = {
    "/v1/": "rest", mattermost.PREFIX: "mattermost", "/api/": "filebrowser", "/mcp": "mcp",
    "/remote.php": "webdav", "/ocs/": "webdav",
}  # fmt: skip
_FOR_PROGRAMS = (*_DOORS, "/admin/", "/.well-known/")


def application(gate: Gate, imap_port: int) -> ASGIApp:
    sessions = mcp.over_http()

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        anyio.to_thread.current_default_thread_limiter().total_tokens = _THREADS
        async with sessions.run():
            yield

    app = Starlette(
        routes=[
            # Some clients add /mcp to whatever address they are given.
            *(Route(path, StreamableHTTPASGIApp(sessions)) for path in ("/mcp", "/mcp/mcp")),
            Route("/health", lambda _: JSONResponse({"status": "ok"})),
            *rest.routes(),
            *mattermost.routes(),
            *filebrowser.routes(),
            *webdav.routes(),
            *admin.routes(imap_port),
            *site.routes(),
        ],
        exception_handlers={
            TestbedError: _refuse,
            OSError: lambda request, _: _refuse(request, TestbedError("The world cannot be read.")),
            HTTPException: _turn_away,
            ClientDisconnect: lambda _request, _failure: Response(status_code=400),
        },
        lifespan=lifespan,
    )
    return Guard(RequestBodyLimitMiddleware(app, MAX_BODY), gate, _refuse)


def _turn_away(request: Request, failure: Exception) -> Response:
    """For a request that reached no tool. It is still a call that the agent tried."""
    (status, message, headers), path = web.refusal(failure), request.scope["path"]
    if status == 413:
        message = f"A request holds at most {MAX_BODY:,} bytes."
    elif status in (404, 405):
        message = f"There is no call {request.method} {path[:200]}. {web.READ_ONLY}"
    admitted = request.scope["testbed.pass"]
    if admitted and not path.startswith("/.well-known/"):
        door = next((name for start, name in _DOORS.items() if path.startswith(start)), "pages")
        with suppress(TestbedError), admitted.trace.call(door, request.method, {"path": path}):
            raise InputError(message)
    return _refuse(request, HTTPException(status, message, headers))


def _refuse(request: Request, failure: Exception) -> Response:
    """In the form that the door's own clients read."""
    (status, message, headers), path = web.refusal(failure), request.scope["path"]
    if path.startswith(mattermost.PREFIX):
        return JSONResponse(mattermost.error(status, message), status, headers)
    if path.startswith(_FOR_PROGRAMS):
        return JSONResponse({"error": message}, status, headers)
    return site.error(request, status, message, headers)
