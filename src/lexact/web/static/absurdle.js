// Absurdle: play it, and ask for the shortest way to finish.

import { go, note } from "./address.js";
import { fillBoard, row } from "./board.js";
import { guesses } from "./boards-advice.js";
import { count, fill, h, number } from "./dom.js";
import { ask } from "./jobs.js";
import { listField, meaning, proof, tiles, word } from "./tiles.js";
import { Session, UNPLAYED } from "./session.js";
import {
  button,
  card,
  field,
  form,
  hint,
  input,
  load,
  restore,
  submit,
  values,
} from "./widgets.js";

export const title = "Absurdle";
export const lead = "It has no answer until it must: each reply keeps as many words as it can.";
export const styles = "variants.css";

const FEWEST_ROWS = 4;

/**
 * The keys of `wordle absurdle --json` that are read here.
 * @typedef {object} Finish
 * @property {{guess: string, feedback: string, left: number}[]} finish_replies
 * @property {string | null} target
 * @property {boolean} proven
 */

/** @param {Finish} found */
function finishCard({ finish_replies: replies, target, proven }) {
  if (replies.length === 0)
    return card(
      "No way was found",
      hint("The search ran out of work. Play a guess, and ask again."),
    );
  const aim = target ? ["Force ", word(target)] : "Finish";
  const steps = replies.map(({ guess, feedback, left }, index) =>
    h(
      "li.row",
      tiles(guess, feedback, "small"),
      index < replies.length - 1 && hint(`${number(left)} left`),
    ),
  );
  return card(
    "",
    h("div.row.spread", h("h2", aim, ` in ${guesses(replies.length)}`), proof(proven)),
    h("ol.finish", steps),
    hint(proven ? "No shorter way exists." : "A shorter way is not ruled out."),
  );
}

/** @param {HTMLElement} root */
export function mount(root) {
  let list = "";
  let search = new AbortController();

  const board = h("div.board.whole", { role: "group", "aria-label": "Board" });
  const result = h("div.stack");
  const play = new Session("wordle/play-absurdle", UNPLAYED, board, draw, showTurn);
  const undo = button("Undo", () => go({ words: play.words().slice(0, -1) }), "quiet");
  const restart = () => go({ ...values(settings), words: "" });
  const settings = form(restart, listField("original"));
  settings.addEventListener("change", restart);
  const solve = submit("Show the shortest finish");
  const solver = form(
    (/** @type {{target: string}} */ { target }) => play.inTurn(() => showFinish(target)),
    field("End on this word (optional)", input("target")),
    solve,
  );
  const actions = h("div.row.spread.tight", undo, button("New game", restart, "quiet"));
  root.append(
    h(
      "div.columns.result-second",
      h(
        "div.stack",
        h("section.card.game", board, play.said, play.keys.element, actions),
        card("", settings),
      ),
      h("div.stack", card("", solver), result),
    ),
  );

  function draw() {
    const { clues, board_letters: letters, over = false } = play.game;
    const rows = clues.map((clue, turn) => row(turn, clue));
    if (!over) rows.push(row(rows.length, play.typed, { draft: true }));
    fillBoard(board, rows, FEWEST_ROWS);
    play.keys.paint(letters[0] ?? {});
    play.keys.element.hidden = over;
    solve.toggleAttribute("disabled", over);
    undo.toggleAttribute("disabled", clues.length === 0);
  }

  function dropFinish() {
    search.abort();
    fill(result);
  }

  function showTurn() {
    const { clues, left, answers } = play.game;
    dropFinish();
    if (answers) fill(play.said, `Solved in ${guesses(clues.length)}: `, meaning(answers[0]));
    else fill(play.said, `${count(left[0], "word")} left.`);
  }

  /** @param {string} target */
  function showFinish(target) {
    dropFinish();
    search = new AbortController();
    note({ target });
    const question = { words: play.words(), target: target || null, list };
    /** @type {(stop: AbortSignal, show: import("./jobs.js").OnProgress) => Promise<unknown>} */
    const work = async (stop, show) =>
      finishCard(await ask("wordle/absurdle", question, stop, show));
    load(result, "Searching", AbortSignal.any([play.signal, search.signal]), work);
  }

  /** @type {(state: import("./pages.js").State, signal: AbortSignal) => void} */
  return (state, signal) => {
    ({ list } = /** @type {Record<string, string>} */ (restore(settings, state)));
    restore(solver, state);
    dropFinish();
    play.begin({ list }, state.words, signal);
    if (!state.words) fill(play.said, "It dodges your guesses while it can.");
  };
}
