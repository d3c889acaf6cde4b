"""testbed run world --agent examples/with_langgraph.py:research --out runs/langgraph"""

import os

from langchain.agents import create_agent
from langchain.mcp import MCPAdapter
from langchain_core.callbacks import get_usage_metadata_callback
from langchain_core.messages import convert_to_openai_messages
from langchain_openai import ChatOpenAI

from testbed import Report, Task, Tools


async def research(task: Task, tools: Tools) -> Report:
    model = ChatOpenAI(model=os.environ["TESTBED_MODEL"])
    async with MCPAdapter(tools.doors.mcp) as company:
        graph = create_agent(model, await company.list_tools())
        with get_usage_metadata_callback() as spent:
            messages = (await graph.ainvoke({"messages": [task.prompt]}))["messages"]
    usage = next(iter(spent.usage_metadata.values()), None)
    return Report(messages[-1].text, usage, log=convert_to_openai_messages(messages))
