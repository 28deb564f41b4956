// What the Tree page says of a tree that it has found, or verified.

import { announce, count, h, number, percent } from "./dom.js";
import { download } from "./download.js";
import { game, word } from "./tiles.js";
import { badge, bar, button, card, empty, hint, problem, stats } from "./widgets.js";

/** @typedef {any} Result That of wordle/optimize or wordle/verify. */

const FORMATS = {
  json: ["JSON", "json"],
  selby: ["Selby", "tree"],
  games: ["CSV", "csv"],
  dot: ["Graphviz", "dot"],
};
const SHEET_FORMATS = { html: "To print", csv: "CSV", md: "Markdown" };

/** A lower bound is rounded down, so that it stays true. */
export const bound = (/** @type {number} */ value) =>
  Number.isInteger(value) ? number(value) : number(Math.floor(value * 1e4) / 1e4, 4);

/** @param {Result} result */
function histogram({ distribution, shares }) {
  /** @type {Record<string, number>} */
  const sizes = shares ?? distribution;
  const most = Math.max(...Object.values(sizes));
  const rows = Object.entries(sizes).map(([length, size]) =>
    h(
      "li",
      h("span", count(Number(length), "guess", "guesses")),
      bar(size / most),
      h("span", shares ? percent(size) : number(size), h("span.unseen", " games")),
    ),
  );
  return rows.length > 0 && h("ul.histogram", rows);
}

/** @param {Result} result */
function figures(result) {
  const cap = result.max_guesses ? `At most ${result.max_guesses} guesses.` : "No cap on guesses.";
  return [
    result.worst &&
      stats(
        result.within && [`Won within ${result.within}`, percent(result.win_rate, 2)],
        ["Average", number(result.average, 4)],
        result.total && ["Total", number(result.total)],
        ["Longest", result.worst],
        ["Answers", number(result.answers)],
      ),
    histogram(result),
    hint(
      `${game(result)} ${cap}`,
      result.shares && " The average and the bars are by weight: a likely answer counts for more.",
      result.clues.length > 0 &&
        ` The figures count from after ${count(result.clues.length, "clue")}.`,
    ),
  ];
}

/** @type {(text: unknown, mark: HTMLElement) => HTMLElement} */
const heading = (text, mark) => h("div.row.spread", h("h2", text), mark);

/** @type {(title: string, buttons: HTMLElement[], note?: unknown) => HTMLElement} */
const downloads = (title, buttons, note) =>
  h("div.field", h("span", title), h("div.row.downloads", buttons), note);

/** @type {(optimum: Result, named?: string) => HTMLElement} */
function noTree(optimum, named) {
  const start = named ? ` that starts with ${named.toLowerCase()}` : "";
  const [name, text] =
    optimum.feasible === false
      ? [
          `No strategy${start || (optimum.limited ? " of this kind" : "")} always wins`,
          `The search proved that none finds every answer within ${count(optimum.max_guesses, "guess", "guesses")}. Raise the cap${named ? ", or try another opener" : ""}. ${game(optimum)}`,
        ]
      : ["Stopped early", "The search had not yet found a whole tree."];
  announce(name);
  return card("", empty(name, text));
}

/** @param {Result} optimum */
function doubt({ lower_bound: lower, win_rate_bound: most, total }) {
  return hint(
    "The search stopped early.",
    lower && ` No tree can have ${total ? "a total" : "an average"} below ${bound(lower)}.`,
    most && most < 1 && ` No tree can win more than ${percent(most, 2)}.`,
  );
}

/** @param {Result} optimum */
function cheatSheet({ cheat_sheet: sheet, guess }) {
  const save = (/** @type {string[]} */ [ending, label]) =>
    button(label, () => download(`${guess}-cheat-sheet.${ending}`, sheet.files[ending]), "", {
      "aria-label": `Cheat sheet: ${label}`,
    });
  return downloads(
    "Cheat sheet: the second guess for each feedback",
    Object.entries(SHEET_FORMATS).map(save),
    sheet.common &&
      hint(
        `Its common words average ${number(sheet.average, 4)}: they cost ${number(sheet.cost, 4)} guesses a game.`,
      ),
  );
}

/** @type {(optimum: Result, asked: import("./pages.js").State) => HTMLElement} */
export function optimumCard(optimum, { opener: named, common, pair }) {
  if (!optimum.feasible) return noTree({ ...optimum, limited: common || pair }, named);
  const opening = optimum.words.join(" ");
  announce(`The tree of ${opening} is ready, with an average of ${number(optimum.average, 4)}.`);
  const save = (/** @type {[string, string[]]} */ [format, [label, extension]]) =>
    button(
      label,
      () => download(`${optimum.words.join("-")}.${extension}`, optimum.files[format]),
      "",
      { "aria-label": `Download as ${label}` },
    );
  const best = `The best ${common ? "common " : ""}${pair ? "pair" : "start"} is `;
  const kind = optimum.words.length > 1 ? "opening" : "opener";
  return card(
    "",
    heading(
      [optimum.proven && !named ? best : "The tree of ", word(opening)],
      optimum.proven
        ? badge(named ? `✓ proven best for this ${kind}` : "✓ proven optimal", "good")
        : badge("best so far, not proven"),
    ),
    !optimum.proven && doubt(optimum),
    figures(optimum),
    optimum.cheat_sheet && cheatSheet(optimum),
    downloads("The whole tree", Object.entries(FORMATS).map(save)),
  );
}

/** @param {Result} verdict */
export function verdictCard(verdict) {
  announce(verdict.valid ? "The tree is valid." : "The tree is not valid.");
  return card(
    "",
    heading(verdict.name, verdict.valid ? badge("✓ valid", "good") : badge("✕ not valid", "bad")),
    verdict.valid
      ? hint("It finds every answer with legal guesses. That does not show that it is the best.")
      : problem({ message: verdict.reason }, `It fails for ${count(verdict.failed, "answer")}`),
    figures(verdict),
  );
}
