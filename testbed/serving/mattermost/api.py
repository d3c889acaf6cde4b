"""The routes under /api/v4. Each function's parameters come from the path, query or body."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Annotated, Any, TypeVar

from pydantic import Field
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from testbed.model.document import milliseconds
from testbed.serving import web
from testbed.serving.mattermost import search
from testbed.serving.mattermost.workspace import Json, Workspace, messages
from testbed.store.signature import Signature
from testbed.store.tools import Offset, Words

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., object])
PerPage = Annotated[int, Field(ge=0, le=10_000)]

PREFIX = "/api/v4"
_MOST_PER_PAGE, _MOST_SINCE = 200, 1000
_CALLS: list[tuple[str, str, Signature]] = []


def routes() -> list[Route]:
    def fine(_request: Request) -> Response:
        return JSONResponse({"status": "OK"})

    return [
        Route(f"{PREFIX}/system/ping", fine),
        Route(f"{PREFIX}/users/login", _login, methods=["POST"]),
        Route(f"{PREFIX}/users/logout", fine, methods=["POST"]),
        *(Route(PREFIX + path, _endpoint(call), methods=[method]) for method, path, call in _CALLS),
    ]


def error(status: int, message: str) -> Json:
    return {
        "id": "api.error",
        "message": message,
        "detailed_error": "",
        "request_id": "",
        "status_code": status,
    }


async def _login(request: Request) -> Response:
    given = await web.json_object(request)
    admitted = web.gate(request).find(str(given.get("password")), str(given.get("login_id")))
    if not admitted:
        raise HTTPException(401, "Enter a valid email or username and password.")
    return JSONResponse(Workspace(admitted.view).user("me"), headers={"Token": admitted.password})


def _endpoint(signature: Signature) -> Callable[[Request], Any]:
    def answer(request: Request, given: Json) -> Response:
        # Mattermost ignores what it does not know, and its clients send much of that.
        arguments = {name: value for name, value in given.items() if name in signature.parameters}
        chat = Workspace(web.caller(request).view)
        with web.caller(request).trace.call("mattermost", signature.name, arguments) as call:
            result, call.result = (
                signature.function(chat, **signature.checked(arguments)),
                chat.shown,
            )
        return JSONResponse(result)

    async def endpoint(request: Request) -> Response:
        body = await web.json_body(request)
        sent = body if isinstance(body, dict) else {"names": body}
        return await run_in_threadpool(
            answer, request, {**request.query_params, **sent, **request.path_params}
        )

    return endpoint


def _at(method: str, *paths: str) -> Callable[[F], F]:
    def register(function: F) -> F:
        _CALLS.extend((method, path, Signature(function)) for path in paths)
        return function

    return register


def _page(items: Iterable[T], page: int, per_page: int) -> list[T]:
    size = min(per_page or 60, _MOST_PER_PAGE)
    return list(islice(items, page * size, (page + 1) * size))


@_at("GET", "/users")
def list_users(
    chat: Workspace, page: Offset = 0, per_page: PerPage = 60, in_channel: str = ""
) -> list[Json]:
    people = chat.members(chat.folder(in_channel)) if in_channel else chat.users()
    return list(map(chat.profile, _page(people, page, per_page)))


@_at("POST", "/users/ids", "/users/usernames")
def get_users(chat: Workspace, names: Annotated[list[str], Field(max_length=1000)]) -> list[Json]:
    profiles = map(chat.profile, chat.users())
    return [one for one in profiles if one["id"] in names or one["username"] in names]


@_at("POST", "/users/search")
def search_users(chat: Workspace, term: Words) -> list[Json]:
    wanted = term.casefold()
    return [chat.profile(p) for p in chat.users() if wanted in f"{p.name} {p.email}".casefold()]


@_at("GET", "/users/username/{user}", "/users/email/{user}", "/users/{user}")
def get_user(chat: Workspace, user: str) -> Json:
    return chat.user(user)


@_at("GET", "/teams", "/users/{user}/teams")
def list_teams(chat: Workspace, page: Offset = 0) -> list[Json]:
    return [] if page else [chat.team()]


@_at("GET", "/teams/name/{team}", "/teams/{team}")
def get_team(chat: Workspace, team: str) -> Json:
    return chat.team(team)


@_at("GET", "/channels", "/teams/{team}/channels")
def list_channels(
    chat: Workspace, team: str | None = None, page: Offset = 0, per_page: PerPage = 60
) -> list[Json]:
    channels = list_my_channels(chat, team)  # a team's list has only its open channels
    return _page((one for one in channels if not team or one["type"] == "O"), page, per_page)


@_at("GET", "/users/{user}/channels", "/users/{user}/teams/{team}/channels")
def list_my_channels(chat: Workspace, team: str | None = None) -> list[Json]:
    chat.team(team)
    return list(map(chat.channel, chat.folders()))


@_at("POST", "/channels/search", "/teams/{team}/channels/search")
def search_channels(chat: Workspace, term: Words, team: str | None = None) -> list[Json]:
    return [one for one in list_my_channels(chat, team) if term.casefold() in one["name"]]


@_at(
    "GET",
    "/channels/{channel}",
    "/teams/{team}/channels/name/{channel}",
    "/teams/name/{team}/channels/name/{channel}",
)
def get_channel(chat: Workspace, channel: str, team: str | None = None) -> Json:
    chat.team(team)
    return chat.channel(chat.folder(channel))


@_at("GET", "/channels/{channel}/members")
def list_members(
    chat: Workspace, channel: str, page: Offset = 0, per_page: PerPage = 60
) -> list[Json]:
    member = {"channel_id": get_channel(chat, channel)["id"], "roles": "channel_user"}
    return [member | {"user_id": one["id"]} for one in list_users(chat, page, per_page, channel)]


@_at("GET", "/channels/{channel}/posts")
def read_channel(
    chat: Workspace,
    channel: str,
    page: Offset = 0,
    per_page: PerPage = 60,
    since: int = 0,
    before: str = "",
    after: str = "",
) -> Json:
    threads = chat.folder(channel).files.values()
    posts = [one for entry in threads for one in messages(chat.view, entry)]
    posts = [one for one in posts if milliseconds(one.post.sent) > since]
    posts.sort(key=lambda one: (one.post.sent, one.id), reverse=True)
    if since:  # which Mattermost never pages
        return chat.post_list(posts[:_MOST_SINCE])
    shown = _page(posts, page, per_page)
    if before or after:
        mark = chat.thread(before or after)[1]
        older = [one for one in posts if (one.post.sent, one.id) < (mark.post.sent, mark.id)]
        newer = [one for one in posts[: len(posts) - len(older)] if one != mark]
        shown = _page(older, page, per_page) if before else _page(newer[::-1], page, per_page)[::-1]
    # Clients go on to the next page only while these name a post.
    ids = ["", *(one.id for one in posts), ""]
    first, last = (ids.index(shown[0].id), ids.index(shown[-1].id)) if shown else (1, -2)
    return chat.post_list(shown) | {"next_post_id": ids[first - 1], "prev_post_id": ids[last + 1]}


@_at("POST", "/posts/search", "/teams/{team}/posts/search")
def search_posts(
    chat: Workspace,
    terms: Words,
    is_or_search: bool = False,
    page: Offset = 0,
    per_page: PerPage = 60,
    team: str | None = None,
) -> Json:
    chat.team(team)
    found = _page(search.search(chat.view, terms, is_or_search), page, per_page)
    return chat.post_list(found) | {"matches": {}}


@_at("GET", "/posts/{post}")
def get_post(chat: Workspace, post: str) -> Json:
    return chat.post(chat.thread(post)[1])


@_at("GET", "/posts/{post}/thread")
def read_thread(chat: Workspace, post: str) -> Json:
    return chat.post_list(chat.thread(post)[0])
