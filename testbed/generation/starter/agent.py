"""An agent to start from. Replace the body with a call to yours."""

from testbed import Task, Tools


def research(task: Task, tools: Tools) -> str:
    findings = []
    for hit in tools.search(task.question, limit=5):
        lines = tools.fetch(hit.id).text.splitlines()
        quoted = [line for line in lines if line.endswith(".") and line in hit.text]
        findings += [f"- {line.removeprefix('- ')} [{hit.id}]" for line in quoted]
    return "\n".join(["# Findings", "", *findings])
