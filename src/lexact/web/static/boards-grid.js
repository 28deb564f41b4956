// Several boards side by side, and the clues that fill them: WORD:COLORS/COLORS/...

import { guessOf, isWin, LENGTH } from "./board.js";
import { h } from "./dom.js";
import { field, select } from "./widgets.js";

const USUAL_BOARDS = "4";
const MOST_BOARDS = 32;

export function boardsField() {
  const choices = Array.from({ length: MOST_BOARDS - 1 }, (_, i) => [`${i + 2}`, `${i + 2}`]);
  return field("Boards", select("boards", choices, USUAL_BOARDS));
}

/** @param {string} clue */
export const partsOf = (clue) => (clue.split(":")[1] ?? "").split("/");

/** @type {(clue: string, board: number, colours: string) => string} */
export const withPart = (clue, board, colours) =>
  `${guessOf(clue)}:${Object.assign(partsOf(clue), { [board]: colours }).join("/")}`;

/**
 * One board's clues, up to its win. Colours that were never given are gray.
 * @param {string[]} clues
 * @param {number} board From 0.
 */
export function cluesOn(clues, board) {
  const all = clues.map((clue) => `${guessOf(clue)}:${partsOf(clue)[board] || "b".repeat(LENGTH)}`);
  return all.slice(0, all.findIndex(isWin) + 1 || all.length);
}

/**
 * A solved board keeps only its last row, to leave room for the others.
 * @param {number} board From 0.
 * @param {unknown} head
 * @param {HTMLElement[]} rows
 * @param {boolean} solved
 */
export const panel = (board, head, rows, solved) =>
  h(
    "div.panel",
    { role: "group", "aria-label": `Board ${board + 1}` },
    h("div.head", head),
    h("div.board", solved ? rows.slice(-1) : rows),
  );
