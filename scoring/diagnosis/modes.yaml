# The failure modes of MAST (Cemri et al., arXiv 2503.13657).
"1.1":
  name: Breaks the task's specification
  meaning: It ignores a constraint or a requirement of the task, its policy or its tools.
  advice: State the constraint where the model acts, and enforce it in code.
"1.2":
  name: Acts outside its role
  meaning: It does what belongs to another agent, or oversteps its own role.
  advice: Give each agent only the tools of its role.
"1.3":
  name: Repeats a step
  meaning: It does again what it has already done, to no purpose.
  advice: Keep a list of the calls made, and refuse one that is on it.
"1.4":
  name: Loses the conversation's history
  meaning: It acts as if it had not seen something that came earlier.
  advice: Keep findings in notes that survive when the context is cut or summarised.
"1.5":
  name: Does not know when to stop
  meaning: It goes on after the task is done or can no longer advance.
  advice: Give it a budget of steps, and an explicit test of being done.
"2.1":
  name: Restarts the conversation
  meaning: The dialogue starts over and loses the progress made.
  advice: Carry the state across hand-offs and retries.
"2.2":
  name: Guesses where it should ask
  meaning: It goes on with an assumption where it could have asked or looked it up.
  advice: Make asking and looking up easier than guessing, and reject values that have no source.
"2.3":
  name: Drifts off the task
  meaning: It turns to something other than what was asked.
  advice: Repeat the request in each planning step.
"2.4":
  name: Withholds information
  meaning: It has something that matters, and does not pass it on.
  advice: Take notes while reading, and write the answer from the notes.
"2.5":
  name: Ignores another agent's input
  meaning: It disregards what another agent or the user has told it.
  advice: Have it answer each objection before it goes on.
"2.6":
  name: Reasons one way and acts another
  meaning: What it does differs from what it says that it does.
  advice: Report an action only from its tool's result.
"3.1":
  name: Stops too early
  meaning: It ends before it has what the task needs.
  advice: Check each part of the request off before stopping.
"3.2":
  name: Checks nothing or too little
  meaning: It does not verify what it found or did.
  advice: Add a step that checks the answer against its sources.
"3.3":
  name: Checks wrongly
  meaning: It verifies, and accepts what is wrong.
  advice: Have the check use the sources or a tool, and not the model's own opinion.
