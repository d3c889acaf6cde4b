// Estimates with their 95% intervals, as dots on lines.

function track(point, low, high, [least, most], colour) {
  const place = (value) => (100 * (value - least)) / (most - least);
  return el(".track", { style: `color: var(--${colour})` },
    least < 0 && el(".zero"),
    known(low) && el(".interval", { style: `left: ${place(low)}%; width: ${place(high) - place(low)}%` }),
    known(point) && el(".dot", { style: `left: ${place(point)}%` }));
}

const axis = (...labels) => [el("span"), el(".axis", labels.map((label) => el("span", label))), el("span")];

function scoreChart() {
  const rows = Object.entries(data.metrics).map(([metric, name]) => data.runs.map((run, n) => {
    const { mean, low, high } = run.levels[metric];
    const told = `${run.name}: ${share(mean)}` + (known(low) ? `, from ${share(low)} to ${share(high)}` : "");
    const first = n ? "" : ".first";
    return [el(`span${first}`, n ? "" : name), el(`.lane${first}`, { title: told, role: "img", "aria-label": told }, track(mean, low, high, [0, 1], `run${n % 6}`)), el(`span.number${first}`, share(mean))];
  }));
  return card("Scores", el(".legend", data.runs.map((_, n) => runName(n))), el(".chart", rows, axis("0", "0.5", "1")));
}

// Each row is a label and a change. All rows share one scale, with zero in the middle.
function changeChart(rows) {
  const ends = rows.flatMap(([, one]) => [one.difference, one.low, one.high]).filter(known).map(Math.abs);
  const reach = Math.ceil(Math.max(0.1, ...ends) * 10) / 10;
  return el(".chart", rows.map(([label, one]) => {
    const colour = known(one.low) && one.low > 0 ? "up" : known(one.high) && one.high < 0 ? "down" : "muted";
    const told = known(one.low) ? `from ${signed(one.low)} to ${signed(one.high)}` : "too few scenarios for an interval";
    return [el("span.first", label), el(".lane.first", { title: told, role: "img", "aria-label": told }, track(one.difference, one.low, one.high, [-reach, reach], colour)), el(`span.number.first.${colour}`, signed(one.difference))];
  }), axis(signed(-reach), "0", signed(reach)));
}

function differenceChart() {
  const rows = Object.entries(data.changes).map(([metric, one]) => [[data.metrics[metric], el("small", `${one.wins} won, ${one.ties} tied, ${one.losses} lost`)], one]);
  return card("B minus A", el("p.muted", "A line that misses zero is a change beyond chance."), changeChart(rows));
}

function sliceCharts() {
  return ["source", "kind", "domain"].map((facet) => {
    const rows = data.slices.filter((one) => one.by === facet).map((one) => [[one.name, el("small", count(one.insights, "insight"))], one]);
    return rows.length > 0 && card(`Recall by ${facet}`, changeChart(rows));
  });
}

// How many of the planted insights got through each stage, as a share of them all.
function funnelChart() {
  const runs = data.runs.map((run, n) => [run.summary?.funnel, n]).filter(([funnel]) => funnel?.Planted);
  if (!runs.length) return null;
  const rows = Object.keys(runs[0][0]).map((stage) => runs.map(([funnel, n], place) => {
    const first = place ? "" : ".first", part = funnel[stage] / funnel.Planted;
    const told = `${data.runs[n].name}: ${funnel[stage]} of ${funnel.Planted}`;
    return [el(`span${first}`, place ? "" : stage), el(`.bar${first}`, { title: told, role: "img", "aria-label": told }, el("i", { style: `width: ${100 * part}%; background: var(--run${n % 6})` })), el(`span.number${first}`, `${Math.round(100 * part)}%`)];
  }));
  return card("Where insights are lost", { id: "funnel" }, el(".legend", runs.map(([, n]) => runName(n))), el(".chart", rows));
}

function adviceCard() {
  const last = data.runs.length - 1, summary = data.runs[last].summary;
  if (!summary) return null;
  const modes = Object.entries(summary.failure_modes);
  const present = modes.filter(([, part]) => part).sort((a, b) => b[1] - a[1]);
  const unknown = modes.filter(([, part]) => !known(part)).map(([mode]) => mode);
  return card(["What to change first", runName(last)],
    summary.advice.length ? el("ol", summary.advice.map((one) => el("li", one))) : el("p.muted", "No failure was found."),
    present.length > 0 && table(["Failure mode", "Trials"], present.map(([mode, part]) => [`${mode} ${data.terms.modes[mode].name}`, `${Math.round(100 * part)}%`]), 1),
    unknown.length > 0 && el("p.muted", `Not assessed without an LLM judge: ${unknown.join(", ")}.`));
}
