"""Ready configuration for common MCP clients."""

import json
import shlex
import sys
from collections.abc import Sequence
from typing import Any

NAME = "company"


def over_http(url: str) -> dict[str, Any]:
    """The `mcpServers` form that most clients and frameworks read."""
    return {"mcpServers": {NAME: {"type": "http", "url": url}}}


def over_stdio(arguments: Sequence[str]) -> dict[str, Any]:
    """Needs no PATH and no working directory, which clients do not pass on."""
    started = {"command": sys.executable, "args": ["-P", "-m", "testbed", "mcp", *arguments]}
    return {"mcpServers": {NAME: started}}


def configurations(url: str) -> dict[str, str]:
    """What to type or paste, by client."""
    server = over_http(url)["mcpServers"]
    return {
        "Claude Code": f"claude mcp add --transport http {NAME} {shlex.quote(url)}",
        "Codex": f"codex mcp add {NAME} --url {shlex.quote(url)}",
        "Cursor (.cursor/mcp.json)": json.dumps(over_http(url)),
        "VS Code (.vscode/mcp.json)": json.dumps({"servers": server}),
        "Claude Desktop, or any client over stdio": json.dumps(over_stdio([url])),
    }
