// The overview, and moving between it and a task.

const overview = document.getElementById("overview"), taskPage = document.getElementById("task");
const HEADLINES = { better: "B is better than A", worse: "B is worse than A", undecided: "No clear winner" };

function summary() {
  const level = data.runs[0].levels[data.metric];
  const alone = `${data.metrics[data.metric]} ${share(level.mean)}` + (known(level.low) ? `, from ${share(level.low)} to ${share(level.high)}` : "");
  const headline = HEADLINES[data.verdict] ?? (data.runs.length > 1 ? count(data.runs.length, "run") : alone);
  return el(`section.summary.${data.verdict ?? ""}`, el("h1", headline),
    el("p", `${data.reason ?? ""} ${count(data.tasks.length, "task")} in ${count(data.worlds, "world")}.`),
    el("ul", data.notes.map((note) => el("li", note))));
}

function runTable() {
  const rows = data.runs.map((run, n) => [
    runName(n), [run.agent, el("small", run.version)], run.judge, run.started,
    [run.trials, el("small", [run.failed && `${run.failed} failed`, run.unscored && `${run.unscored} unscored`].filter(Boolean).join(", "))],
    duration(run.seconds), run.calls, spending(run.usage).join(", ") || "–",
  ]);
  return card("Runs", { id: "runs" }, table(["Run", "Agent", "Judge", "Date", "Trials", "Median time", "Median calls", "Spent"], rows, 4));
}

let place = 0;

async function route() {
  const hash = location.hash, task = data.tasks[hash.match(/^#task-(\d+)$/)?.[1]];
  if (task) {
    const panels = await Promise.all(data.runs.map((_, run) => trialPanel(task, run)));
    if (hash !== location.hash) return;
    if (!overview.hidden) place = scrollY;
    taskPage.replaceChildren(el("p", el("a", { href: "#" }, "← All tasks")), el("h1", task.id), el("p.asked", task.question),
      el(".legend", MARKED.toReversed().map((state) => el(`mark.${state}`, state)), el("span.muted", "Click a sentence for the judge's reason and the source.")),
      el(panels.length > 1 ? ".pair" : "div", panels));
  }
  overview.hidden = Boolean(task);
  taskPage.hidden = !task;
  scrollTo(0, task ? 0 : place);
}

overview.append(el("div",
  summary(),
  data.leaderboard && card("Leaderboard", table(data.leaderboard.columns, data.leaderboard.rows, data.leaderboard.numbers)),
  el(".grid", scoreChart(), data.changes && differenceChart()),
  el(".grid", funnelChart(), adviceCard()),
  data.slices && el(".grid.three", sliceCharts()),
  taskTable(),
  runTable()));
history.scrollRestoration = "manual";
onhashchange = route;
route();
