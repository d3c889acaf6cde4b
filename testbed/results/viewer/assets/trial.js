// One trial: the marked report beside its verdicts, and the timeline of its calls.

const GROUPS = { i: "Insights", d: "Distractors", c: "Claims" };
const MARKED = ["taken", "unsupported", "found"]; // the first that applies gives the colour

async function unpack(index) {
  const bytes = Uint8Array.from(atob(data.details[index]), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function verdictCard(verdict, diagnosis) {
  const loss = verdict.name[0] === "i" && diagnosis?.losses.find((one) => one.insight === verdict.about);
  const traced = verdict.name[0] === "c" && diagnosis?.claims.find((one) => one.value && one.claim === verdict.text);
  return el("details.verdict", { "data-name": verdict.name },
    el("summary", el(`span.tag.${verdict.state}`, verdict.state), loss && el("span.tag.unsupported", data.terms.stages[loss.stage].name.toLowerCase()), " ", verdict.text),
    loss && el("p", el("b", `Lost at step ${loss.step}: `), loss.reason),
    traced && el("p", el("b", "Traced: "), `${traced.value} first appears at step ${traced.step}, from the ${traced.origin}.`),
    el("p", el("b", "Judge: "), verdict.reason),
    verdict.passage && el("blockquote", verdict.passage),
    verdict.source && el("p.muted", verdict.source));
}

function reportWithVerdicts(details) {
  const report = el("article.report");
  report.innerHTML = details.report; // rendered and escaped when the file was written
  if (!report.textContent.trim()) report.append(el("p.muted", "There is no report."));
  const stateOf = Object.fromEntries(details.verdicts.map((one) => [one.name, one.state]));
  const cards = Object.fromEntries(details.verdicts.map((one) => [one.name, verdictCard(one, details.diagnosis)]));
  const marks = [...report.querySelectorAll("mark")];
  const namesOf = (mark) => mark.dataset.of.split(" ");
  const focus = (names) => marks.forEach((mark) => mark.classList.toggle("focus", namesOf(mark).some((name) => names.includes(name))));
  for (const mark of marks) {
    mark.classList.add(...MARKED.filter((state) => namesOf(mark).some((name) => stateOf[name] === state)));
    mark.onclick = () => {
      for (const [name, one] of Object.entries(cards)) one.open = namesOf(mark).includes(name);
      focus(namesOf(mark));
      cards[namesOf(mark)[0]].scrollIntoView({ block: "nearest" });
    };
  }
  for (const [name, one] of Object.entries(cards)) one.firstChild.onclick = () => focus(one.open ? [] : [name]);
  const groups = Object.entries(GROUPS).map(([kind, title]) => {
    const own = details.verdicts.filter((one) => one.name[0] === kind);
    return own.length > 0 && [el("h3", title, el("small", details.tallies[kind])), own.map((one) => cards[one.name])];
  });
  const ratings = Object.entries(details.quality).map(([name, one]) => el("p", el("b", `${name.replace("_", " ")} ${share(one.value)}`), ` ${one.reason}`));
  return el(".beside", report, el(".verdicts", groups, ratings.length > 0 && el("details.verdict", el("summary", "Quality"), ratings)));
}

const HOLDS = { i: ["found", "insight"], d: ["taken", "distractor"] };
const holdsTag = (kind) => HOLDS[kind] && el(`span.tag.${HOLDS[kind][0]}`, HOLDS[kind][1]);

function stepRow(step, diagnosis, summary, bar, ...rest) {
  const flags = diagnosis?.violations.filter((one) => one.step === step) ?? [];
  const critical = diagnosis?.critical_step === step;
  return el(`details.call${critical ? ".critical" : ""}`,
    el("summary", el("span.muted.number", step),
      el("span.what", summary, " ", critical && el("span.tag.failed", "critical step"), [...new Set(flags.map((one) => one.check))].map((check) => el("span.tag.unsupported", check.replace(/[_-]/g, " ")))),
      el(".when", bar)),
    flags.map((one) => el("p", el("b", one.recovered ? "Recovered: " : "Flagged: "), one.message, " ", el("span.muted", one.evidence))), rest);
}

function timeline({ calls, trial, steps, diagnosis }) {
  const length = Math.max(trial.seconds, ...calls.map(({ timing }) => (timing ? timing.at + timing.seconds : 0)), 1e-6);
  const rows = calls.map(({ timing, ...call }) => {
    const given = Object.entries(call.arguments).map(([name, value], n) => (n ? `${name}=${value}` : value)).join(", ");
    const held = [...new Set(call.documents.map((one) => one[2]))].sort().reverse();
    return stepRow(call.step, diagnosis, [el("b", call.tool), " ", given, " ", call.error && el("span.tag.failed", "error"), held.map(holdsTag)],
      timing && el("i", { style: `left: ${(100 * timing.at) / length}%; width: ${(100 * timing.seconds) / length}%` }),
      call.said && el("blockquote", call.said),
      el("p.muted", timing ? `Through ${timing.door}, ${duration(timing.at)} into the trial, in ${duration(timing.seconds)}. ${count(call.count, "document")}.` : "From the agent's own log."),
      call.error && el("p", call.error),
      el("ol", call.documents.map(([id, title, kind]) => el("li", title, " ", el("span.muted", id), " ", holdsTag(kind)))));
  });
  const more = steps - 1 - calls.length;
  return el(".timeline", el("h3", "Timeline", el("small", [count(trial.calls, "call"), duration(trial.seconds), ...spending(trial.usage)].join(", "))), rows,
    more > 0 && el("p.muted", `${count(more, "more call")} are in trace.jsonl.`), stepRow(steps, diagnosis, el("b", "report"), null));
}

function diagnosisNote(diagnosis) {
  const broken = diagnosis.rules.filter((one) => one.status === "failed");
  const rated = Object.entries(diagnosis.evaluators).map(([name, one]) => el("p", el("b", `${name.replace("_", " ")}: ${one.label ?? (known(one.value) ? share(one.value) : "not assessed")}. `), one.reason));
  const headline = known(diagnosis.critical_step)
    ? [el("span.tag.failed", `step ${diagnosis.critical_step}`), el("b", `${data.terms.causes[diagnosis.root_cause].name}. `), diagnosis.explanation]
    : diagnosis.explanation;
  return el("details.diagnosis", el("summary", headline, broken.length > 0 && [" ", el("span.tag.failed", `breaks ${count(broken.length, "rule")}`)]),
    broken.map((one) => el("p", el("b", `${one.rule}: `), one.reason)),
    diagnosis.failure_modes.map((one) => el("p", el("b", `${one.id} ${one.name}. `), one.reason)), rated);
}

async function trialPanel(task, run, repeat = 0) {
  const trials = task.trials[run];
  if (!trials.length) return el("section.card", el("h2", runName(run)), el("p.muted", "This run does not have this task."));
  const trial = trials[repeat], details = await unpack(trial.details);
  const choose = async (event) => panel.replaceWith(await trialPanel(task, run, event.target.selectedIndex));
  const panel = el("section.card.trial",
    el("h2", runName(run), trials.length > 1 && el("select", { "aria-label": "Repeat", onchange: choose }, trials.map((one, n) => el("option", n === repeat && { selected: "" }, `Repeat ${n + 1}: ${share(one[data.metric])}`)))),
    el(".figures", Object.entries(data.metrics).map(([metric, name]) => el("span", el("b", share(trial[metric])), el("small", name)))),
    details.error && el("p.problem", el(`span.tag.${details.status}`, details.status), " ", details.error),
    details.trial?.traceback && el("details.verdict", el("summary", "Traceback"), el("pre", details.trial.traceback)),
    details.diagnosis && diagnosisNote(details.diagnosis),
    reportWithVerdicts(details),
    details.trial && timeline(details));
  return panel;
}
