// The options that the Wordle pages share, in a player's words.

import { address, inAddress, preference } from "../core/address.js";
import { h } from "../core/dom.js";
import { select, toggle } from "./controls.js";
import { LISTS } from "./tiles.js";

/** @typedef {import("../core/address.js").Bound} Bound */

/** @type {Record<string, string>} */
const MODES = { easy: "Normal", hard: "Hard mode", strict: "Strict mode" };
/** @type {Record<string, string>} */
const VARIANTS = { 1: " (Wordle)", 2: " (Dordle)", 4: " (Quordle)", 8: " (Octordle)" };
const MOST_BOARDS = 32;

/** @type {(known: object, name: string, usual: string) => string} An address may hold anything. */
export const oneOf = (known, name, usual) => (Object.hasOwn(known, name) ? name : usual);

/** The game that the address names. */
export function chosenGame(usualList = "nyt") {
  const { list, mode } = address().state;
  return { list: oneOf(LISTS, list, usualList), mode: oneOf(MODES, mode, "easy") };
}

/** Whether to keep to familiar words. */
export const familiar = () => !preference("rare").value;

/** @type {(game: {list: string, mode?: string}) => (string | false)[]} */
export const gameNames = ({ list, mode = "easy" }) => [
  LISTS[list] ?? list,
  mode !== "easy" && MODES[mode],
];

export const listField = (bound = inAddress("list", "nyt", false)) =>
  select("Word list", bound, [
    ["nyt", "Today's game: any valid word"],
    ["nyt-2022", "The 2022 list: 2,309 answers"],
    ["original", "The first list: 2,315 answers"],
  ]);

export const modeField = (bound = inAddress("mode", "easy", false)) =>
  select("Mode", bound, Object.entries({ ...MODES, strict: "Strict: every guess fits all clues" }));

export const rareField = () => toggle("Use rare words too", preference("rare"));

/** @type {(text?: string) => number} */
export const boardCount = (text) => Math.min(Math.max(parseInt(text ?? "") || 4, 2), MOST_BOARDS);

/** @type {(bound: Bound, least: number) => import("../core/dom.js").View} */
export function boardsField(bound, least) {
  const counts = Array.from({ length: MOST_BOARDS + 1 }, (_, n) => [
    `${n}`,
    n + (VARIANTS[n] ?? ""),
  ]);
  return select("Boards", bound, counts.slice(least));
}

/** @type {Record<string, [string, string]>} */
const GRADES = {
  best: ["Best", "good"],
  good: ["Good", "good"],
  inaccuracy: ["Inaccuracy", ""],
  mistake: ["Mistake", "bad"],
  blunder: ["Blunder", "bad"],
};

export const grade = (/** @type {string} */ name) =>
  h(`span.badge.${GRADES[name][1]}`, GRADES[name][0]);

/** @param {{history_notice?: string}} result One line, if past answers are missing or stale. */
export const pastAnswers = ({ history_notice: notice }) =>
  notice &&
  h("p.hint", `${notice} `, h("a", { href: "#/stored" }, "Import them"), " for better odds.");
