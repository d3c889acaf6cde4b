// The table of tasks, with its filters. With two runs the worst regression comes first.

const PAGE = 100;
const OUTCOMES = {
  ...(paired && { "B is worse": (row) => row.change < -1e-9, "B is better": (row) => row.change > 1e-9 }),
  "Missed an insight": (row) => row.all.some((one) => one.insight_recall < 1),
  "Took a distractor": (row) => row.all.some((one) => one.taken),
  "Has an unsupported claim": (row) => row.all.some((one) => known(one.factuality) && one.factuality < 1),
  "Failed or unscored": (row) => row.all.some((one) => one.status !== "scored"),
};

function taskTable() {
  const select = (label, options) => el("select", { "aria-label": label, onchange: () => draw() }, options.map(([value, text]) => el("option", { value }, text)));
  const plain = (first, names) => [["", first], ...names.map((name) => [name, name])];
  const text = el("input", { type: "search", placeholder: "Filter tasks", "aria-label": "Filter tasks", oninput: () => draw() });
  const domain = select("Domain", plain("All domains", [...new Set(data.tasks.map((task) => task.domain).filter(Boolean))].sort()));
  const outcome = select("Outcome", plain("Any outcome", Object.keys(OUTCOMES)));
  const metric = select("Metric", Object.entries(data.metrics));
  metric.value = data.metric;
  const body = el("div");

  function rows() {
    return data.tasks.map((task, index) => {
      const means = task.trials.map((trials) => mean(trials, metric.value));
      const change = paired && means.every(known) ? means[1] - means[0] : null;
      return { task, index, means, change, all: task.trials.flat() };
    }).filter((row) => `${row.task.id} ${row.task.question}`.toLowerCase().includes(text.value.trim().toLowerCase())
      && (!domain.value || row.task.domain === domain.value) && (!outcome.value || OUTCOMES[outcome.value](row)),
    ).sort((a, b) => (a.change ?? 0) - (b.change ?? 0) || (a.means.at(-1) ?? 2) - (b.means.at(-1) ?? 2));
  }

  function cells({ task, index, means, change, all }) {
    const problems = [...new Set(all.map((one) => one.status))].filter((status) => status !== "scored");
    const name = [el("a", { href: `#task-${index}` }, task.id), " ", data.worlds > 1 && el("span.muted", `world ${task.world} `), problems.map((status) => el(`span.tag.${status}`, status)), el(".question", task.question)];
    const scores = data.runs.length > 1 ? means : Object.keys(data.metrics).map((one) => mean(all, one));
    return [name, ...scores.map(share), ...(paired ? [el(`b.${direction(change)}`, signed(change))] : [])];
  }

  function draw(most = PAGE) {
    const found = rows();
    const scores = paired ? ["A", "B", "B − A"] : data.runs.length > 1 ? data.runs.map((run) => run.name) : Object.values(data.metrics);
    const more = found.length > most && el("button", { onclick: () => draw(most + 5 * PAGE) }, "Show more");
    body.replaceChildren(table(["Task", ...scores], found.slice(0, most).map(cells), scores.length), el("p.muted", `${Math.min(most, found.length)} of ${count(found.length, "task")} `, more));
  }

  draw();
  return el("section.card", { id: "tasks" }, el("h2", "Tasks", el("small", paired ? "worst regression first" : "lowest score first")), el(".filters", text, domain, outcome, metric), body);
}
