// Practice against hidden words on several boards.

import { go } from "./address.js";
import { post } from "./api.js";
import { isWin, row } from "./board.js";
import { guesses } from "./boards-advice.js";
import { boardsField, cluesOn, panel } from "./boards-grid.js";
import { fill, h, number } from "./dom.js";
import { listField, meaning, word } from "./tiles.js";
import { Session, UNPLAYED } from "./session.js";
import { button, form, hint, restore, values } from "./widgets.js";

export const title = "Play several boards";
export const lead = "Each guess goes on every board. You have five more guesses than boards.";
export const styles = "variants.css";

const SPARE_GUESSES = 5;

/** @param {HTMLElement} root */
export function mount(root) {
  let options = { boards: 0, list: "" };
  let [chosen, counted] = [0, false];

  const grid = h("div.panels");
  const play = new Session("wordle/play-boards", UNPLAYED, grid, draw, showTurn);
  const help = button("Hint", () => play.inTurn(showHint), "quiet");
  const restart = () => go({ ...values(settings), seed: "", words: "" });
  const settings = form(
    restart,
    h("div.fields", boardsField(), listField("original")),
    hint("The keyboard shows the colours of one board: press a name to choose it."),
  );
  settings.addEventListener("change", restart);
  const actions = h("div.row.spread.tight", help, button("New game", restart, "quiet"));
  const controls = h("div.controls", play.said, play.keys.element, actions);
  root.append(
    h("div.stack.alone", h("section.card.game", grid, controls), h("section.card", settings)),
  );

  function draw() {
    const { clues, board_letters: letters, left, over } = play.game;
    const boards = Array.from({ length: options.boards }, (_, board) => cluesOn(clues, board));
    const open = boards.map((own) => !isWin(own.at(-1)));
    if (!open[chosen]) chosen = Math.max(0, open.indexOf(true));
    const panels = boards.map((own, board) => {
      const name = `Board ${board + 1}`;
      const shown = open[board] && !over ? [...own, play.typed] : own;
      const rows = shown.map((clue, turn) => row(turn, clue, { draft: turn === own.length }));
      const choose = () => ((chosen = board), draw());
      const head =
        open[board] && !over
          ? button(name, choose, "quiet", { "aria-pressed": board === chosen })
          : h("span", name);
      const count =
        counted && open[board] && left[board] && h("span", `${number(left[board])} left`);
      return panel(board, [head, count], rows, !open[board]);
    });
    fill(grid, panels);
    play.keys.paint(letters[chosen] ?? {});
    play.keys.element.hidden = Boolean(over);
    help.toggleAttribute("disabled", Boolean(over));
  }

  function showTurn() {
    const { clues, max_guesses: most, won, answers } = play.game;
    counted = false;
    const links = answers?.map((answer, index) => [index > 0 && ", ", meaning(answer)]);
    const ending = won ? `Solved in ${guesses(clues.length)}: ` : "The words were ";
    fill(play.said, links ? [ending, links] : `${guesses(Number(most) - clues.length)} left.`);
  }

  /** First the counts, and then a guess. */
  async function showHint() {
    const { clues, over } = play.game;
    if (over) return;
    if (clues.length > 0 && !counted) {
      counted = true;
      draw();
      return fill(play.said, "Each board shows its words left. Ask again for a guess.");
    }
    fill(play.said, "Thinking…");
    const question = { clues, ...options, common: true, listed: 0 };
    const advice = await post("wordle/boards", question, play.signal);
    fill(play.said, "Try ", word(advice.suggestions[0].word), ".");
  }

  /** @type {(state: import("./pages.js").State, signal: AbortSignal) => void} */
  return (state, signal) => {
    if (!/^\d{1,9}$/.test(state.seed ?? ""))
      return go({ seed: String(Math.floor(Math.random() * 1e6)), words: "" }, { replace: true });
    const { boards, list } = /** @type {Record<string, string>} */ (restore(settings, state));
    [options, chosen, counted] = [{ boards: Number(boards), list }, 0, false];
    play.begin({ ...options, seed: Number(state.seed) }, state.words, signal);
    if (!state.words) fill(play.said, `Solve all in ${guesses(options.boards + SPARE_GUESSES)}.`);
  };
}
