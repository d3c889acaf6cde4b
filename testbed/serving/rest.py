"""The tools over REST, and their OpenAPI description."""

from collections.abc import Callable
from functools import cache
from typing import Any, get_origin

from pydantic import TypeAdapter
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from testbed.serving import web
from testbed.store.tools import SIGNATURES, Tools

_PATHS = {
    "search": "/v1/search",
    "fetch": "/v1/documents/{id}",
    "list_folder": "/v1/folders",
    "list_mail": "/v1/mail",
    "list_channels": "/v1/channels",
    "read_channel": "/v1/channels/{channel}",
    "list_people": "/v1/people",
    "list_web": "/v1/web",
}
_TEXT = {"type": "string"}


def routes() -> list[Route]:
    return [
        *(Route(path, _getter(tool)) for tool, path in _PATHS.items()),
        Route("/v1/documents/{id}/file", lambda r: web.download(r, "rest", id=r.path_params["id"])),
        Route("/v1/tools", lambda _: JSONResponse({"tools": Tools.specs()})),
        Route("/v1/tools/{name}", _call, methods=["POST"]),
        Route("/openapi.json", lambda _: JSONResponse(openapi())),
    ]


def _getter(tool: str) -> Callable[[Request], Response]:
    def get(request: Request) -> Response:
        arguments = {**request.query_params, **request.path_params}
        return JSONResponse(web.tools(request, "rest").call(tool, arguments))

    return get


async def _call(request: Request) -> Response:
    call, name = web.tools(request, "rest").call, request.path_params["name"]
    return JSONResponse(await run_in_threadpool(call, name, await web.json_object(request)))


@cache
def openapi() -> dict[str, Any]:
    results, shared = TypeAdapter.json_schemas(
        [(name, "serialization", TypeAdapter(one.returns)) for name, one in SIGNATURES.items()],
        ref_template="#/components/schemas/{model}",
    )
    paths = {}
    for spec in Tools.specs():
        name, path = spec["name"], _PATHS[spec["name"]]
        result = results[name, "serialization"]
        if get_origin(SIGNATURES[name].returns) is list:
            result = {"type": "object", "properties": {"results": result}, "required": ["results"]}
        paths[path] = {
            "get": _operation(name, spec["description"], path, spec["parameters"], result)
        }
    by_id = {"properties": {"id": _TEXT | {"description": "The document's id."}}, "required": []}
    by_name = {"properties": {"name": _TEXT | {"description": "The tool's name."}}, "required": []}
    anything = {"type": "object"}
    paths["/v1/documents/{id}/file"] = {
        "get": _operation("download", "Download a document's original file.", "{id}", by_id, None)
    }
    paths["/v1/tools"] = {
        "get": _operation("list_tools", "List the tools with their JSON Schemas.", "", {}, anything)
    }
    paths["/v1/tools/{name}"] = {
        "post": _operation(
            "call_tool", "Call a tool with a JSON object of arguments.", "{name}", by_name, anything
        )
        | {"requestBody": {"content": {"application/json": {"schema": anything}}}}
    }
    schemes = {name: {"type": "http", "scheme": name} for name in ("bearer", "basic")}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Company search", "version": "1"},
        "security": [{name: []} for name in schemes],
        "paths": paths,
        "components": {"schemas": shared["$defs"], "securitySchemes": schemes},
    }


def _operation(
    name: str, summary: str, path: str, arguments: dict[str, Any], result: dict[str, Any] | None
) -> dict[str, Any]:
    parameters = [
        {
            "name": argument,
            "in": "path" if f"{{{argument}}}" in path else "query",
            "required": f"{{{argument}}}" in path or argument in arguments["required"],
            "description": schema["description"],
            "schema": schema,
        }
        for argument, schema in arguments.get("properties", {}).items()
    ]
    error = {"application/json": {"schema": {"type": "object", "properties": {"error": _TEXT}}}}
    content = {"application/json": {"schema": result}} if result else {"*/*": {}}
    responses = {
        "200": {"description": "The result.", "content": content},
        "default": {"description": "Why the call was refused.", "content": error},
    }
    return {
        "operationId": name,
        "summary": summary,
        "parameters": parameters,
        "responses": responses,
    }
