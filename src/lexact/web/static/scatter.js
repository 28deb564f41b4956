// Openers as dots, drawn to the width that it is given.

import { capitals, fill, h, number, svg } from "./dom.js";

const MARGIN = { left: 58, right: 16, top: 28, bottom: 44 };
const REACH = 24;
const KEYS = {
  ArrowLeft: ["x", -1],
  ArrowRight: ["x", 1],
  ArrowDown: ["y", -1],
  ArrowUp: ["y", 1],
};
const LEAPS = 20;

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

function draw(width, plot, choose) {
  const { points, marked } = plot;
  const height = Math.min(420, Math.max(300, width * 0.5));
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = axis(
    points.map((p) => p.x),
    MARGIN.left,
    right,
    Math.max(4, width / 100),
  );
  const y = axis(
    points.map((p) => p.y),
    bottom,
    MARGIN.top,
    8,
    plot.yMost,
  );
  const place = (p) => [x.at(p.x), y.at(p.y)];
  const dots = (some) => some.map((p) => `M${place(p).map((n) => n.toFixed(1))}h0`).join("");
  const within = (left) => Math.min(right - 8, Math.max(MARGIN.left + 22, left));
  const beside = (left) => left + (left > width / 2 ? -40 : 40);
  const label = (p, dy) =>
    svg(
      "text.name",
      {
        x: place(p)[1] + dy > bottom ? beside(place(p)[0]) : within(place(p)[0]),
        y: place(p)[1] + (place(p)[1] + dy > bottom ? 4 : dy),
        "text-anchor": "middle",
      },
      capitals(p.name),
    );
  const ring = svg("circle.ring", { r: 7, visibility: "hidden" });
  const point = (event) => {
    const box = event.currentTarget.getBoundingClientRect();
    const [left, top] = [event.clientX - box.x, event.clientY - box.y];
    let [near, reach] = [null, REACH];
    for (const p of points) {
      const distance = Math.hypot(x.at(p.x) - left, y.at(p.y) - top);
      if (distance < reach) [near, reach] = [p, distance];
    }
    if (near) choose(near);
  };
  const picture = svg(
    "svg",
    {
      width,
      height,
      role: "img",
      "aria-label": `Scatter plot. ${plot.summary}`,
      onpointermove: point,
      onpointerdown: point,
    },
    y.ticks.map((tick) => [
      svg("line", { x1: MARGIN.left, x2: right, y1: y.at(tick), y2: y.at(tick) }),
      svg(
        "text",
        { x: MARGIN.left - 8, y: y.at(tick) + 4, "text-anchor": "end" },
        `${number(tick, y.digits)}${plot.yUnit ?? ""}`,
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
      plot.xTitle,
    ),
    svg("text", { x: 0, y: 12 }, plot.yTitle),
    svg("path.crowd", { d: dots(points) }),
    svg("path.safest", { d: dots(marked[1].points) }),
    svg("path.fastest", { d: dots(marked[0].points) }),
    label(marked[0].points[0], 20),
    marked[1].points[0] !== marked[0].points[0] && label(marked[1].points[0], -10),
    ring,
  );
  const circle = (p) => {
    const [cx, cy] = place(p);
    for (const [name, value] of Object.entries({ cx, cy, visibility: "visible" }))
      ring.setAttribute(name, value);
  };
  return [picture, circle];
}

/**
 * Each of `plot.points` has a `name`, `x` and `y`, and `plot.describe` words one. `plot.marked`
 * holds two sets of them, each with a `label`. `pick(name)` rings a point.
 */
export function scatter(plot) {
  const readout = h("span.readout", { "aria-live": "polite" }, "Point at a dot, or use the arrows");
  let [drawn, circle, chosen] = [0, null, null];
  const choose = (p) => {
    chosen = p;
    circle?.(p);
    readout.textContent = `${capitals(p.name)}: ${plot.describe(p)}`;
  };
  const orders = {};
  const onkeydown = (event) => {
    if (!Object.hasOwn(KEYS, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!chosen) return choose(plot.marked[0].points[0]);
    const [side, step] = KEYS[event.key];
    const order = (orders[side] ??= plot.points.toSorted((a, b) => a[side] - b[side]));
    const stride = event.shiftKey ? Math.ceil(order.length / LEAPS) : 1;
    choose(order[Math.min(Math.max(order.indexOf(chosen) + step * stride, 0), order.length - 1)]);
  };
  const frame = h("div.scatter", {
    tabindex: 0,
    role: "application",
    "aria-label": "The plot. Arrow keys go from dot to dot, and with Shift further.",
    onkeydown,
  });
  const redraw = (width) => {
    let picture;
    [picture, circle] = draw(width, plot, choose);
    fill(frame, picture);
    if (chosen) circle(chosen);
  };
  new ResizeObserver(() => {
    const width = frame.clientWidth;
    if (width && width !== drawn) requestAnimationFrame(() => redraw(width));
    drawn = width;
  }).observe(frame);
  const key = h(
    "p.legend",
    h("span", h("i.key.fastest"), plot.marked[0].label),
    h("span", h("i.key.safest"), plot.marked[1].label),
    readout,
  );
  const pick = (name) => {
    const named = plot.points.find((p) => p.name === name);
    if (named) choose(named);
  };
  return { parts: [key, frame], pick };
}
