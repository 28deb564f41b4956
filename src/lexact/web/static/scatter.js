// Every opener's average against its win rate, drawn to the width that it is given.

import { capitals, fill, h, number, percent, svg } from "./dom.js";

const MARGIN = { left: 58, right: 16, top: 28, bottom: 44 };
const REACH = 24;

/** Round ticks around the values, and the way from a value to a pixel. */
function axis(values, from, to, wanted, most = Infinity) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = (high - low || 0.01) / wanted;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((n) => n * power >= rough);
  const [start, end] = [low - rough * wanted * 0.06, high + rough * wanted * 0.06];
  const [first, last] = [Math.ceil(start / step), Math.floor(Math.min(end, most) / step + 1e-9)];
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step),
    digits: Math.max(0, -Math.floor(Math.log10(step) + 1e-9)),
    at: (value) => from + ((value - start) / (end - start)) * (to - from),
  };
}

function draw(width, results, fastest, safest, readout) {
  const height = Math.min(420, Math.max(300, width * 0.5));
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = axis(
    results.map((r) => r.average),
    MARGIN.left,
    right,
    Math.max(5, width / 100),
  );
  const y = axis(
    results.map((r) => r.win_rate * 100),
    bottom,
    MARGIN.top,
    8,
    100,
  );
  const place = (r) => [x.at(r.average), y.at(r.win_rate * 100)];
  const dots = (points) => points.map((r) => `M${place(r).map((n) => n.toFixed(1))}h0`).join("");
  const label = (r, dy) =>
    svg(
      "text.name",
      { x: Math.max(MARGIN.left + 22, place(r)[0]), y: place(r)[1] + dy, "text-anchor": "middle" },
      capitals(r.opener),
    );
  const ring = svg("circle.ring", { r: 7, visibility: "hidden" });
  const point = (event) => {
    const box = event.currentTarget.getBoundingClientRect();
    const distance = (r) =>
      Math.hypot(place(r)[0] - event.clientX + box.x, place(r)[1] - event.clientY + box.y);
    const near = results.reduce((a, b) => (distance(a) <= distance(b) ? a : b));
    if (distance(near) > REACH) return;
    const [cx, cy] = place(near);
    for (const [name, value] of Object.entries({ cx, cy, visibility: "visible" }))
      ring.setAttribute(name, value);
    readout.textContent = `${capitals(near.opener)}: ${number(near.average, 4)} guesses, ${percent(near.win_rate, 2)} won`;
  };
  const summary = `Scatter plot. ${fastest[0].opener} needs the fewest guesses, and ${safest[0].opener} wins most. The tables below list the leaders.`;
  return svg(
    "svg",
    {
      width,
      height,
      role: "img",
      "aria-label": summary,
      onpointermove: point,
      onpointerdown: point,
    },
    y.ticks.map((tick) => [
      svg("line", { x1: MARGIN.left, x2: right, y1: y.at(tick), y2: y.at(tick) }),
      svg(
        "text",
        { x: MARGIN.left - 8, y: y.at(tick) + 4, "text-anchor": "end" },
        `${number(tick, y.digits)}%`,
      ),
    ]),
    x.ticks.map((tick) =>
      svg(
        "text",
        { x: x.at(tick), y: bottom + 18, "text-anchor": "middle" },
        number(tick, x.digits),
      ),
    ),
    svg(
      "text",
      { x: (MARGIN.left + right) / 2, y: height - 4, "text-anchor": "middle" },
      "Average guesses",
    ),
    svg("text", { x: 0, y: 12 }, "Games won"),
    svg("path.crowd", { d: dots(results) }),
    svg("path.safest", { d: dots(safest) }),
    svg("path.fastest", { d: dots(fastest) }),
    label(fastest[0], 24),
    safest[0] !== fastest[0] && label(safest[0], -10),
    ring,
  );
}

export function scatter(results, fastest, safest) {
  const frame = h("div.scatter");
  const readout = h("span.readout", "Point at a dot to name it");
  let drawn = 0;
  new ResizeObserver(() => {
    const width = frame.clientWidth;
    if (width && width !== drawn)
      requestAnimationFrame(() => fill(frame, draw(width, results, fastest, safest, readout)));
    drawn = width;
  }).observe(frame);
  const key = h(
    "p.legend",
    h("span", h("i.key.fastest"), "Ten fastest"),
    h("span", h("i.key.safest"), "Ten safest"),
    readout,
  );
  return [key, frame];
}
