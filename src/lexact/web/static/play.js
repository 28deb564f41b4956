// Practice against a hidden word.

import { go, note } from "./address.js";
import { post } from "./api.js";
import { fillBoard, row } from "./board.js";
import { count, fill, h } from "./dom.js";
import { ask } from "./jobs.js";
import { showRecord } from "./record.js";
import { report } from "./report.js";
import { Session } from "./session.js";
import { listField, meaning, MODES, word } from "./tiles.js";
import { button, field, form, load, restore, select, values } from "./widgets.js";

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
  let counted = false;
  /** The address says so, or a reload on a later day would save the game again. */
  let saved = false;
  let options = { seed: 0, list: "", mode: "" };

  const board = h("div.board.whole", { role: "group", "aria-label": "Board" });
  const play = new Session("wordle/play", UNPLAYED, board, draw, showTurn);
  const { said, keys } = play;
  const [result, record] = [h("div.stack"), h("div.stack")];
  const help = button("Hint", () => play.inTurn(showHint), "quiet");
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

  function draw() {
    const { game, typed } = play;
    const rows = game.clues.map((clue, index) => row(index, clue));
    fillBoard(board, game.over ? rows : [...rows, row(rows.length, typed, { draft: true })]);
    keys.paint(game.letters);
    keys.element.hidden = help.disabled = Boolean(game.over);
  }

  function showTurn() {
    counted = false;
    fill(said);
    if (play.game.over) finish();
  }

  /** First the count, and then a guess. */
  async function showHint() {
    const { game, signal } = play;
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

  function finish() {
    const { game, signal } = play;
    const { won, clues, answer, share = "" } = game;
    const ending = won ? `Solved in ${clues.length}: ` : "The word was ";
    fill(said, ending, meaning(answer));
    said.after(sharing(share));
    const { list, mode } = options;
    const words = play.words();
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
    options = { seed: Number(state.seed), list, mode };
    [counted, saved] = [false, Boolean(state.saved)];
    root.querySelector(".share")?.remove();
    fill(result);
    play.begin(options, state.words, newSignal);
  };
}
