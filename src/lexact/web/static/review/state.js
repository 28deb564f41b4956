// A finished game, which the address holds, and what can be done with it.

import { address, drafted, dropDrafts, go } from "../core/address.js";
import { ask, changing } from "../core/api.js";
import { notify, offerUndo } from "../core/notices.js";
import { split } from "../core/text.js";
import { chosenGame, familiar } from "../ui/game.js";
import { ROWS } from "../ui/tiles.js";

/**
 * The keys of `wordle review --json` that are read here.
 * @typedef {Record<"left" | "likely" | "valid" | "guesses_lost" | "extra_guesses" | "risk_added" | "luck", number>} Figures
 * @typedef {Record<"guess" | "feedback" | "grade" | "reason", string>} Words
 * @typedef {Figures & Words & {better: string | null, words_left: string[]}} Turn
 * @typedef {Record<"extra_guesses" | "chance_given_up" | "luck" | "likely" | "valid", number>} Totals
 * @typedef {{won: boolean, turns: Turn[], best_clues: string[], history_notice?: string}} Turns
 * @typedef {Totals & Turns & Record<"list" | "mode" | "answer" | "summary", string>} Review
 */

/** @typedef {ReturnType<typeof game>} Game */
export function game() {
  const { words: text, colours, answer, share, mode, lost, practice, date } = address().state;
  const words = split(text);
  const clues = words.map((word, at) => [word, split(colours)[at]].filter(Boolean).join(":"));
  /** What must be asked before the game can be reviewed. */
  const unknown = !answer && (lost ? "answer" : !share && words.length >= ROWS && "outcome");
  const question = {
    ...chosenGame(),
    ...(!mode && { mode: null }), // the share text may say
    ...{ words: clues, answer: answer || null, share: share || null, date: date || null },
    ...{ common: familiar(), history: !practice },
  };
  return { words, clues, unknown, practice, question };
}

const FRESH = { colours: "", answer: "", lost: "", practice: "", date: "" };

export const tryExample = () => go({ ...FRESH, words: "adieu story month", share: "" });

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
    ...(!same && FRESH),
    words: words.value.trim(),
    share: kept,
  });
}

export const setAnswer = (/** @type {string} */ answer) => (dropDrafts(), go({ answer, lost: "" }));

export const askAnswer = () => go({ answer: "", lost: true });

/** The day's answer joins the past ones. */
export const save = () =>
  changing("answers", changing("games", ask("wordle/save", game().question)));

/** A phone opens its sheet of chats. Elsewhere the text is copied, or else shown. */
export async function shareOut(/** @type {string} */ text) {
  if ("share" in navigator && matchMedia("(hover: none)").matches)
    return navigator.share({ text }).catch(() => {});
  const copy = async () => navigator.clipboard.writeText(text);
  await copy().then(
    () => offerUndo("Copied: the squares and the words left, with no letter."),
    () => notify("summary", text),
  );
}
