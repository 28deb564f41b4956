// A game of the Bee. The address names its hive. The browser's memory holds what was done in it, so
// every tab and every later visit has the same words.

import { address } from "../core/address.js";
import { keep, lookUp, tab } from "../core/memory.js";
import { split } from "../core/text.js";

const KEPT_GAMES = 1000;

/** How an uploaded list is read. */
export const READING = ["keep_names", "fold_accents", "alphabet", "layout", "encoding"];

/**
 * The keys of `bee hints --json` that are read here.
 * @typedef {{word: string, reason: string}} Refused
 * @typedef {Record<"found" | "unlisted", string[]> & Record<"score" | "to_next", number>} Tally
 * @typedef {Tally & {rank: string, next_rank: string | null, refused: Refused[]}} Standing
 * @typedef {{length: number, start: string, word: string, unsure: boolean}} Nudge
 * @typedef {Record<"words" | "points" | "pangrams", number> & Record<"two_letter" | "ranks", Record<string, number>>} Counts
 * @typedef {{grid: Record<string, Record<string, number>>, standing: Standing, notice: string | null}} Rest
 * @typedef {import("../ui/honeycomb.js").Hive & Counts & Rest & {estimate: boolean, puzzle_bingo: boolean}} Hints
 */

/**
 * What is kept of a game beside its found words.
 * @typedef {object} Notes
 * @property {string[]} [skip] The words that the game refused.
 * @property {string} [official] The NYT's hints, as pasted.
 * @property {string[]} [answers] Those of a made puzzle, which nothing learned later changes.
 */

/**
 * What this tab says about the game.
 * @typedef {object} Talk
 * @property {string} [news] What the last words were worth.
 * @property {boolean} [good]
 * @property {import("./actions.js").Entered} [entered]
 * @property {{news: string, change: import("../core/api.js").Change | null}} [lesson]
 * @property {Nudge | null} [nudge]
 * @property {string} [clue] The nudge's, once it has come.
 * @property {number} [step] How much of the nudge is shown: 0 the clue, 1 the start, 2 the word.
 * @property {string} [noNudge] Why there is none.
 */

/** @type {(state: import("../core/address.js").State, keys: string[]) => Record<string, string>} */
export const part = (state, keys) => Object.fromEntries(keys.map((key) => [key, state[key]]));

/** @typedef {ReturnType<typeof game>} Game */
export function game(state = address().state) {
  const { letters, rules, made, date, file, missed } = state;
  // What was missed in a day is judged by the words that were found before it was learned.
  const key = [letters, made && "made", !missed && date, file, rules].filter(Boolean).join(" ");
  /** @type {Notes} */
  const notes = lookUp("bee notes", key) ?? {};
  const [found, live] = [split(lookUp("bee found", key)), !(made || date || file)];
  const reading = part(state, ["letters", "rules", ...READING]);
  const listKey = JSON.stringify([file, reading]);
  const own = file ? lookUp("bee lists", listKey) : notes.answers && { answers: notes.answers };
  const question = {
    ...{ letters: letters || null, date: date || null, rules: rules || "nyt", found, ...own },
    ...(live && { official: state.official || notes.official, skip: notes.skip, accepted: true }),
  };
  const waits = Boolean(made || file) && !own;
  return { key, listKey, reading, found, notes, live, waits, question, state };
}

/** @type {(key: string, words: string[]) => void} */
export const setFound = (key, words) =>
  keep("bee found", key, `${[...new Set(words)]}`, KEPT_GAMES);

/** @type {(key: string, changes: Notes) => void} */
export const setNotes = (key, changes) =>
  keep("bee notes", key, { ...lookUp("bee notes", key), ...changes }, KEPT_GAMES);

/** @returns {Talk} */
export const talk = () => tab.recall(`talk ${game().key}`) ?? {};

export const say = (/** @type {Talk} */ changes, key = game().key) =>
  tab.remember(`talk ${key}`, { ...tab.recall(`talk ${key}`), ...changes });
