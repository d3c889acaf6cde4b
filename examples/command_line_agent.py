"""An MCP agent that knows nothing of testbed: a prompt in, a report out.

testbed run world --agent 'cmd:python examples/command_line_agent.py {mcp_config}' --out runs/cli
"""

import asyncio
import json
import os
import sys
from pathlib import Path

from mcp import Client
from openai import OpenAI


async def research(prompt: str, url: str) -> str:
    model, messages = OpenAI(), [{"role": "user", "content": prompt}]
    async with Client(url) as company:
        tools = [
            {
                "type": "function",
                "function": {
                    "name": t.name,
                    "description": t.description,
                    "parameters": t.input_schema,
                },
            }
            for t in (await company.list_tools()).tools
        ]
        for _ in range(40):
            asked = {"model": os.environ["TESTBED_MODEL"], "messages": messages, "tools": tools}
            reply = model.chat.completions.create(**asked).choices[0].message
            if not reply.tool_calls:
                return reply.content or ""
            messages.append(reply.model_dump(exclude_none=True))
            for call in reply.tool_calls:
                result = await company.call_tool(
                    call.function.name, json.loads(call.function.arguments)
                )
                messages.append(
                    {"role": "tool", "tool_call_id": call.id, "content": result.content[0].text}
                )
    sys.exit("The model did not finish in 40 turns.")


if __name__ == "__main__":
    (server,) = json.loads(Path(sys.argv[1]).read_text())["mcpServers"].values()
    print(asyncio.run(research(sys.stdin.read(), server["url"])))
