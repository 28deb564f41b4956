// A review, as the Review and Play pages show it.

import { link } from "./address.js";
import { ROWS } from "./board.js";
import { announce, count, h, number } from "./dom.js";
import { game, meaning, proof, tiles, word, wordList } from "./tiles.js";
import { badge, bar, card, disclosure, hint, stats } from "./widgets.js";

/** @type {Record<string, [string, string]>} */
const GRADES = {
  best: ["Best", "good"],
  good: ["Good", "good"],
  inaccuracy: ["Inaccuracy", ""],
  mistake: ["Mistake", "bad"],
  blunder: ["Blunder", "bad"],
};

/**
 * The keys of `wordle review --json` that are read here.
 * @typedef {object} Turn
 * @property {string} guess
 * @property {string} feedback
 * @property {number} before
 * @property {number} left
 * @property {string} best
 * @property {string | null} best_common
 * @property {number} guesses_lost
 * @property {string} grade
 * @property {number} luck
 * @property {boolean} proven
 * @property {string | null} note
 * @property {string[]} words_left
 * @typedef {object} Review
 * @property {string} list
 * @property {string} mode
 * @property {string} answer
 * @property {boolean} won
 * @property {boolean} common
 * @property {number} guesses_lost
 * @property {number} luck
 * @property {number} loss_penalty
 * @property {Turn[]} turns
 * @property {string} [notice]
 */

/** @param {Review} review */
export const isFinished = (review) => review.won || review.turns.length >= ROWS;

/** @type {(review: Review, turn: Turn, index: number) => unknown} */
function verdict({ turns, list, mode, common }, turn, index) {
  const rival = common ? "familiar guess" : "guess";
  if (turn.grade === "best")
    return turn.proven ? `No ${rival} was notably better.` : `No better ${rival} was found.`;
  const clues = turns.slice(0, index).map(({ guess, feedback }) => `${guess}:${feedback}`);
  const href = link("helper", { clues, list, mode }) + (common ? "&rare=" : "&rare=1");
  const familiar = ![null, turn.best, turn.guess].includes(turn.best_common);
  return [
    "Better: ",
    h("a", { href, title: "Open this position in the helper" }, word(turn.best)),
    familiar && [". Best familiar guess: ", meaning(turn.best_common)],
    ".",
  ];
}

/** @type {(review: Review, turn: Turn, index: number) => HTMLElement} */
function turnItem(review, turn, index) {
  const solved = turn.guess === review.answer;
  const outcome = `${count(turn.before, "word")} → ${solved ? "solved" : `${number(turn.left)} left`}`;
  return h(
    "li.turn",
    h("div", tiles(turn.guess, turn.feedback), hint(outcome)),
    h(
      "div",
      h(
        "p.row.graded",
        badge(...GRADES[turn.grade]),
        h("span", h("strong", number(turn.guesses_lost, 2)), " guesses lost"),
        proof(turn.proven),
      ),
      h("p.verdict", turn.note, " ", verdict(review, turn, index)),
      h("div.meter", h("span", "Luck"), bar(turn.luck / 100), h("strong", number(turn.luck))),
    ),
    !solved &&
      disclosure(
        `The ${turn.left === 1 ? "word" : `${number(turn.left)} words`} left`,
        wordList(turn.words_left, (/** @type {string} */ text) => meaning(text), "left"),
      ),
  );
}

/**
 * @param {Review} review
 * @param {...unknown} actions
 */
export function report(review, ...actions) {
  const { won, turns, luck, common } = review;
  const outcome = won ? `Won in ${turns.length}` : isFinished(review) ? "Lost" : "Unfinished";
  const lost = number(review.guesses_lost, 2);
  announce(`${outcome}. ${lost} guesses lost, luck ${number(luck)}.`);
  return [
    card(
      "",
      stats([outcome, meaning(review.answer)], ["Guesses lost", lost], ["Luck", number(luck)]),
      review.notice && h("p.notice", { role: "alert" }, review.notice),
      actions,
    ),
    card(
      "Turn by turn",
      h(
        "ol.turns",
        turns.map((turn, index) => turnItem(review, turn, index)),
      ),
      hint(
        `${game(review)} Guesses lost is how many more guesses yours needs on average than the best${common ? " familiar one" : ""}; a lost game counts as ${review.loss_penalty} more. Luck is the chance that your guess would have done worse: 50 is ordinary.`,
      ),
    ),
  ];
}
