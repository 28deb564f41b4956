// A practice game: against hidden words on one board or several, or against Absurdle. The address
// holds the guesses and the seed that hides the words.

import { address, go, goWithUndo } from "../core/address.js";
import { ask, changing } from "../core/api.js";
import { recall, remember, tab } from "../core/memory.js";
import { complain } from "../core/notices.js";
import { day, split } from "../core/text.js";
import { boardCount, chosenGame, familiar } from "../ui/game.js";
import { guessOf, LENGTH, ROWS } from "../ui/tiles.js";

/**
 * The keys of a practice game that are read here.
 * @typedef {object} Played
 * @property {string[]} clues
 * @property {Record<string, string>[]} board_letters
 * @property {number[]} left
 * @property {boolean} [over]
 * @property {boolean} [won]
 * @property {string[]} [answers]
 * @property {string} [share]
 */

/** @returns {{typed: string, complaint?: string, hints?: number, board?: number, plan?: Plan}} */
export const turn = () => tab.recall(`turn of ${address().page}`) ?? { typed: "" };

export const setTurn = (/** @type {object} */ changes) =>
  tab.remember(`turn of ${address().page}`, { ...turn(), ...changes });

/** @typedef {ReturnType<typeof game>} Game */
export function game() {
  const { page, state } = address();
  const [absurdle, several] = [page === "absurdle", page === "play-boards"];
  const { list, mode } = chosenGame(page === "play" ? "nyt" : "original");
  const [size, seed] = [several ? boardCount(state.boards) : 1, Number(state.seed)];
  const rules = absurdle
    ? { list, absurdle }
    : { list, seed, ...(several ? { boards: size } : { mode }) };
  const dealt = absurdle || /^\d{1,9}$/.test(state.seed ?? "");
  const [words, most] = [split(state.words?.toLowerCase()), absurdle ? Infinity : ROWS + size - 1];
  // The last reply is remembered, so that a reload shows the game before the engine has loaded.
  const [of, reply] = tab.recall(`played ${page}`) ?? recall(`played ${page}`) ?? [];
  /** @type {Played} */
  const known = of === JSON.stringify(rules) ? reply : { clues: [], board_letters: [], left: [] };
  const judged = [...words, ""].findIndex(
    (word, i) => !word || word !== guessOf(known.clues[i] ?? ""),
  );
  const clues = [...known.clues.slice(0, judged), ...words.slice(judged)];
  const current = `${clues}` === `${known.clues}`;
  const played = current ? known : { clues, board_letters: known.board_letters, left: [] };
  const plan = followedPlan(words);
  return {
    page,
    absurdle,
    several,
    list,
    mode,
    size,
    most,
    rules,
    dealt,
    words,
    current,
    plan,
    ...played,
  };
}

/** @typedef {{words: string[], from: number, proven: boolean, target?: string}} Plan */

/** The finish that Absurdle's hint gave, if these words keep to it. */
function followedPlan(/** @type {string[]} */ words) {
  const { plan } = turn();
  const follows = plan && words.length >= plan.from && words.every((w, i) => w === plan.words[i]);
  return follows && plan.target === address().state.target ? plan : undefined;
}

/** @param {{finish_replies: {guess: string}[], proven: boolean}} found */
export function keepPlan({ finish_replies: replies, proven }) {
  const [{ words }, { target }] = [game(), address().state];
  const all = [...words, ...replies.map(({ guess }) => guess)];
  if (replies.length > 0) setTurn({ plan: { words: all, from: words.length, proven, target } });
}

/** @param {Played} reply A finished game is saved at once, and the address then says so. */
export function accept(reply) {
  const { page, rules, words, list, mode } = game();
  for (const put of [tab.remember, remember]) put(`played ${page}`, [JSON.stringify(rules), reply]);
  if (page !== "play" || !reply.over || address().state.saved) return;
  const finished = {
    words,
    answer: reply.answers?.[0],
    list,
    mode,
    common: familiar(),
    date: day(),
  };
  remember("unsaved games", [...(recall("unsaved games") ?? []), JSON.stringify(finished)]);
  go({ saved: true }, true);
  saveFinished();
}

/** Saving takes a review. A game waits in the memory until then, for the next visit if need be. */
export async function saveFinished() {
  const waiting = () => /** @type {string[]} */ (recall("unsaved games") ?? []);
  for (const game of waiting()) {
    const saving = ask("wordle/save", { ...JSON.parse(game), practice: true, history: false });
    if (!(await changing("games", saving).catch(complain))) return;
    remember(
      "unsaved games",
      waiting().filter((other) => other !== game),
    );
  }
}

/** A guess that is refused returns to its row. */
export function takeBack(/** @type {Error} */ error) {
  const { words } = game();
  setTurn({ typed: words.at(-1)?.slice(0, LENGTH) ?? "", complaint: error.message });
  go({ words: words.slice(0, -1) }, true);
}

/** @param {string} key A small letter, "Enter" or "Backspace". */
export function press(key) {
  const [{ over, words, most }, { typed }] = [game(), turn()];
  const edited = key === "Backspace" ? typed.slice(0, -1) : (typed + key).slice(0, LENGTH);
  if (over || words.length >= most) return;
  if (key !== "Enter") return setTurn({ typed: edited, complaint: "" });
  if (typed.length < LENGTH)
    return setTurn({ complaint: typed && `A guess has ${LENGTH} letters.` });
  setTurn({ typed: "", complaint: "", hints: 0 });
  go({ words: [...words, typed] }, true);
}

/** A new game, perhaps with other options. */
export function deal(changes = {}) {
  const { absurdle, dealt, words, over } = game();
  const seed = absurdle ? "" : `${Math.floor(Math.random() * 1e6)}`;
  const fresh = { seed, words: "", saved: "", ...changes };
  setTurn({ typed: "", complaint: "", hints: 0, plan: null });
  if (dealt && words.length > 0 && !over) goWithUndo("A new game has begun.", fresh);
  else go(fresh, !dealt);
}
