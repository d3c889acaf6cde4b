"""testbed's tasks and judge inside Inspect.

inspect eval examples/inspect_task.py -T world=$PWD/world --model openai/MODEL
"""

import tempfile
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import mcp_server_http

import testbed

METRICS = ("insight_recall", "overall")


@solver
def research(server: testbed.Server) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        doors = server.admit(str(state.sample_id), repeat=state.epoch)
        try:
            state.tools = await mcp_server_http(name="company", url=doors.mcp).tools()
            return await generate(state)
        finally:
            state.metadata["calls"] = len(server.dismiss(doors))

    return solve


@scorer(metrics={name: [mean(), stderr()] for name in METRICS})
def planted(world: str) -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        with tempfile.TemporaryDirectory() as scratch:
            (report := Path(scratch, "report.md")).write_text(state.output.completion, "utf-8")
            (scored,) = testbed.score(world, str(state.sample_id), report)
        if scored.status == "unscored":
            raise RuntimeError(scored.error)
        reasons = "\n".join(f"{one.about}: {one.reason}" for one in scored.insights)
        return Score(value={name: getattr(scored, name) for name in METRICS}, explanation=reasons)

    return score


@task
def company(world: str) -> Task:
    samples = [Sample(one.prompt, id=one.id) for one in testbed.World(world).tasks]
    return Task(
        samples, solver=research(testbed.serve(world)), scorer=planted(world), message_limit=80
    )
