// What the Helper says about one guess: what it is worth, and what to play after it.

import { count, h, number, percent } from "./dom.js";
import { tiles, word } from "./tiles.js";

const OUTCOMES_SHOWN = 4;

/**
 * The keys of `wordle next --json` that are read here.
 * @typedef {{feedback: string, left: number, probability: number, next: string | null}} Outcome
 * @typedef {object} Suggestion
 * @property {string} word
 * @property {number} expected
 * @property {number} risk
 * @property {number} chance
 * @property {number} groups
 * @property {number} largest
 * @property {number} guesses_lost
 * @property {number | null} win_rate
 * @property {Outcome[]} outcomes
 */

/**
 * @param {Suggestion} guess
 * @param {{within: number | null, common: boolean}} advice
 */
export function worth(guess, { within, common }) {
  const expected = `${number(guess.expected, 3)} guesses expected`;
  if (within) return `${percent(guess.win_rate ?? 0)} to win within ${within}, and ${expected}.`;
  const risk = guess.risk >= 0.001 ? `, with a ${percent(guess.risk)} risk of losing` : "";
  const lost = guess.guesses_lost < 0.0005 ? "no" : number(guess.guesses_lost, 3);
  return `${expected}${risk}. It costs ${lost} more than the best${common ? " familiar guess" : ""}.`;
}

/** @param {Suggestion} guess */
export function splitting({ chance, groups, largest }) {
  if (chance === 1) return "It is the only word left.";
  const wins = chance
    ? `It is the answer ${percent(chance)} of the time`
    : "It cannot be the answer";
  return `${wins}, and makes ${count(groups, "group")} of at most ${count(largest, "word")}.`;
}

/** @param {Suggestion} guess */
export const outcomes = (guess) =>
  h(
    "ul.outcomes",
    { "aria-label": `The likeliest outcomes of ${guess.word}` },
    guess.outcomes
      .slice(0, OUTCOMES_SHOWN)
      .map(({ feedback, left, probability, next }) =>
        h(
          "li",
          tiles(guess.word, feedback, "tiny"),
          h("span.hint", percent(probability)),
          h("span", next ? [`${number(left)} left, then `, word(next)] : "Solved"),
        ),
      ),
  );
