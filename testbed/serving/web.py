"""What the HTTP doors share: reading a request, and answering with a file or a refusal."""

import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from testbed.formats.media import media_type
from testbed.model.errors import (
    InputError,
    NotFoundError,
    RateLimitError,
    RefusedError,
    TestbedError,
    UnavailableError,
)
from testbed.model.world import Entry
from testbed.serving.gate import Gate, Pass
from testbed.store.tools import Door, Tools
from testbed.store.trace import listed

READ_ONLY = "This server is read-only."
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'"
INERT = {"Content-Security-Policy": _POLICY}
"""A document's HTML may run no script and load nothing."""

_STATUS: dict[type[Exception], int] = {
    NotFoundError: 404, InputError: 400, RateLimitError: 429, UnavailableError: 504,
    RefusedError: 403, TestbedError: 500,
}  # fmt: skip


def refusal(failure: Exception) -> tuple[int, str, Mapping[str, str]]:
    """The status, message and headers that tell a caller of a failure."""
    if isinstance(failure, HTTPException):
        return failure.status_code, failure.detail, failure.headers or {}
    status = next(code for kind, code in _STATUS.items() if isinstance(failure, kind))
    return status, str(failure), {"Retry-After": "1"} if status == 429 else {}


def gate(request: HTTPConnection) -> Gate:
    found: Gate = request.scope["testbed.gate"]
    return found


def caller(request: HTTPConnection) -> Pass:
    found: Pass = request.scope["testbed.pass"]
    return found


def site(request: HTTPConnection) -> str:
    """The server as this caller reaches it, which a container cannot know beforehand."""
    return f"{request.url.scheme}://{request.url.netloc}"


def tools(request: HTTPConnection, door: str, page: int | None = None) -> Tools:
    return caller(request).tools(Door(door, site(request), page))


async def json_body(request: Request) -> Any:
    try:
        return json.loads(await request.body() or b"{}")
    except (ValueError, RecursionError):
        raise HTTPException(400, "The request's body is not valid JSON.") from None


async def json_object(request: Request) -> dict[str, Any]:
    body = await json_body(request)
    if not isinstance(body, dict):
        raise HTTPException(400, "The request's body must be a JSON object.")
    return body


def download(request: Request, door: str, *, id: str | None = None, path: str = "") -> Response:
    """A document's original file, by its id or by its path."""
    view = caller(request).view
    with caller(request).trace.call(door, "download", {"id": id} if id else {"path": path}) as call:
        entry = view.document(id).entry if id else view.find(path)
        if not isinstance(entry, Entry):
            raise InputError(f"{path!r} is a folder. Download its files one by one.")
        content, call.result = view.original(entry), listed([entry], whole=request.method == "GET")
    shown = "inline" if entry.source in ("pdf", "wiki", "web") else "attachment"
    headers = {"Content-Disposition": f"{shown}; filename*=utf-8''{quote(entry.name)}"}
    inert = {} if entry.source == "pdf" else INERT  # the policy would block a browser's PDF viewer
    return Response(content, headers=headers | inert, media_type=media_type(entry.name))
