"""Conversations among agents, in which code is run by posting it and a runner posts the outcome."""

import re

from testbed.diagnosis.cues import cues
from testbed.diagnosis.readers.content import is_error
from testbed.diagnosis.transcript import IMPLIED, Step, ToolCall, Transcript

_CODE = re.compile(r"^```[^\n]*\n(.*?)^```", re.DOTALL | re.MULTILINE)


def with_roles_mended(read: Transcript) -> Transcript:
    """Such a log is saved from one agent's side, so every other agent appears as a user."""
    speakers = {step.speaker for step in read.steps if step.speaker}
    as_users = {step.speaker for step in read.steps if step.role == "user" and step.speaker}
    opens_as_agent = next((s.role for s in read.steps if s.role != "system"), None) == "agent"
    if read.calls or len(speakers) < 2 or (len(as_users) < 2 and not opens_as_agent):
        return read
    runners = {step.speaker for step in read.steps if cues().execution.match(step.text)}
    mended = Transcript(read.format, brief=read.brief, tools=read.tools)
    asked = False
    for step, after in zip(read.steps, [*read.steps[1:], None], strict=True):
        if step.role == "system":
            mended.add(step)
        elif step.speaker in runners:
            added = mended.add(Step("tool", speaker=step.speaker))
            if call := mended.waiting(None):
                mended.answer(call, step.text, is_error(step.text), added)
            else:
                added.text = step.text
        else:
            ran = after and after.speaker in runners and (code := _CODE.findall(step.text))
            calls = [ToolCall(IMPLIED, {"code": "\n".join(code)})] if ran else []
            # The first message sets the task, whoever is said to have sent it.
            mended.add(Step("agent" if asked else "user", step.text, step.speaker, calls=calls))
            asked = True
    return mended
