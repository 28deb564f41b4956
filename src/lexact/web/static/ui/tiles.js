// Wordle's tiles, rows and clues. A clue is WORD:COLOURS, with /COLOURS for each further board.

import { h } from "../core/dom.js";
import { capitals } from "../core/text.js";

/** @typedef {import("../core/dom.js").View} View */

export const LENGTH = 5;
export const ROWS = 6;
export const GREEN = "g".repeat(LENGTH);
export const GRAY = "b".repeat(LENGTH);

/** @type {Record<string, string>} */
export const LISTS = {
  nyt: "Today's game",
  "nyt-2022": "The 2022 list",
  original: "The first list",
};

/** @type {Record<string, string>} */
const NEXT = { b: "y", y: "g", g: "b" };

export const guessOf = (/** @type {string} */ clue) => clue.split(":")[0];
export const partsOf = (/** @type {string} */ clue) => (clue.split(":")[1] ?? "").split("/");
export const isWin = (clue = "") => clue.endsWith(`:${GREEN}`);

/** One board's clues, up to its win. Colours that were never given are gray. */
export function cluesOn(/** @type {string[]} */ clues, /** @type {number} */ board) {
  const all = clues.map((clue) => `${guessOf(clue)}:${partsOf(clue)[board] || GRAY}`);
  return all.slice(0, all.findIndex(isWin) + 1 || all.length);
}

/** @param {string} code b, y or g. Its name depends on the palette. */
export function colourName(code) {
  const names = document.documentElement.dataset.palette ? ["blue", "orange"] : ["yellow", "green"];
  return names["yg".indexOf(code)] ?? "gray";
}

/** @type {(guess: string, feedback: string) => string} */
export const describe = (guess, feedback) =>
  `${guess}: ${[...feedback].map(colourName).join(", ")}`;

export const word = (/** @type {string} */ text) => h("span.word", capitals(text));

/** @type {(text: string, label?: View) => View} A link to the word's entry in Wiktionary. */
export function meaning(text, label = word(text)) {
  const href = `https://en.wiktionary.org/wiki/${encodeURIComponent(text)}#English`;
  return h("a", { href, target: "_blank", rel: "noreferrer", title: "Look it up" }, label);
}

/** @type {(guess: string, feedback?: string, size?: string) => View} They cannot be pressed. */
export const tiles = (guess, feedback = "", size = "") =>
  h(
    `span.tiles.${size}`,
    { role: "img", "aria-label": feedback ? describe(guess, feedback) : guess },
    [...guess].map((letter, i) => h(`span.tile.${feedback[i] ?? "plain"}`, capitals(letter))),
  );

/**
 * A row of a board. Letters and colours may be missing from its clue.
 * @param {string} clue
 * @param {object} [options]
 * @param {string} [options.name] Such as "board 2, guess 1".
 * @param {string} [options.kind] "draft" while it is being typed.
 * @param {(feedback: string, at: number) => unknown} [options.onTap] Gets the row's new colours.
 * @param {number[]} [options.suspects] The places to mark as probably wrong.
 */
export function row(clue, { name = "", kind = "", onTap, suspects = [] } = {}) {
  const [guess, feedback = ""] = clue.split(":");
  const colours = [...GRAY].map((gray, at) => (feedback[at] in NEXT ? feedback[at] : gray));
  const tile = (/** @type {string} */ colour, /** @type {number} */ at) => {
    const letter = capitals([...guess][at] ?? "");
    if (!letter) return h("span.tile.blank");
    const suspect = suspects.includes(at) ? "suspect" : "";
    const state = `: ${colourName(colour)}${suspect && ", probably wrong"}`;
    const label = { "aria-label": `${letter}, ${name}, letter ${at + 1}${feedback && state}` };
    if (!onTap) return h(`span.tile.${colour}`, { role: "img", ...label }, letter);
    const onclick = () => onTap(colours.with(at, NEXT[colour]).join(""), at);
    return h(`button.tile.${colour}.${suspect}`, { type: "button", onclick, ...label }, letter);
  };
  return h(`div.tiles.${kind}`, colours.map(tile));
}

/** @type {(rows: View[], total: number, label?: string) => View} Empty rows fill it to the total. */
export function board(rows, total, label = "Board") {
  const all = Array.from({ length: Math.max(total, rows.length) }, (_, i) => rows[i] ?? row(""));
  return h("div.board", { role: "group", "aria-label": label }, all);
}

/** A clue, or colours alone, unless it is an example of what to type. */
const CODE = /(?<!as in |['\w:])((?:[a-z]{5}:)?[byg]{5})(?![\w'])/;

const LIST = /(?<=\b(?:in|on|of) )(?:nyt-2022|nyt|original)\b(?![-.]\w| rules)/g;

/** @param {{message: string, kind?: string}} error The library's codes in it become tiles. */
export function worded({ message: text, kind = "" }) {
  const message = text.replace(LIST, (name) => LISTS[name].toLowerCase());
  if (!/Clue|Contradiction|Tree/.test(kind)) return message;
  // Elsewhere, "green" may be a guess.
  const aboutColours = kind === "ImpossibleClueError" || message.includes("is not a colour");
  return message.split(CODE).map((part, index) => {
    const [feedback, guess = " ".repeat(feedback.length)] = part.split(":").reverse();
    if (index % 2) return tiles(guess, feedback, "tiny");
    return aboutColours ? part.replace(/\b(yellow|green)\b/g, (name) => colourName(name[0])) : part;
  });
}
