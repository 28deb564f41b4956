// A game that is played elsewhere, on one board or several. The address holds its clues, and the
// tab remembers the row that is being entered.

import { address, preference } from "../core/address.js";
import { tab } from "../core/memory.js";
import { split } from "../core/text.js";
import { boardCount, chosenGame, familiar } from "../ui/game.js";
import { cluesOn, GRAY, guessOf, isWin, LENGTH, partsOf, ROWS } from "../ui/tiles.js";

/**
 * The keys of `wordle next --json` and `wordle boards --json` that are read here.
 * @typedef {{word: string, probability: number}} Candidate
 * @typedef {{feedback: string, left: number, probability: number, next: string | null}} Outcome
 * @typedef {Record<"expected" | "risk" | "chance" | "largest" | "guesses_lost" | "win_rate", number>} Figures
 * @typedef {Figures & {word: string, proven: boolean, common: boolean, outcomes: Outcome[], grade?: string, reason?: string}} Guess
 * @typedef {{left: number, solved: boolean, off_list?: boolean, candidates: Candidate[]}} Board
 * @typedef {{suggestions: Guess[], tried: Guess[], best_common: Guess | null, boards?: Board[]}} Guesses
 * @typedef {Record<"loss_penalty" | "history" | "others" | "likely" | "within", number>} Counts
 * @typedef {Board & Guesses & Counts & Record<"safe" | "common" | "better_left_out", boolean> & {clues: string[], history_notice?: string}} Advice
 */

/**
 * @typedef {object} Draft
 * @property {string} text What is in the box: a word, perhaps with its colours after it.
 * @property {Record<string, [string, string]>} taps A letter and its colour, by "board.place".
 * @property {string} [complaint]
 * @property {boolean} [rated]
 * @property {string} [revealed] The clues for which spoilers were asked.
 */

/** @returns {Draft} */
export const draft = () => tab.recall(`row of ${address().page}`) ?? { text: "", taps: {} };

export const setDraft = (/** @type {Draft} */ row) => tab.remember(`row of ${address().page}`, row);

/** @typedef {ReturnType<typeof game>} Game */
export function game() {
  const { page, state } = address();
  const [clues, several] = [split(state.clues), page === "boards"];
  const size = several ? boardCount(clues[0] ? `${partsOf(clues[0]).length}` : state.boards) : 1;
  // The address keeps a board's colours past its win, so that a slip of the finger loses none.
  const boards = Array.from({ length: size }, (_, board) => cluesOn(clues, board));
  const solved = boards.map((own) => isWin(own.at(-1)));
  const [turns, most] = [Math.max(...boards.map((own) => own.length)), ROWS + size - 1];
  const won = solved.every(Boolean) && turns <= most;
  const [word, ...colours] = draft()
    .text.trim()
    .toLowerCase()
    .split(/[:=\s,]+/);
  const quiet = !several && Boolean(preference("quiet").value);
  return {
    ...chosenGame(several ? "original" : "nyt"),
    ...{ clues, several, boards, solved, turns, most, won, over: won || turns >= most },
    ...{ word, spelled: colours.join(""), quiet, hidden: quiet && draft().revealed !== `${clues}` },
  };
}

/** The colours of the row that is being entered. A letter that was green in its place starts so. */
export function draftColours(/** @type {Game} */ { word, spelled, boards }, board = 0) {
  const { taps } = draft();
  /** @type {(gray: string, at: number) => string} */
  const colour = (gray, at) => {
    const green = boards[board].some((c) => c[at] === word[at] && c[LENGTH + 1 + at] === "g");
    return taps[`${board}.${at}`]?.[1] ?? (green ? "g" : gray);
  };
  return spelled.split("/")[board] || [...GRAY].map(colour).join("");
}

/**
 * The route and the question for advice, with at most `top` guesses ranked.
 * @type {(game: Game, more?: {top?: number, tried?: string[], explain?: boolean}) => [string, object]}
 */
export function question({ clues, several, boards, turns, list, mode, quiet }, more = {}) {
  const common = familiar();
  if (several) {
    const parts = (/** @type {number} */ turn) => boards.map((own) => partsOf(own[turn] ?? "")[0]);
    const sent = clues.slice(0, turns).map((clue, i) => `${guessOf(clue)}:${parts(i).join("/")}`);
    const listed = turns && !more.tried ? 300 : 0;
    const { tried } = more;
    return ["wordle/boards", { clues: sent, boards: boards.length, list, common, listed, tried }];
  }
  // An aim that is out of reach gives way to the usual one.
  const [safe, aim] = [Boolean(preference("safe").value), Number(preference("within").value)];
  const aims = { safe, within: !safe && aim > turns ? aim : null, common, spoilers: !quiet };
  return ["wordle/next", { clues: clues.slice(0, turns), list, mode, ...aims, ...more }];
}
