// A Wordle board: rows of tiles, which may be pressed to change their colours.

import { colourName } from "./colours.js";
import { capitals, fill, h } from "./dom.js";

export const LENGTH = 5;
export const ROWS = 6;

/** @type {Record<string, string>} */
const NEXT = { b: "y", y: "g", g: "b" };

/** @param {string} clue */
export const guessOf = (clue) => clue.split(":")[0];

/** @param {string} [clue] */
export const isWin = (clue) => Boolean(clue?.endsWith(`:${"g".repeat(LENGTH)}`));

/**
 * @typedef {object} RowOptions
 * @property {(feedback: string, at: number) => unknown} [onTap] Makes buttons of the tiles, and
 *   gets the row's new colours.
 * @property {number[]} [suspects] The places to mark as probably wrong.
 * @property {boolean} [draft] The row is still being typed.
 * @property {string} [name] What the row is called, where a page has several boards.
 */

/**
 * @param {number} index From 0.
 * @param {string} clue Such as crane:bybbg. Letters and colours may be missing.
 * @param {RowOptions} [options]
 * @returns {HTMLElement}
 */
export function row(index, clue, options = {}) {
  const { onTap, suspects = [], draft = false, name = `guess ${index + 1}` } = options;
  const [guess, feedback = ""] = clue.split(":");
  const colours = Array.from({ length: LENGTH }, (_, at) =>
    feedback[at] in NEXT ? feedback[at] : "b",
  );
  const tile = (/** @type {string} */ colour, /** @type {number} */ at) => {
    const letter = capitals([...guess][at] ?? "");
    if (!letter) return h("span.tile.blank");
    const suspect = suspects.includes(at);
    const state = `: ${colourName(colour)}${suspect ? ", probably wrong" : ""}`;
    const label = `${letter}, ${name}, letter ${at + 1}${draft && !onTap ? "" : state}`;
    if (!onTap) return h(`span.tile.${colour}`, { role: "img", "aria-label": label }, letter);
    const tapped = colours.map((own, place) => (place === at ? NEXT[own] : own)).join("");
    return h(
      `button.tile.${colour}.${suspect ? "suspect" : ""}`,
      {
        type: "button",
        "data-key": `${name}.${at}`,
        "aria-label": label,
        onclick: () => onTap(tapped, at),
      },
      letter,
    );
  };
  return h(`div.tiles.${draft ? "draft" : ""}`, colours.map(tile));
}

/**
 * Show these rows in a `div.board`, and empty ones after them.
 * @param {HTMLElement} board
 * @param {HTMLElement[]} rows
 */
export function fillBoard(board, rows, total = ROWS) {
  const unused = Array.from({ length: total - rows.length }, () => row(0, ""));
  for (const empty of unused) empty.classList.add("unused");
  fill(board, rows, unused);
}
