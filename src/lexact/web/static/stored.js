// The player's own data: past Wordle answers and Bee puzzles.

import { get, post, upload } from "./api.js";
import { count, fill, h, number } from "./dom.js";
import { download } from "./download.js";
import { forgetResults } from "./jobs.js";
import { button, card, field, filePicker, hint, problem, select, whenRefused } from "./widgets.js";

export const title = "Your data";
export const lead = "Past games make the advice better. They stay on this device.";

const KINDS = [
  {
    kind: "answers",
    name: "Past Wordle answers",
    unit: "day",
    about:
      "An earlier answer counts as less likely. Import CSV, JSON, or lines such as 2021-06-19 cigar.",
  },
  {
    kind: "puzzles",
    name: "Past Bee puzzles",
    unit: "puzzle",
    about:
      "They teach which words the editor accepts. Import JSON Lines or CSV with date, center, " +
      "outer and answers, or a day's letters and then its answers.",
  },
];

const DATE_ORDERS = [
  ["", "Choose"],
  ["day-first", "Day first"],
  ["month-first", "Month first"],
  ["year-first", "Year first"],
];

/** @typedef {{count: number, added: number, notice: string | null}} Stored */

/**
 * @param {(typeof KINDS)[number]} what
 * @param {AbortSignal} signal
 */
function section({ kind, name, unit, about }, signal) {
  const total = h("p");
  const actions = h("div.row");
  const outcome = h("div.stack", { role: "status" });
  const refused = whenRefused((/** @type {Error} */ error) => fill(outcome, problem(error)));

  /** @param {Pick<Stored, "count">} stored */
  function show(stored) {
    fill(total, h("strong", stored.count ? `${count(stored.count, unit)} stored` : "None stored"));
    fill(
      actions,
      filePicker(`Import ${kind}`, importFile),
      stored.count > 0 && [button(`Export ${kind}`, exportAll), button(`Clear ${kind}`, clear)],
    );
  }

  /** @type {(stored: Stored, ...news: unknown[]) => void} */
  function changed(stored, ...news) {
    forgetResults();
    show(stored);
    fill(outcome, h("p.notice", news));
  }

  /**
   * Dates that can be read in two ways bring up the choice between them.
   * @param {File} file
   */
  async function importFile(file, order = "") {
    fill(outcome, hint(`Reading ${file.name}…`));
    await upload("stored/import", { kind, date_order: order }, file).then(
      (/** @type {Stored} */ stored) =>
        changed(stored, `New or corrected: ${number(stored.added)}. `, stored.notice),
      whenRefused((/** @type {Error & {arguments?: string[]}} */ error) => {
        const choice = select("date_order", DATE_ORDERS);
        choice.onchange = () => importFile(file, choice.value);
        const unclear = error.arguments?.includes("date_order");
        fill(outcome, problem(error), unclear && field("Order of dates", choice));
      }),
    );
  }

  const exportAll = () =>
    get(`stored/export?kind=${kind}`).then((file) => download(file.name, file.text), refused);

  function clear() {
    if (confirm(`Clear all ${name.replace("Past", "past")}? Export them first to keep a copy.`))
      post("stored/clear", { kind }).then((stored) => changed(stored, "Cleared."), refused);
  }

  fill(total, h("span.hint", "Counting…"));
  fill(actions, filePicker(`Import ${kind}`, importFile));
  get(`stored/count?kind=${kind}`, signal).then(show, refused);
  return card(name, hint(about), total, actions, outcome);
}

/** @type {import("./pages.js").Page["mount"]} */
export const mount = (root) => (state, signal) =>
  fill(
    root,
    h(
      "div.halves",
      KINDS.map((what) => section(what, signal)),
    ),
  );
