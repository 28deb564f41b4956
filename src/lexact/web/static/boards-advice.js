// What the Boards page says: the best guesses, and the words left on each board.

import { announce, count, h, number, percent } from "./dom.js";
import { tiles, word, wordList } from "./tiles.js";
import { badge, card, disclosure, empty, hint, table } from "./widgets.js";

/**
 * The keys of `wordle boards --json` that are read here.
 * @typedef {{left: number, solved: boolean, off_list: boolean, candidates: {word: string}[]}} Board
 * @typedef {object} Guess
 * @property {string} word
 * @property {number} expected
 * @property {number} chance
 * @property {number} risk
 * @property {number} guesses_lost
 * @property {boolean} proven
 * @typedef {object} Advice
 * @property {string[]} clues
 * @property {boolean} solved
 * @property {number} max_guesses
 * @property {number} loss_penalty
 * @property {Board[]} boards
 * @property {Guess[]} suggestions
 * @property {Guess[]} tried
 * @typedef {(word: string) => void} Choose
 */

/** @param {number} n */
export const guesses = (n) => count(n, "guess", "guesses");

/** @param {Guess} guess */
const expected = (guess) =>
  guess.proven ? number(guess.expected, 3) : `~${number(guess.expected, 2)}`;

/** @type {(text: string, label: unknown, choose: Choose) => HTMLElement} */
const offer = (text, label, choose) =>
  h(
    "button.bare",
    { type: "button", "aria-label": `Play ${text}`, onclick: () => choose(text) },
    label,
  );

/** @type {(advice: Advice, choose: Choose) => HTMLElement} */
export function bestCard(advice, choose) {
  const [played, [best]] = [advice.clues.length, advice.suggestions];
  const allowed = `The game allows ${advice.max_guesses}.`;
  if (advice.solved) {
    announce(`Solved in ${guesses(played)}`);
    return card("", empty(`Solved in ${guesses(played)}`, allowed));
  }
  announce(`Best guess: ${best.word}.`);
  const left = advice.max_guesses - played;
  const rows = advice.suggestions.map((guess, index) => [
    offer(guess.word, tiles(guess.word, "", index ? "tiny" : "tiny.lead"), choose),
    expected(guess),
    percent(guess.chance),
    h("td.roomy", percent(guess.risk)),
  ]);
  const columns = ["Guess", "Expected", "Solves", h("th.roomy", { scope: "col" }, "Risk")];
  const proof = best.proven ? badge("✓ proven", "good") : badge("estimated");
  return card(
    "",
    h("div.row.spread", h("h2", "Best guesses"), proof),
    table("Best guesses", columns, rows, "suggestions"),
    hint(
      left > 0 ? `${guesses(left)} left. ` : `The game is lost: it allows ${advice.max_guesses}. `,
      best.chance === 1
        ? "A word that is sure to solve a board is always best played at once."
        : "Expected counts the guesses to finish every board, this one included, and Solves is " +
            `the chance of finishing one now. A loss counts as ${advice.loss_penalty} more.`,
    ),
  );
}

/** @param {Advice} advice */
export function triedCard({ tried: [guess] }) {
  const lost = guess.guesses_lost < 0.005 ? "no" : number(guess.guesses_lost, 2);
  const about = guess.proven || lost === "no" ? "" : "about ";
  const risk = guess.risk >= 0.001 ? `, with a ${percent(guess.risk)} risk of losing` : "";
  const worth = `: ${expected(guess)} guesses expected${risk}. It costs ${about}${lost} more than the best.`;
  return card("", h("p", { role: "status" }, word(guess.word), worth));
}

/** @type {(advice: Advice, choose: Choose) => HTMLElement | false} */
export function wordsCard(advice, choose) {
  const item = (/** @type {{word: string}} */ entry) => offer(entry.word, word(entry.word), choose);
  const lists = advice.boards.map(
    ({ left, solved, candidates }, index) =>
      !solved &&
      disclosure(
        `Board ${index + 1}: ${count(left, "word")}`,
        wordList(candidates, item, "left"),
        left > candidates.length && hint(`The likeliest ${candidates.length} are listed.`),
      ),
  );
  return advice.clues.length > 0 && !advice.solved && card("Words left", lists);
}

/** @param {Advice} advice */
export function offListNote({ boards }) {
  const odd = boards.flatMap((board, index) => (board.off_list && !board.solved ? index + 1 : []));
  const text = `No answer of the list fits board ${odd.join(" or ")}, only other valid words.`;
  return odd.length > 0 && card("", h("p", { role: "status" }, `${text} Check the colours.`));
}
