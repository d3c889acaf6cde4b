"""testbed run world --agent examples/with_openai_agents.py:research --out runs/openai-agents"""

import os

from agents import Agent, OpenAIChatCompletionsModel, RunConfig, Runner
from agents.mcp import MCPServerStreamableHttp
from openai import AsyncOpenAI

from testbed import Report, Task, Tools

LOCAL_ONLY = RunConfig(tracing_disabled=True)  # by default the SDK uploads its traces


async def research(task: Task, tools: Tools) -> Report:
    model = OpenAIChatCompletionsModel(os.environ["TESTBED_MODEL"], AsyncOpenAI())
    async with MCPServerStreamableHttp({"url": tools.doors.mcp}) as company:
        agent = Agent("researcher", model=model, mcp_servers=[company])
        result = await Runner.run(agent, task.prompt, max_turns=40, run_config=LOCAL_ONLY)
    return Report(result.final_output, result.context_wrapper.usage, log=result.to_input_list())
