// Openers as dots, drawn to the width that they are given.

import { component, h, useEffect, useMemo, useState } from "../core/dom.js";
import { capitals, number } from "../core/text.js";

/** @typedef {{name: string, x: number, y: number}} Point */
/**
 * @typedef {object} Plot
 * @property {Point[][]} marked All the points in two orders. The first ten of each stand out.
 * @property {string[]} labels For those two.
 * @property {string[]} titles Of the x and y axes.
 * @property {(point: Point) => string} describe
 * @property {string} [sought] The name of the point to ring at first.
 */

const [LEFT, TOP, BOTTOM, HEIGHT] = [44, 48, 296, 360];
const REACH = 24;
/** @type {Record<string, ["x" | "y", number]>} */
const KEYS = {
  ArrowLeft: ["x", -1],
  ArrowRight: ["x", 1],
  ArrowDown: ["y", -1],
  ArrowUp: ["y", 1],
};

/** @type {(values: number[], from: number, to: number, wanted: number) => {at: (value: number) => number, ticks: [number, string][]}} */
function axis(values, from, to, wanted) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const span = high - low || 0.01;
  const power = 10 ** Math.floor(Math.log10(span / wanted));
  const step = power * ([1, 2, 5].find((n) => n * power >= span / wanted) ?? 10);
  const at = (/** @type {number} */ value) => from + ((value - low) / span) * (to - from);
  const [first, digits] = [
    Math.ceil(low / step),
    Math.max(0, -Math.floor(Math.log10(step) + 1e-9)),
  ];
  const rounded = Array.from(
    { length: Math.floor(high / step) - first + 1 },
    (_, i) => (first + i) * step,
  );
  return { at, ticks: rounded.map((tick) => [at(tick), number(tick, digits)]) };
}

/** @type {(marked: Point[][], width: number) => {place: (point: Point) => number[], parts: unknown[]}} */
function picture(marked, width) {
  const x = axis(
    marked[0].map((p) => p.x),
    LEFT + 8,
    width - 16,
    Math.max(4, width / 100),
  );
  const y = axis(
    marked[0].map((p) => p.y),
    BOTTOM,
    TOP,
    8,
  );
  const place = (/** @type {Point} */ p) => [x.at(p.x), y.at(p.y)];
  const dots = (/** @type {Point[]} */ some) =>
    some.map((p) => `M${place(p).map((n) => n.toFixed(1))}h0`).join("");
  // A name stands outside the cloud, on a line from its own dot.
  const names = [...new Set(marked.map(([first]) => first))].map((point, i) => {
    const [x1, y1] = place(point);
    const above = y1 < (TOP + BOTTOM) / 2;
    const x2 = Math.min(Math.max(x1, LEFT + 24), width - 28) + i * (x1 > width / 2 ? -64 : 64);
    const y2 = above ? TOP - 16 : BOTTOM + 12;
    return [
      h("line.pointer", { x1, y1, x2, y2 }),
      h("text.name", { x: x2, y: y2 + (above ? -3 : 12) }, capitals(point.name)),
    ];
  });
  const parts = [
    y.ticks.map(([at, text]) => [
      h("line", { x1: LEFT, x2: width, y1: at, y2: at }),
      h("text", { x: LEFT / 2 - 2, y: at + 4 }, text),
    ]),
    x.ticks.map(([at, text]) => h("text", { x: at, y: BOTTOM + 42 }, text)),
    h("path.crowd", { d: dots(marked[0]) }),
    h("path.second", { d: dots(marked[1].slice(0, 10)) }),
    h("path.first", { d: dots(marked[0].slice(0, 10)) }),
    names,
  ];
  return { place, parts };
}

export const scatter = component(
  (/** @type {Plot} */ { marked, labels, titles, describe, sought }) => {
    const [[points], [width, setWidth], [name, setName]] = [
      marked,
      useState(320),
      useState(sought),
    ];
    const { place, parts } = useMemo(() => picture(marked, width), [marked, width]);
    const chosen = points.find((point) => point.name === name);
    useEffect(() => setName(sought), [sought]);
    useEffect(() => {
      const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
      observer.observe(/** @type {Element} */ (document.querySelector(".scatter")));
      return () => observer.disconnect();
    }, []);

    function point(/** @type {PointerEvent & {currentTarget: Element}} */ event) {
      const box = event.currentTarget.getBoundingClientRect();
      const far = points
        .map(place)
        .map(([x, y]) => Math.hypot(box.x + x - event.clientX, box.y + y - event.clientY));
      const near = points[far.indexOf(Math.min(REACH, ...far))];
      if (near) setName(near.name);
    }
    function onkeydown(/** @type {KeyboardEvent} */ event) {
      if (!Object.hasOwn(KEYS, event.key) || event.altKey || event.metaKey) return;
      event.preventDefault();
      const [side, step] = KEYS[event.key];
      const order = points.toSorted((a, b) => a[side] - b[side]);
      const stride = event.shiftKey ? Math.ceil(order.length / 20) : 1;
      setName((chosen ? (order[order.indexOf(chosen) + step * stride] ?? chosen) : points[0]).name);
    }
    const [cx, cy] = chosen ? place(chosen) : [];
    const summary = `Scatter plot. ${labels.map((label, i) => `${label}: from ${marked[i][0].name}.`).join(" ")}`;
    const drawing = h(
      "svg",
      {
        width,
        height: HEIGHT,
        role: "img",
        "aria-label": summary,
        onpointermove: point,
        onpointerdown: point,
      },
      parts,
      h("text", { x: width / 2, y: HEIGHT - 4 }, titles[0]),
      h("text.start", { y: 12 }, titles[1]),
      chosen && h("circle.ring", { r: 7, cx, cy }),
    );
    const keys = {
      tabindex: 0,
      role: "application",
      "aria-label": "The plot. Arrow keys go from dot to dot.",
      onkeydown,
    };
    return [
      h("p.legend", h("span.first", labels[0]), h("span.second", labels[1])),
      h("div.scatter", keys, drawing),
      h(
        "p.readout",
        { role: "status" },
        chosen ? `${capitals(chosen.name)}: ${describe(chosen)}` : "Tap a dot to see its word.",
      ),
    ];
  },
);
