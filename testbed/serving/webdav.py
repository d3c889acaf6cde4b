"""The drive over WebDAV, at Nextcloud's addresses, on WsgiDAV."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from io import BytesIO
from typing import Any
from urllib.parse import quote

from a2wsgi import WSGIMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from wsgidav.dav_provider import DAVCollection, DAVNonCollection, DAVProvider
from wsgidav.error_printer import ErrorPrinter
from wsgidav.request_resolver import RequestResolver
from wsgidav.wsgidav_app import WsgiDAVApp

from testbed.formats.media import media_type
from testbed.model.errors import InputError, NotFoundError, RefusedError, TestbedError
from testbed.model.world import Entry
from testbed.serving import web
from testbed.serving.gate import Pass
from testbed.store.trace import listed
from testbed.store.view import Folder

_Environ = dict[str, Any]
_ROOT = re.compile(r"/(?:dav/files/([^/]+)|webdav)(?=/|$)")
_TOOLS = {"PROPFIND": "list_folder", "GET": "download", "HEAD": "stat", "OPTIONS": "options"}
_THREADS = 256


def routes() -> list[BaseRoute]:
    dav = WsgiDAVApp({
        "provider_mapping": {"/": _Drive()},
        "middleware_stack": [ErrorPrinter, RequestResolver],
        "http_authenticator": {"accept_basic": False},  # the guard has done that
        "lock_storage": None,
        "verbose": 0,
        "logging": {"enable": False},
        "suppress_version_info": True,
    })  # fmt: skip

    def app(environ: Any, start: Any) -> Iterable[bytes]:
        """Nothing is sent until the call is in the trace."""
        head: list[Any] = []
        try:
            body = _traced(dav, environ, head)
        except TestbedError as failure:
            status, message, headers = web.refusal(failure)
            body = [message.encode()]
            line = head[0] if head else f"{status} Refused"
            head = [line, [("Content-Type", "text/plain; charset=utf-8"), *headers.items()]]
        start(*head)
        return body

    return [
        Route("/status.php", lambda _: JSONResponse({"installed": True, "maintenance": False})),
        Route("/ocs/v{version:int}.php/apps/files_sharing/api/v1/shares", _no_shares),
        Mount("/remote.php", WSGIMiddleware(app, workers=_THREADS)),  # type: ignore[arg-type]
    ]


def _traced(
    dav: Callable[..., Iterable[bytes]], environ: _Environ, head: list[Any]
) -> Iterable[bytes]:
    admitted: Pass = environ["asgi.scope"]["testbed.pass"]
    method, asked = (
        environ["REQUEST_METHOD"],
        environ["PATH_INFO"].encode("latin-1").decode(errors="replace"),
    )
    root = _ROOT.match(asked)
    inside = asked[root.end() :] if root else asked
    path = f"drive/{inside.strip('/')}"
    with admitted.trace.call("webdav", _TOOLS.get(method, str(method)), {"path": path}) as call:
        if method not in _TOOLS:
            raise RefusedError(web.READ_ONLY)
        if not root or (root[1] and not admitted.belongs_to(root[1])):
            raise NotFoundError(
                f"Your files are at /remote.php/dav/files/{admitted.view.user.username}/."
            )
        found = admitted.view.find(path)
        if method in ("GET", "HEAD") and not isinstance(found, Entry):  # how clients probe a folder
            head.extend(("200 OK", [("Content-Length", "0")]))
            call.result = []
            return []
        # As in Nextcloud, a listing never goes deeper than one level.
        depth = "0" if environ.get("HTTP_DEPTH") == "0" or method != "PROPFIND" else "1"
        shown = [found] if isinstance(found, Entry) else found.by_name if depth == "1" else []
        environ |= {
            "PATH_INFO": (inside or "/").encode().decode("latin-1"),
            "HTTP_DEPTH": depth,
            "testbed.root": environ["asgi.scope"]["testbed.root"] + quote(f"/remote.php{root[0]}"),
            "testbed.view": admitted.view,
            "wsgidav.auth.user_name": admitted.view.user.username,
        }
        body = list(dav(environ, lambda *started: head.extend(started[:2])))
        if int(head[0][:3]) >= 400:
            raise InputError(head[0])
        whole = (
            method == "GET"
            and isinstance(found, Entry)
            and sum(map(len, body)) == admitted.view.size(found)
        )
        call.result = listed(shown, whole)
        return body


def _no_shares(request: Request) -> Response:
    with web.caller(request).trace.call("webdav", "list_shares", {}) as call:
        call.result = []
    if request.query_params.get("format") == "json" or "json" in request.headers.get("accept", ""):
        meta = {"status": "ok", "statuscode": 200, "message": "OK"}
        return JSONResponse({"ocs": {"meta": meta, "data": []}})
    told = "<status>ok</status><statuscode>200</statuscode><message>OK</message>"
    return Response(
        f'<?xml version="1.0"?><ocs><meta>{told}</meta><data/></ocs>', media_type="application/xml"
    )


class _Drive(DAVProvider):  # type: ignore[misc]
    def is_readonly(self) -> bool:
        return True

    def get_resource_inst(self, path: str, environ: _Environ) -> "_File | _Folder | None":
        try:
            found = environ["testbed.view"].find(f"drive/{path}")
        except NotFoundError:
            return None
        return (
            _File(path, environ, found)
            if isinstance(found, Entry)
            else _Folder(path, environ, found)
        )


class _Resource:
    environ: _Environ
    changed: datetime
    get_ref_url: Callable[[], str]

    def get_href(self) -> str:
        """The root has the user's name in it, and WsgiDAV knows only a fixed one."""
        return f"{self.environ['testbed.root']}{self.get_ref_url()}"

    def get_last_modified(self) -> float:
        return self.changed.replace(tzinfo=UTC).timestamp()

    get_creation_date = get_last_modified


class _Folder(_Resource, DAVCollection):  # type: ignore[misc]
    def __init__(self, path: str, environ: _Environ, folder: Folder) -> None:
        DAVCollection.__init__(self, path, environ)
        self._folder, self.changed = folder, folder.changed

    def get_member_names(self) -> list[str]:
        return [one.name for one in self._folder.subfolders] + [
            one.name for one in self._folder.by_name
        ]


class _File(_Resource, DAVNonCollection):  # type: ignore[misc]
    def __init__(self, path: str, environ: _Environ, entry: Entry) -> None:
        DAVNonCollection.__init__(self, path, environ)
        self._entry, self.changed = entry, entry.date

    def get_content(self) -> BytesIO:
        return BytesIO(self.environ["testbed.view"].original(self._entry))

    def get_content_length(self) -> int:
        return int(self.environ["testbed.view"].size(self._entry))

    def get_content_type(self) -> str:
        return media_type(self._entry.name)

    def get_etag(self) -> str:
        return self._entry.id

    def support_etag(self) -> bool:
        return True

    def support_ranges(self) -> bool:
        return True
