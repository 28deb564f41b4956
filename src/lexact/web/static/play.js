// Practice against a hidden word.

import { go, note } from "./address.js";
import { post } from "./api.js";
import { fillBoard, guessOf, LENGTH, row } from "./board.js";
import { announce, count, fill, h, split } from "./dom.js";
import { ask } from "./jobs.js";
import { keyboard } from "./keyboard.js";
import { worded } from "./messages.js";
import { showRecord } from "./record.js";
import { report } from "./report.js";
import { describe, listField, meaning, MODES, word } from "./tiles.js";
import { button, field, form, load, restore, select, values, whenRefused } from "./widgets.js";

export const title = "Play Wordle";
export const lead = "Find the hidden word in six guesses, then see how well you played.";
export const styles = "play.css";

const SEEDS = 1_000_000;

/**
 * The keys of a game that are read here.
 * @typedef {object} Game
 * @property {string[]} clues
 * @property {Record<string, string>} letters
 * @property {boolean} [over]
 * @property {boolean} [won]
 * @property {string} [answer]
 * @property {string} [share]
 */

/** @type {Game} */
const UNPLAYED = { clues: [], letters: {} };

/** @param {string} text */
function sharing(text) {
  const said = h("span.hint", { role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      said.textContent = "Copied.";
    } catch {
      said.textContent = "The browser refused. Select the text, and copy it.";
    }
  };
  return h("div.row.spread.share", h("pre", text), h("div.row", said, button("Copy", copy)));
}

/** @param {HTMLElement} root */
export function mount(root) {
  let game = UNPLAYED;
  let typed = "";
  let counted = false;
  let options = { seed: 0, list: "", mode: "" };
  let signal = AbortSignal.abort();
  /** Keys wait for the guess before them, so that quick typing loses none. */
  let queue = Promise.resolve();

  const board = h("div.board.whole", { role: "group", "aria-label": "Board" });
  const said = h("p.said", { role: "status" });
  const [result, record] = [h("div.stack"), h("div.stack")];
  const keys = keyboard((key) => inTurn(() => press(key)), board);
  const help = button("Hint", () => inTurn(showHint), "quiet");
  const restart = () => go({ ...values(settings), seed: "", words: "", saved: "" });
  const settings = form(
    restart,
    h("div.fields.wide-first", listField("nyt"), field("Mode", select("mode", MODES))),
    h("p.hint", "A change starts a new game."),
  );
  settings.addEventListener("change", restart);
  const actions = h("div.row.spread.tight", help, button("New game", restart, "quiet"));
  root.append(
    h(
      "div.columns",
      h(
        "div.stack",
        h("section.card.game", board, said, keys.element, actions),
        h("section.card", settings),
      ),
      h("div.stack", result, record),
    ),
  );

  /** @param {() => unknown} step It is dropped if another game has begun by its turn. */
  function inTurn(step) {
    const own = signal;
    const complain = (/** @type {Error} */ error) => fill(said, h("span.complaint", worded(error)));
    queue = queue
      .then(async () => void (own.aborted || (await step())))
      .catch(whenRefused(complain));
  }

  function draw() {
    const rows = game.clues.map((clue, index) => row(index, clue));
    fillBoard(board, game.over ? rows : [...rows, row(rows.length, typed, { draft: true })]);
    keys.paint(game.letters);
    keys.element.hidden = help.disabled = Boolean(game.over);
  }

  /** @param {string} key */
  async function press(key) {
    if (game.over || (key === "Enter" && !typed)) return;
    if (key !== "Enter") {
      typed = key === "Backspace" ? typed.slice(0, -1) : (typed + key).slice(0, LENGTH);
      if (said.querySelector(".complaint")) fill(said);
      return draw();
    }
    await play([...game.clues.map(guessOf), typed], false);
    note({ words: game.clues.map(guessOf) });
  }

  /** @type {(words: string[], saved: boolean) => Promise<void>} */
  async function play(words, saved) {
    game = await post("wordle/play", { ...options, words }, signal);
    [typed, counted] = ["", false];
    const [guess, feedback] = game.clues[game.clues.length - 1].split(":");
    announce(describe(guess, feedback));
    fill(said);
    draw();
    if (game.over) finish(saved);
  }

  /** First the count, and then a guess. */
  async function showHint() {
    if (game.over) return;
    const { list, mode } = options;
    const more = { history: false, common: true, top: Number(counted) };
    fill(said, "Thinking…");
    const advice = await post("wordle/next", { clues: game.clues, list, mode, ...more }, signal);
    const left = `${count(advice.left, "word")} left.`;
    if (counted) fill(said, `${left} Try `, word(advice.suggestions[0].word), ".");
    else fill(said, `${left} Ask again for a guess.`);
    counted = true;
  }

  /** @param {boolean} saved The address says so, or a reload on a later day would save it again. */
  function finish(saved) {
    const { won, clues, answer, share = "" } = game;
    const ending = won ? `Solved in ${clues.length}: ` : "The word was ";
    fill(said, ending, meaning(answer));
    said.after(sharing(share));
    const { list, mode } = options;
    const words = clues.map(guessOf);
    const question = { words, answer, list, mode, common: true, history: false, save: !saved };
    /** @type {(stop: AbortSignal, show: import("./jobs.js").OnProgress) => Promise<unknown>} */
    const work = async (stop, show) => {
      const review = await ask("wordle/review", question, stop, show);
      if (!review.notice) note({ words, saved: true });
      showRecord(record);
      return report(review);
    };
    load(result, "Weighing each guess", signal, work);
  }

  showRecord(record);
  /** @type {(state: import("./pages.js").State, newSignal: AbortSignal) => void} */
  return (state, newSignal) => {
    if (!/^\d{1,9}$/.test(state.seed ?? "")) {
      const seed = String(Math.floor(Math.random() * SEEDS));
      return go({ seed, words: "", saved: "" }, { replace: true });
    }
    const { list, mode } = /** @type {Record<string, string>} */ (restore(settings, state));
    [options, signal] = [{ seed: Number(state.seed), list, mode }, newSignal];
    [game, typed, counted] = [UNPLAYED, "", false];
    root.querySelector(".share")?.remove();
    for (const region of [said, result]) fill(region);
    draw();
    const words = split(state.words);
    if (words.length > 0) inTurn(() => play(words, Boolean(state.saved)));
  };
}
