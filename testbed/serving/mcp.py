"""The tools over MCP: streamable HTTP, standard input and output, and a bridge between the two."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import anyio
from mcp import Client, types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from pydantic_core import to_json
from starlette.requests import Request

from testbed.model.errors import TestbedError
from testbed.model.progress import Progress, silent
from testbed.serving import web
from testbed.store.tools import Door, Tools
from testbed.store.world import World, open_world

PAGE = 40_000
"""Characters: about 10,000 tokens, which every common client takes in one result."""

_NAME = "testbed"
_INSTRUCTIONS = (
    "Search and read a company's files, mail, chat and wiki, and the web. "
    "Cite a document by its id, like [doc-1a2b3c4d]."
)
_Context = ServerRequestContext[Any, Any]


def over_http() -> StreamableHTTPSessionManager:
    """Stateless, since some clients open a session for each call, and the URL names the trial."""
    server = _server(lambda context: web.tools(cast(Request, context.request), "mcp", PAGE))
    return StreamableHTTPSessionManager(server, json_response=True, stateless=True)


def serve_stdio(
    target: str | Path | World, *, task: str | None = None, progress: Progress = silent
) -> None:
    """Speak MCP on standard input and output until the client leaves.

    Args:
        target: A world, or the MCP URL of a served one, whose trial then gets the calls.
        task: For a world, whose persona's access to have. The whole corpus if left out.
        progress: Told how far a missing index is built.
    """
    if isinstance(target, str) and "://" in target:
        return anyio.run(_bridge, target)
    world = open_world(target)
    tools = Tools(world.view(task), world.trace(task, 1), Door("mcp", page=PAGE))
    world.engine(progress)
    return anyio.run(_on_stdio, _server(lambda _: tools))


def _server(tools_of: Callable[[_Context], Tools]) -> Server[Any]:
    harmless = types.ToolAnnotations(read_only_hint=True, open_world_hint=False)
    offered = [
        types.Tool(
            name=spec["name"],
            description=spec["description"],
            input_schema=spec["parameters"],
            annotations=harmless,
        )
        for spec in Tools.specs()
    ]

    async def list_tools(_context: _Context, _params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=offered)

    async def call_tool(
        context: _Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        try:
            call = tools_of(context).call
            result = await anyio.to_thread.run_sync(call, params.name, params.arguments or {})
        except TestbedError as failure:
            return types.CallToolResult(
                content=[types.TextContent(text=str(failure))], is_error=True
            )
        text = types.TextContent(text=to_json(result).decode())
        return types.CallToolResult(content=[text], structured_content=result)

    return Server(
        _NAME, instructions=_INSTRUCTIONS, on_list_tools=list_tools, on_call_tool=call_tool
    )


async def _bridge(url: str) -> None:
    connected = False
    try:
        async with Client(url) as client:
            offered, connected = await client.list_tools(), True

            async def list_tools(_context: _Context, _params: object) -> types.ListToolsResult:
                return types.ListToolsResult(tools=offered.tools)

            async def call_tool(
                _context: _Context, params: types.CallToolRequestParams
            ) -> types.CallToolResult:
                return await client.call_tool(params.name, params.arguments)

            await _on_stdio(
                Server(
                    _NAME,
                    instructions=_INSTRUCTIONS,
                    on_list_tools=list_tools,
                    on_call_tool=call_tool,
                )
            )
    except Exception as failure:  # the SDK raises groups of its HTTP library's errors
        what = (
            "stopped answering" if connected else "is not running, or does not know this password"
        )
        raise TestbedError(f"The server at {url.partition('/t/')[0]} {what}.") from failure


async def _on_stdio(server: Server[Any]) -> None:
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())
