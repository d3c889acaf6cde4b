"""The pages. Each is the tools' answer in HTML, so it has their access check and their trace."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

from jinja2 import Environment
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from testbed.formats.html.templating import templates_of
from testbed.model.errors import InputError, NotFoundError
from testbed.serving import guard, rest, web
from testbed.serving.pages.blocks import blocks
from testbed.store.tools import Tools

_DOOR, _HITS, _PEOPLE = "pages", 10, 200


def routes() -> list[Route]:
    return [
        Route("/", _search),
        Route("/search", _search),
        Route("/login", _login, methods=["GET", "POST"]),
        Route("/docs", lambda r: _page(r, "api", title="REST API", api=rest.openapi())),
        Route("/favicon.ico", lambda _: Response(status_code=204)),
        Route("/d/{id}", _document),
        Route("/d/{id}/file", lambda r: web.download(r, _DOOR, id=r.path_params["id"])),
        Route("/drive{path:path}", _folder),
        Route("/wiki{path:path}", _folder),
        Route("/web{path:path}", _web),
        Route("/mail", _mail),
        Route("/chat", _chat),
        Route("/chat/{channel}", _chat),
        Route("/people", _people),
        Route("/{team}/pl/{id}", _document),
    ]


def error(request: Request, status: int, message: str, headers: Mapping[str, str]) -> Response:
    response = (
        _page(request, "login", title="Sign in", wrong=False, after=request.scope["path"])
        if status == 401
        else _page(request, "error", title=f"Error {status}", message=message)
    )
    response.status_code = status
    response.headers.update(headers)
    return response


async def _login(request: Request) -> Response:
    form = dict(parse_qsl((await request.body()).decode(errors="replace")))
    after = form.get("after", "/")
    admitted = web.gate(request).find(form.get("password", ""), form.get("user", ""))
    if not admitted:
        page = _page(request, "login", title="Sign in", wrong=bool(form), after=after)
        page.status_code = 403 if form else 200
        return page
    response = RedirectResponse("/" + quote(after.lstrip("/")), 303)  # never to another site
    guard.remember(request, response, admitted)
    return response


def _search(request: Request) -> Response:
    query, offset = request.query_params.get("q", ""), _offset(request)
    filters = {
        name: request.query_params.get(name) for name in ("app", "person", "after", "before")
    }
    given: dict[str, Any] = {name: value for name, value in filters.items() if value}
    hits = _tools(request).search(query, _HITS, offset, **given) if query.strip() else None
    more = offset + _HITS if hits and len(hits) == _HITS else None
    return _page(request, "search", title=query or "Search", hits=hits, more=more)


def _document(request: Request) -> Response:
    found = _tools(request).fetch(request.path_params.get("id") or request.scope["path"])
    source, view = found.metadata["source"], web.caller(request).view
    if "path" in request.path_params and source != "web":
        raise NotFoundError("There is no such page on the web.")
    if source == "web":
        return HTMLResponse(view.original(view.document(found.id).entry), headers=web.INERT)
    linked = (
        found.metadata["parent"],
        found.metadata["replies_to"],
        *found.metadata["attachments"],
    )
    names = {one: view.document(one).entry for one in linked if one}
    shown = list(blocks(found.text, source))
    return _page(
        request,
        "document",
        title=found.title,
        app=found.metadata["app"],
        document=found,
        blocks=shown,
        names=names,
    )


def _folder(request: Request) -> Response:
    path = request.scope["path"].strip("/")
    listing = _tools(request).list_folder(path, offset=_offset(request))
    return _page(request, "folder", title=path.rpartition("/")[2], path=path, listing=listing)


def _web(request: Request) -> Response:
    """A page's address works here with /web/ in place of https://."""
    path = request.scope["path"].strip("/")
    if path.count("/") > 1:
        return _document(request)
    listing = _tools(request).list_web(
        request.path_params["path"].strip("/"), offset=_offset(request)
    )
    return _page(request, "folder", title=path.rpartition("/")[2], path=path, listing=listing)


def _mail(request: Request) -> Response:
    box = request.query_params.get("folder", "inbox")
    listing = _tools(request).list_mail(box, offset=_offset(request))
    return _page(request, "mail", title=box.title(), box=box, listing=listing)


def _chat(request: Request) -> Response:
    tools, channel = _tools(request), request.path_params.get("channel")
    listing = tools.read_channel(channel, offset=_offset(request)) if channel else None
    channels = (
        web.caller(request).view.folder("chat").subfolders if channel else tools.list_channels()
    )
    title = f"#{channel}" if channel else "Chat"
    return _page(request, "chat", title=title, channels=channels, listing=listing)


def _people(request: Request) -> Response:
    offset = _offset(request)
    people = _tools(request).list_people(request.query_params.get("name", ""), _PEOPLE, offset)
    more = offset + _PEOPLE if len(people) == _PEOPLE else None
    return _page(request, "people", title="People", people=people, more=more)


def _tools(request: Request) -> Tools:
    return web.tools(request, _DOOR)


def _offset(request: Request) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", offset := request.query_params.get("offset", "0")):
        raise InputError("'offset' must be a whole number.")
    return int(offset)


def _page(request: Request, template: str, **values: object) -> Response:
    admitted = request.scope.get("testbed.pass")
    shared = {
        "view": admitted and admitted.view,
        "app": request.scope["path"].split("/")[1] if "/" in request.scope["path"] else "",
        "root": request.scope["testbed.root"],  # links keep to their trial, whatever the cookie
        "asked": request.query_params,
        "from_offset": lambda offset: "?" + urlencode({**request.query_params, "offset": offset}),
    }
    html = _templates().get_template(f"{template}.html").render(shared | values)
    return HTMLResponse(html, headers=web.INERT)


@cache
def _templates() -> Environment:
    templates = templates_of("testbed.serving.pages")
    templates.filters["blocks"] = blocks
    return templates
