// What a player can do in a game of the Bee.

import { address, go, link, visit } from "../core/address.js";
import { ask, changing } from "../core/api.js";
import { bringIntoView } from "../core/dom.js";
import { offerUndo } from "../core/notices.js";
import { count, split } from "../core/text.js";
import { closeSheet } from "../ui/controls.js";
import { lettersOf } from "../ui/honeycomb.js";
import { game, say, setFound, setNotes, talk } from "./state.js";

/**
 * The reply of bee/enter.
 * @typedef {Record<"added" | "doubtful" | "displaced", string[]>} Changes
 * @typedef {Changes & {points: number, pangram: boolean, refused: import("./state.js").Refused[]}} Entered
 */

const NAMED = 6;

/** Leave the game that is shown for another. */
export const open = (/** @type {object} */ state) => (closeSheet(), visit(link("bee", state)));

/** Spell the hive one way, and move any words and hints of the address into the game's memory. */
export function adopt(/** @type {import("../ui/honeycomb.js").Hive} */ hive) {
  const { found, skip, official, ...state } = address().state;
  const letters = state.file ? state.letters : lettersOf(hive);
  if (letters === state.letters && !found && !skip && !official) return;
  const now = game({ ...state, letters });
  if (found) setFound(now.key, [...now.found, ...split(found)]);
  if (skip) setNotes(now.key, { skip: [...new Set([...(now.notes.skip ?? []), ...split(skip)])] });
  if (official) setNotes(now.key, { official });
  visit(link("bee", now.state), true);
}

/** @param {Entered} entered */
function outcome({ added, points, pangram, refused }) {
  const gain = `${added.length === 1 ? added[0] : count(added.length, "word")} +${points}`;
  const parts = [
    added.length > 0 && (pangram ? `Pangram! ${gain}` : gain),
    ...refused.slice(0, NAMED).map(({ word, reason }) => `${word}: ${reason}`),
    refused.length > NAMED && `${refused.length - NAMED} more refused`,
  ];
  return parts.filter(Boolean).join(" · ") || "No words there";
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Words wait their turn, so that none is lost when they come faster than the replies. */
export function enter(/** @type {{typed?: string, pasted?: string}} */ entry) {
  const { state, key } = game();
  const mine = queue.then(async () => {
    /** @type {Entered} */
    const entered = await ask("bee/enter", { ...game(state).question, ...entry });
    const [{ added }, { found, notes }] = [entered, game(state)];
    if (added.length > 0) setFound(key, [...found, ...added]);
    if (notes.skip) setNotes(key, { skip: notes.skip.filter((word) => !added.includes(word)) });
    say({ news: outcome(entered), good: added.length > 0, entered }, key);
  });
  queue = mine.catch(() => {});
  return mine;
}

/** @type {(words: string[], news?: string) => void} */
export function remove(words, news = `Removed ${words.join(", ")}.`) {
  const { key, found, state } = game();
  setFound(
    key,
    found.filter((word) => !words.includes(word)),
  );
  say({ entered: undefined, news: "" });
  offerUndo(news, () => setFound(key, [...game(state).found, ...words]));
}

/** @type {(word: string, refused: boolean) => void} Whether the game has refused a word. */
export function skip(word, refused) {
  const { key, notes } = game();
  const others = (notes.skip ?? []).filter((other) => other !== word);
  setNotes(key, { skip: refused ? [...others, word] : others });
}

export async function takeHints(/** @type {string} */ official) {
  const { key, question, notes } = game();
  await ask("bee/hints", { ...question, official });
  setNotes(key, { official });
  closeSheet();
  bringIntoView(".left-to-find");
  offerUndo("The counts are now the game's own.", () =>
    setNotes(key, { official: notes.official }),
  );
}

/** @type {(step: string) => import("../core/address.js").Bound} Whether a step of the help is open. */
export function shown(step) {
  const steps = split(address().state.show);
  const others = steps.filter((other) => other !== step);
  const set = (/** @type {string} */ on) => go({ show: on ? [...others, step] : others }, true);
  return { value: steps.includes(step) ? "1" : "", set };
}

/** @param {string} about A start, a length, both, or "pangram". */
export async function askNudge(about) {
  const { key, question } = game();
  shown("word").set("1");
  const reveal = (/** @type {string} */ step) =>
    ask("bee/hints", { ...question, reveal: step, about: about || null }).catch((error) => ({
      nudge: null,
      notice: error.message,
    }));
  const { nudge, notice } = await reveal("word");
  say(
    { nudge, step: 0, clue: undefined, noNudge: nudge ? "" : (notice ?? "No word is left.") },
    key,
  );
  bringIntoView(".nudging");
  if (!nudge) return;
  // The first clue needs a download. Without a clue, the nudge starts at the first letters.
  const clued = await reveal("clue");
  const { nudge: current, step } = talk();
  if (current?.word !== nudge.word) return;
  const clue = clued.nudge?.clue;
  say({ clue: clue ?? (clued.nudge ? "" : clued.notice), step: step || (clue ? 0 : 1) }, key);
}

/**
 * Learn a day, and open what was missed in it. It gives instead any doubt that the answers are
 * complete, unless the player is `sure`.
 * @type {(paste: {answers: string, date: string, letters: string, sure: boolean}) => Promise<string | void>}
 */
export async function learn(paste) {
  const letters = lettersOf(await ask("bee/hints", { letters: paste.letters }));
  const { found, notes } = game({ letters });
  const lesson = await changing(
    "puzzles",
    ask("bee/learn", { ...paste, found, official: notes.official }),
  );
  if (lesson.doubt) return lesson.doubt;
  open({ ...lesson.day, missed: true });
  say({ lesson });
}
