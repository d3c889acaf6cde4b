"""testbed run world --agent examples/with_pydantic_ai.py:research --out runs/pydantic-ai"""

import os

from pydantic_ai import Agent
from pydantic_ai.mcp import MCPToolset

from testbed import Report, Task, Tools


async def research(task: Task, tools: Tools) -> Report:
    model = f"openai-chat:{os.environ['TESTBED_MODEL']}"
    result = await Agent(model, toolsets=[MCPToolset(tools.doors.mcp)]).run(task.prompt)
    return Report(result.output, usage=vars(result.usage), log=result.all_messages())
