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
