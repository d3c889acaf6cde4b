"use strict";
// Building the page. A string always becomes a text node, so nothing from a run is ever markup.

const data = JSON.parse(document.getElementById("data").textContent);
const paired = data.runs.length === 2;

function el(name, ...rest) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag || "div");
  node.classList.add(...classes.filter(Boolean));
  for (const part of rest.flat(Infinity)) {
    if (part === null || part === undefined || part === false) continue;
    if (part instanceof Node || typeof part !== "object") node.append(part);
    else for (const [key, value] of Object.entries(part)) {
      if (key.startsWith("on")) node[key] = value;
      else node.setAttribute(key, value);
    }
  }
  return node;
}

const known = (value) => value !== null && value !== undefined;
const share = (value) => (known(value) ? value.toFixed(2) : "–");
const direction = (value) => (value >= 0.005 ? "up" : value <= -0.005 ? "down" : "flat");
const signed = (value) => (known(value) ? { up: "+", down: "−", flat: "" }[direction(value)] + share(Math.abs(value)) : "–");
const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const duration = (s) => (s < 1 ? `${Math.round(s * 1000)} ms` : s < 120 ? `${s.toFixed(1)} s` : `${Math.round(s / 60)} min`);
const runName = (n) => el("span.run", el("i", { style: `background: var(--run${n % 6})` }), (paired ? "AB"[n] + ": " : "") + data.runs[n].name);
const card = (title, ...content) => el("section.card", el("h2", title), content);

function mean(trials, metric) {
  const values = trials.map((trial) => trial[metric]).filter(known);
  return values.length ? values.reduce((a, b) => a + b) / values.length : null;
}

function spending(usage) {
  if (!usage) return [];
  const tokens = usage.input_tokens + usage.output_tokens;
  return [tokens && count(tokens, "token"), known(usage.cost) && `cost ${+usage.cost.toPrecision(3)}`].filter(Boolean);
}

function table(columns, rows, numbers = 0) {
  const cell = (tag) => (content, n) => el(n >= columns.length - numbers ? `${tag}.number` : tag, content);
  return el(".scroll", el("table", el("thead", el("tr", columns.map(cell("th")))), el("tbody", rows.map((row) => el("tr", row.map(cell("td")))))));
}
