// A finished game, which the address holds, and what can be done with it.

import { address, drafted, dropDrafts, go } from "../core/address.js";
import { ask, changing } from "../core/api.js";
import { split } from "../core/text.js";
import { chosenGame, familiar } from "../ui/game.js";
import { ROWS } from "../ui/tiles.js";

/**
 * The keys of `wordle review --json` that are read here.
 * @typedef {Record<"before" | "left" | "guesses_lost" | "luck", number>} Figures
 * @typedef {Record<"guess" | "feedback" | "best" | "grade", string>} Words
 * @typedef {Figures & Words & {proven: boolean, note: string | null, words_left: string[]}} Turn
 * @typedef {Record<"guesses_lost" | "luck" | "loss_penalty", number>} Totals
 * @typedef {Totals & Record<"list" | "mode" | "answer", string> & {won: boolean, common: boolean, turns: Turn[]}} Review
 */

/** @typedef {ReturnType<typeof game>} Game */
export function game() {
  const { words: text, answer, share, mode, lost, practice } = address().state;
  const words = split(text);
  /** What must be asked before the game can be reviewed. */
  const unknown = !answer && (lost ? "answer" : !share && words.length >= ROWS && "outcome");
  const question = {
    ...chosenGame(),
    ...(!mode && { mode: null }), // the share text may say
    ...{ words, answer: answer || null, share: share || null },
    ...{ common: familiar(), history: !practice },
  };
  return { words, unknown, practice, question };
}

/** The form's fields. They show the game of the address until they are edited. */
export const fields = () => ({
  words: drafted("words", address().state.words),
  share: drafted("share", address().state.share),
  answer: drafted("answer"),
});

/** New words start a new game: nothing of the last one stays but the options. */
export function begin() {
  const [{ words, share }, old] = [fields(), address().state];
  const same = words.value === old.words;
  const kept = same || share.value !== old.share ? share.value : "";
  dropDrafts();
  go({
    ...(!same && { answer: "", lost: "", practice: "" }),
    words: words.value.trim(),
    share: kept,
  });
}

export const setAnswer = (/** @type {string} */ answer) => (dropDrafts(), go({ answer, lost: "" }));

export const askAnswer = () => go({ answer: "", lost: true });

export const save = () => changing("games", ask("wordle/save", game().question));
