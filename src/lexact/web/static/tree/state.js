// The search for a tree, or the check of an uploaded one. The address holds the question.

import { address, drafted, dropDrafts, go, link } from "../core/address.js";
import { keep, lookUp, recall } from "../core/memory.js";
import { split } from "../core/text.js";
import { chosenGame, familiar } from "../ui/game.js";

const FIELDS = ["opener", "list", "mode", "objective", "cap", "clues", "pair"];
const KEPT_SEARCHES = 5;

/**
 * The best that a search of many openers has reached. Its tree is that of its opening.
 * @typedef {{words: string[], average: number, proven: boolean}} Reached
 */

/** @type {File | undefined} */
let file;

/** @type {(name: string, usual?: string) => import("../core/address.js").Bound} Until it is searched. */
export const option = (name, usual = "") => drafted(name, address().state[name] ?? usual);

const edits = () =>
  Object.fromEntries(FIELDS.map((name) => [name, option(name, USUAL[name]).value]));

/** @type {Record<string, string>} */
export const USUAL = { list: "nyt", mode: "easy" };

export function search(changes = {}) {
  const question = { ...edits(), run: true, path: "", file: "", ...changes };
  dropDrafts();
  go(question);
}

export const verify = (/** @type {File} */ picked) => (
  (file = picked),
  search({ run: "", file: picked.name })
);

export function asked() {
  const { state } = address();
  const { path, ...whole } = state;
  const game = {
    ...chosenGame(),
    clues: split(state.clues),
    max_guesses: Number(state.cap) || undefined,
  };
  const [words, within] = [split(state.opener), Number(state.objective?.match(/^win-(\d)$/)?.[1])];
  const question = {
    ...game,
    ...(within ? { objective: "win-rate", within } : { objective: state.objective }),
    ...(words.length > 1 ? { fixed: words } : { opener: words[0] }),
    ...{ pair: Boolean(state.pair), common: familiar() },
  };
  const stale = FIELDS.some((name) => edits()[name] !== (state[name] ?? USUAL[name] ?? ""));
  const uploaded = file?.name === state.file ? file : undefined;
  return {
    state,
    game,
    question,
    words,
    stale,
    uploaded,
    path: split(path),
    key: link("tree", whole),
  };
}

/** @typedef {ReturnType<typeof asked>} Asked */

/** @returns {[string, Reached][]} By the address of their search, the latest first. */
export const reached = () => recall("trees reached") ?? [];

/** @type {(key: string, job: import("../core/jobs.js").Job) => void} It outlasts the search's job. */
export function noteBest(key, { progress, result }) {
  const { words, average, cost, win_rate: wins } = result ?? progress?.best ?? {};
  const best = { words, average, score: wins ? -wins : (cost ?? average), proven: result?.proven };
  // A search that a reload has begun afresh must not replace a better opener.
  const better = best.proven || best.score < (lookUp("trees reached", key)?.score ?? Infinity);
  if (words?.[0] && better) keep("trees reached", key, best, KEPT_SEARCHES);
}
