// One trial: the marked report beside its verdicts, and the timeline of its calls.

const GROUPS = { i: "Insights", d: "Distractors", c: "Claims" };
const MARKED = ["taken", "unsupported", "found"]; // the first that applies gives the colour

async function unpack(index) {
  const bytes = Uint8Array.from(atob(data.details[index]), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function verdictCard(verdict) {
  return el("details.verdict", { "data-name": verdict.name },
    el("summary", el(`span.tag.${verdict.state}`, verdict.state), " ", verdict.text),
    el("p", el("b", "Judge: "), verdict.reason),
    verdict.passage && el("blockquote", verdict.passage),
    verdict.source && el("p.muted", verdict.source));
}

function reportWithVerdicts(details) {
  const report = el("article.report");
  report.innerHTML = details.report; // rendered and escaped when the file was written
  if (!report.textContent.trim()) report.append(el("p.muted", "There is no report."));
  const stateOf = Object.fromEntries(details.verdicts.map((one) => [one.name, one.state]));
  const cards = Object.fromEntries(details.verdicts.map((one) => [one.name, verdictCard(one)]));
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

function timeline({ calls, trial }) {
  const length = Math.max(trial.seconds, ...calls.map((call) => call.at + call.seconds), 1e-6);
  const rows = calls.map((call) => {
    const holds = new Set(call.documents.map((one) => one[2]));
    const given = Object.entries(call.arguments).map(([name, value], n) => (n ? `${name}=${value}` : value)).join(", ");
    return el("details.call",
      el("summary",
        el("span.muted.number", call.step),
        el("span.what", el("b", call.tool), " ", given, " ", call.error && el("span.tag.failed", "error"), holds.has("i") && el("span.tag.found", "insight"), holds.has("d") && el("span.tag.taken", "distractor")),
        el(".when", el("i", { style: `left: ${(100 * call.at) / length}%; width: ${(100 * call.seconds) / length}%` }))),
      el("p.muted", `Through ${call.door}, ${duration(call.at)} into the trial, in ${duration(call.seconds)}. ${count(call.count, "document")}.`),
      call.error && el("p", call.error),
      el("ol", call.documents.map(([id, title, kind]) => el("li", title, " ", el("span.muted", id), " ", kind && el(`span.tag.${kind === "i" ? "found" : "taken"}`, kind === "i" ? "insight" : "distractor")))));
  });
  const more = trial.calls - calls.length;
  return el(".timeline", el("h3", "Timeline", el("small", [count(trial.calls, "call"), duration(trial.seconds), ...spending(trial.usage)].join(", "))), rows, more > 0 && el("p.muted", `${count(more, "more call")} are in trace.jsonl.`));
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
    reportWithVerdicts(details),
    details.trial && timeline(details));
  return panel;
}
