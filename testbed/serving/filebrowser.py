"""The drive through FileBrowser's API."""

from datetime import UTC
from pathlib import PurePosixPath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from testbed.model.world import Entry
from testbed.serving import web
from testbed.store.trace import listed
from testbed.store.view import Folder, View

_DOOR = "filebrowser"


def routes() -> list[Route]:
    return [
        Route("/api/login", _login, methods=["POST"]),
        Route("/api/renew", lambda r: PlainTextResponse(web.caller(r).password), methods=["POST"]),
        Route("/api/resources{path:path}", _resources),
        Route("/api/raw{path:path}", lambda r: web.download(r, _DOOR, path=_path(r))),
    ]


async def _login(request: Request) -> Response:
    given = await web.json_object(request)
    admitted = web.gate(request).find(str(given.get("password")), str(given.get("username")))
    if not admitted:
        raise HTTPException(403, "Wrong user name or password.")
    return PlainTextResponse(admitted.password)


def _resources(request: Request) -> Response:
    view, path = web.caller(request).view, _path(request)
    with web.caller(request).trace.call(_DOOR, "list_folder", {"path": path}) as call:
        found = view.find(path)
        call.result = listed([found] if isinstance(found, Entry) else found.by_name)
    if isinstance(found, Entry):
        return JSONResponse(_item(view, found))
    inside: list[Folder | Entry] = [*found.subfolders, *found.by_name]
    listing = {
        "items": [_item(view, one) for one in inside],
        "numDirs": len(found.folders),
        "numFiles": len(found.files),
        "sorting": {"by": "name", "asc": True},
    }
    return JSONResponse(_item(view, found) | listing)


def _path(request: Request) -> str:
    return f"drive/{request.path_params['path'].lstrip('/')}"


def _item(view: View, found: Folder | Entry) -> dict[str, object]:
    path = PurePosixPath(found.path.removeprefix("drive") or "/")
    changed = found.date if isinstance(found, Entry) else found.changed
    return {
        "path": str(path),
        "name": path.name,
        "size": view.size(found) if isinstance(found, Entry) else 0,
        "extension": path.suffix if isinstance(found, Entry) else "",
        "modified": changed.replace(tzinfo=UTC).isoformat(),
        "isDir": isinstance(found, Folder),
        "isSymlink": False,
        "type": ("pdf" if found.source == "pdf" else "blob") if isinstance(found, Entry) else "",
    }
