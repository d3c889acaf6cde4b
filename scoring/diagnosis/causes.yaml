# Root causes, after AgentRx (arXiv 2602.02475).
instruction_not_followed:
  name: Plan or instruction not followed
  meaning: It was told what to do, by its policy, its plan or the user, and did otherwise.
  advice: Enforce the rule in code before the tool runs, since a prompt alone is not enough.
invented_information:
  name: Invented information
  meaning: It used or stated something that neither the user nor a tool had given it.
  advice: Have it look values up, and check each figure and id in its output against the results.
invalid_invocation:
  name: Invalid invocation
  meaning: A call could not run as it was made.
  advice: Use strict function calling, and show the model the error so that it can try again.
misread_tool_output:
  name: Misread tool output
  meaning: It had the right result and drew the wrong thing from it, or overlooked part of it.
  advice: Have it quote the passage before it states a finding, and leave counts and sums to code.
plan_misaligned:
  name: Plan misaligned with intent
  meaning: What it set out to do would not achieve what was asked.
  advice: Have it list the parts of the request, and check each one off before it stops.
underspecified_intent:
  name: Underspecified intent
  meaning: The request lacked something that was needed, and it never came.
  advice: Have it ask when a request can be read in two ways.
unsupported_intent:
  name: Unsupported intent
  meaning: No tool could do what was asked, or it gave up as if none could.
  advice: Add the missing tool, or have it finish what it can do before it hands over.
guardrail:
  name: Guardrail
  meaning: A safety filter or an access rule blocked a sound plan.
  advice: Give it the access that the task needs, or a way to report that it lacks it.
system_failure:
  name: System failure
  meaning: A tool, the model or the harness failed or stopped.
  advice: Retry time-outs and 429s with a pause, and raise any limit that cuts runs short.
inconclusive:
  name: Inconclusive
  meaning: Something went wrong, and the trace does not show what.
  advice: Record the agent's own messages, and read the trace from the flagged step on.
