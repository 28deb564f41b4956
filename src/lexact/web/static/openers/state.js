// What the Openers page is asked. The address holds all of it.

import { address } from "../core/address.js";
import { split } from "../core/text.js";
import { chosenGame, familiar, oneOf } from "../ui/game.js";

export const VIEWS = {
  exact: "Ranking",
  ranking: "Measures",
  letters: "Letters",
  games: "Simulated",
};

/** @type {Record<string, {label: string, digits: number, means: string, lower?: boolean}>} */
export const MEASURES = {
  entropy: { label: "Entropy", digits: 4, means: "Bits of information" },
  expected: { label: "Expected", digits: 2, means: "Words left on average", lower: true },
  minimax: { label: "Minimax", digits: 0, means: "Words left at worst", lower: true },
  groups: { label: "Patterns", digits: 0, means: "Different patterns of colours" },
  yellow: { label: "Yellow", digits: 4, means: "Coloured tiles on average" },
  green: { label: "Green", digits: 4, means: "Green tiles on average" },
  frequency: { label: "Frequency", digits: 0, means: "Counts of its letters, summed" },
  positional: { label: "Positional", digits: 0, means: "Counts of its letters by place, summed" },
};

export function asked() {
  const { state } = address();
  const view = oneOf(VIEWS, state.view, state.by || state.after ? "ranking" : "exact");
  const find = state.find?.trim().toLowerCase() ?? "";
  const { has = "", lacks = "", only = null, distinct } = state;
  return {
    ...{ ...chosenGame(), view, find, common: familiar(), state },
    /** Whole words are looked up side by side. Anything else is a part of a word, or a pattern. */
    named: split(find).every((word) => /^[a-z]{5}$/.test(word)) ? split(find) : [],
    letters: { with_letters: has, without_letters: lacks, only, distinct: Boolean(distinct) },
    by: oneOf(MEASURES, state.by, "entropy"),
    against: oneOf(MEASURES, state.against, "entropy"),
  };
}

/** @typedef {ReturnType<typeof asked>} Asked */
