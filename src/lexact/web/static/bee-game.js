// A game of the Bee, as the address holds it and as the routes take it.

import { current, go } from "./address.js";
import { Refusal } from "./api.js";
import { split } from "./dom.js";
import { askWithFile } from "./jobs.js";
import { recall, remember } from "./memory.js";

/** @typedef {import("./pages.js").State} State */
/** @typedef {Awaited<ReturnType<typeof questionOf>>} Question */

const KEPT_GAMES = 14;
const KEPT_LISTS = 4;

/** How an uploaded list is read. */
export const READING = ["keep_names", "fold_accents", "alphabet", "layout", "encoding"];

/**
 * The browser holds the file, and sends it with each search; the address holds only its name.
 * @type {{file?: File}}
 */
export const uploaded = {};

/** @type {(state: State, keys: string[]) => State} */
export const part = (state, keys) => Object.fromEntries(keys.map((key) => [key, state[key]]));

/**
 * Whether this is the NYT's puzzle, whose answers Lexact can only estimate.
 * @param {State} state
 */
export const isLive = (state) => !(state.made || state.date || state.file);

/**
 * Leave the game that is shown for another.
 * @param {object} state
 */
export function open(state) {
  const blank = Object.keys(current().state).map((key) => [key, ""]);
  go({ ...Object.fromEntries(blank), ...state });
}

/** @type {(name: string, key: string) => any} */
const lookUp = (name, key) => new Map(recall(name)).get(key);

/** @type {(name: string, key: string, value: unknown, most: number) => void} */
function keep(name, key, value, most) {
  const others = [...new Map(recall(name))].filter(([other]) => other !== key);
  remember(name, [[key, value], ...others].slice(0, most));
}

/**
 * The next day's answers are compared with these, although another game may have begun by then.
 * @type {(letters: string, found: string) => void}
 */
export const keepFound = (letters, found) => keep("bee found", letters, found, KEPT_GAMES);

/** @type {(letters: string) => string} */
export const foundIn = (letters) => lookUp("bee found", letters) ?? "";

/**
 * A hive's words in an uploaded list. They are kept, so that its game outlasts a reload.
 * @type {(state: State, signal: AbortSignal) => Promise<object>}
 */
async function ownWords(state, signal) {
  const options = part(state, ["letters", "rules", ...READING]);
  const key = JSON.stringify([state.file, options]);
  const kept = lookUp("bee lists", key);
  const file = uploaded.file?.name === state.file ? uploaded.file : undefined;
  if (!file && kept) return kept;
  if (!file)
    throw new Refusal({
      error: `Lexact keeps no copy of ${state.file}. Upload it again under Best hives.`,
    });
  const words = await askWithFile("bee/words", options, file, signal, () => {});
  if (JSON.stringify(words) !== JSON.stringify(kept)) keep("bee lists", key, words, KEPT_LISTS);
  return words;
}

/**
 * Every word of a live game's `found` was let in once, or pasted from the game, so it is believed.
 * @param {State} state
 * @param {AbortSignal} signal
 */
export const questionOf = async (state, signal) => ({
  letters: state.letters || null,
  official: state.official || null,
  date: state.date || null,
  rules: state.rules || "nyt",
  made: Boolean(state.made),
  accepted: isLive(state),
  /** @type {string[]} */
  found: split(state.found),
  /** @type {string[]} */
  skip: split(state.skip),
  ...(state.file ? await ownWords(state, signal) : {}),
});

/** @type {(key: "found" | "skip", word: string) => string[]} */
const without = (key, word) =>
  split(current().state[key]).filter((/** @type {string} */ other) => other !== word);

/** @type {(word: string) => void} */
export const removeWord = (word) => go({ found: without("found", word) });

/** @type {(word: string) => void} */
export const skipWord = (word) => go({ skip: [...without("skip", word), word] });

/** @type {(word: string) => void} */
export const unskipWord = (word) => go({ skip: without("skip", word) });
