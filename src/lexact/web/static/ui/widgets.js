// A page's frame, its figures and tables, and the waiting and error states.

import { tryAgain } from "../core/api.js";
import { component, h, useState } from "../core/dom.js";
import { engine } from "../core/notices.js";
import { number } from "../core/text.js";
import { button, form, openSheet, sheet } from "./controls.js";
import { worded } from "./tiles.js";

/** @typedef {import("../core/dom.js").View} View */
/** @typedef {import("../core/api.js").Refusal} Refusal */
/** @typedef {import("../core/jobs.js").Task} Task */

/** @type {(title: View, ...children: View[]) => View} */
export const card = (title, ...children) => h("section.card", title && h("h2", title), children);

/** @type {(...text: View[]) => View} */
export const hint = (...text) => h("p.hint", text);

/** @type {(text: string, kind?: string) => View} */
export const badge = (text, kind = "") => h(`span.badge.${kind}`, text);

/** @type {(title: View, beside: View) => View} */
export const heading = (title, beside) => h("div.row.spread", h("h2", title), beside);

/** @type {(text: string) => View} For a screen reader. */
export const announce = (text) => h("p.unseen", { role: "status" }, text);

/** @type {Record<string, string>} */
const ICONS = {
  helper: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM14 17l2 2 4-5",
  review: "M4 20h16M7 16v-5M12 16V5M17 16V9",
  play: "M7 4.5v15l12.5-7.5z",
  bee: "M7.5 4h9L21 12l-4.5 8h-9L3 12z",
  more: "M4 7h16M4 12h16M4 17h16",
  options:
    "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 0 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
};

export const icon = (/** @type {string} */ name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

/**
 * A page's title, with the button that opens its options. The button says which are `chosen`.
 * @type {(title: string, chosen?: unknown[], ...options: View[]) => View}
 */
export function titleBar(title, chosen = [], ...options) {
  const label = h("span", chosen.filter(Boolean).join(" · ") || "Options");
  const name = chosen.some(Boolean) && h("span.unseen", "Options: ");
  const opens = button([icon("options"), name, label], () => openSheet("Options"), "options");
  return h("div.title", h("h1", title), options.length > 0 && [opens, sheet("Options", options)]);
}

/** @type {(...pairs: (View[] | false | null | undefined | 0)[]) => View} Each is a label and a value. */
export function stats(...pairs) {
  const figures = pairs.map((pair) => pair && h("div", h("dt", pair[0]), h("dd", pair[1])));
  return h("dl.stats", figures.filter(Boolean));
}

export const bar = (/** @type {number} */ share) => h("span.bar", { style: { "--share": share } });

/** @type {(rows: [string, number, string][]) => View} Each is a name, a value and its text. */
export function histogram(rows) {
  const most = Math.max(...rows.map(([, value]) => value)) || 1;
  const items = rows.map(([name, n, text]) =>
    h("li", h("span", name), bar(n / most), h("span", text)),
  );
  return h("ul.histogram", items);
}

/**
 * The first cell of each row names it. A cell may be a ready `th` or `td`.
 * @type {(label: string, columns: any[], rows: any[][], kind?: string) => View}
 */
export function table(label, columns, rows, kind = "") {
  /** @type {(scope: string) => (value: any, at: number) => View} */
  const cell = (scope) => (value, at) => {
    if (value?.type === "th" || value?.type === "td") return value;
    return scope === "row" && at > 0 ? h("td", value) : h("th", { scope }, value);
  };
  const head = h("thead", h("tr", columns.map(cell("col"))));
  const lines = rows.map((row) => h("tr", row.map(cell("row"))));
  const about = { role: "group", "aria-label": label, tabindex: 0 };
  return h("div.scroll", about, h(`table.${kind}`, head, h("tbody", lines)));
}

/** The start of a long list, and more of it on request. `draw` gets the number to show. */
export const growing = component(
  /** @type {(total: number, first: number, draw: (shown: number) => View) => View} */
  (total, first, draw) => {
    const [shown, setShown] = useState(first);
    const more = button(`Show more of ${number(total)}`, () => setShown(shown * 4), "quiet");
    return [draw(shown), shown < total && more];
  },
);

/** @type {(title: string, text: View, ...actions: View[]) => View} */
export const empty = (title, text, ...actions) =>
  h("div.card.empty", h("h2", title), h("p", text), actions.length > 0 && h("div.row", actions));

/** @type {(error: {message: string, kind?: string}, title?: string, ...more: View[]) => View} */
export const problem = (error, title = "That did not work", ...more) =>
  h("div.problem", { role: "alert" }, h("strong", title), h("p", worded(error)), more);

/** @type {(label: string, task?: Task, share?: number) => View} A `task` can be cancelled. */
export function waiting(label, task, share) {
  const { seconds = 0, progress } = task?.job ?? {};
  const loading = engine.loaded !== null;
  const value =
    (loading ? engine.loaded : (share ?? progress?.done / progress?.total)) || undefined;
  const text = loading ? "Starting Lexact" : label;
  const clock = seconds >= 1 && h("span.hint", ` ${Math.floor(seconds)} s`);
  const meter = h("progress", { "aria-label": text, key: Boolean(value), ...(value && { value }) });
  const cancel = task && button(task.stopping ? "Stopping…" : "Cancel", task.cancel, "quiet");
  return h("div.waiting", h("div", h("p", text, clock), meter), cancel);
}

/** @type {(error: Refusal, task?: Task) => View} */
export function failure(error, task) {
  const again = task?.forget ?? tryAgain;
  if (error.kind === "CancelledError")
    return empty("Cancelled", "Nothing is running now.", button("Start again", again));
  const passing = /^(Network|Busy|Internal)Error/.test(error.kind);
  return problem(error, undefined, passing && button("Try again", again));
}

/**
 * A reply, as `view` draws it. While the next is awaited, the last one stays in its place, dimmed.
 * @template Result
 * @param {import("../core/api.js").Reply<Result> & {task?: Task}} reply
 * @param {string} label What is being done meanwhile.
 * @param {(result: Result) => View} view
 * @param {(error: Refusal) => View} [refused] It may leave an error to the usual view.
 */
export function awaited({ result, last, error, task }, label, view, refused) {
  const busy = !result && !error;
  const body = error ? refused?.(error) || failure(error, task) : last && view(last);
  const content = h("div.stack", { inert: busy }, body);
  return h("div.awaited", { "aria-busy": busy }, content, busy && waiting(label, task));
}

/** A form that waits for `act`, and shows beneath itself any refusal, or what `act` gives. */
export const asking = component(
  /** @type {(act: () => Promise<View | void>, ...children: View[]) => View} */
  (act, ...children) => {
    const [said, say] = useState(/** @type {View | void} */ (null));
    const [busy, setBusy] = useState(false);
    const run = async () => {
      if (busy) return;
      setBusy(true);
      say(await act().catch((error) => problem(error)));
      setBusy(false);
    };
    return form(run, children, busy ? waiting("Working") : (said ?? null));
  },
);
