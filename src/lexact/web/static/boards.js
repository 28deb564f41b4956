// The helper for several boards: a guess is typed once, and coloured on each.

import { go } from "./address.js";
import { post } from "./api.js";
import { guessOf, isWin, LENGTH, row } from "./board.js";
import { bestCard, offListNote, triedCard, wordsCard } from "./boards-advice.js";
import { boardsField, cluesOn, panel, partsOf, withPart } from "./boards-grid.js";
import { announce, fill, h, split } from "./dom.js";
import { doubtCard } from "./doubt.js";
import { worded } from "./messages.js";
import { legend, listField } from "./tiles.js";
import {
  button,
  form,
  input,
  keepTyping,
  liveForm,
  load,
  restore,
  submit,
  toggle,
  values,
} from "./widgets.js";

export const title = "Several boards";
export const lead = "For Dordle, Quordle and Octordle: type a guess, and colour it on each board.";
export const styles = "variants.css";
export const preferences = ["rare"];

const WORDS_LISTED = 300;
const GREEN = "g".repeat(LENGTH);

/**
 * @typedef {import("./doubt.js").Correction} Correction
 * @typedef {Error & {kind: string, board: number | null, corrections: Correction[]}} Refused
 * @typedef {{letter: string, colour: string}} Tap
 */

/** @param {HTMLElement} root */
export function mount(root) {
  /**
   * A board keeps its colours past its win here, so that a slip of the finger loses none.
   * @type {string[]}
   */
  let clues = [];
  /** @type {number[]} */
  let boards = [];
  /** @type {Map<string, Tap>} By board and place. A tap lasts as long as its letter. */
  let taps = new Map();
  /** @type {{word: string, taps: Map<string, Tap>} | null} The last guess, until it is accepted. */
  let unchecked = null;
  /** @type {(string | false)[]} The word of each board that has only one left. */
  let known = [];
  /** @type {Refused | null} */
  let doubt = null;
  let options = { list: "", common: true };
  let signal = AbortSignal.abort();
  let rating = new AbortController();

  const grid = h("div.panels");
  const [tried, advice] = [h("div.stack"), h("div.stack")];
  const complaint = h("p.complaint", { id: "complaint", role: "alert" });
  const typed = /** @type {HTMLInputElement} */ (
    input("guess", {
      "aria-label": "Your guess",
      "aria-describedby": "complaint",
      placeholder: "Type a guess",
      enterkeyhint: "done",
      oninput: () => draft(typed.value, taps),
    })
  );
  const [rate, add] = [button("Rate", showRating), submit("Add")];
  const undo = button(
    "Undo",
    () => (typed.value ? draft("") : go({ ...values(size), clues: clues.slice(0, -1) })),
    "quiet",
  );
  const restart = () => (draft(""), go({ ...values(size), clues: "" }));
  const size = form(restart, boardsField());
  size.addEventListener("change", restart);
  const settings = liveForm(toggle("rare", "Suggest rare words too"), listField("original"));
  const actions = h("div", undo, button("New game", restart, "quiet"));
  root.append(
    h(
      "div.columns.result-second.several",
      h(
        "div.stack",
        h(
          "section.card.game",
          h("div.row.spread.tight.actions", size, actions),
          grid,
          legend(),
          form(addClue, h("div.row.joined", typed, rate, add), complaint),
        ),
        h("section.card.settings", settings),
      ),
      h("div.stack", tried, advice),
    ),
  );
  keepTyping(grid, typed);
  grid.addEventListener("click", (/** @type {Event} */ { target }) => {
    if (target instanceof Element && target.matches(".blank")) typed.focus();
  });

  const entry = () => typed.value.trim().toLowerCase();
  const solved = (/** @type {number} */ board) => isWin(cluesOn(clues, board).at(-1));

  /** A letter that is green in an earlier row starts green, and so does a board's last word. */
  function colours(/** @type {number} */ board) {
    const [word, earlier] = [entry(), cluesOn(clues, board)];
    const green = (/** @type {number} */ at) =>
      word === known[board] ||
      earlier.some((clue) => clue[at] === word[at] && clue[LENGTH + 1 + at] === "g");
    const colour = (/** @type {string} */ _, /** @type {number} */ at) =>
      taps.get(`${board}.${at}`)?.colour ?? (green(at) ? "g" : "b");
    return [...GREEN].map(colour).join("");
  }

  /** @type {(text: string, kept?: Map<string, Tap>) => void} */
  function draft(text, kept = new Map()) {
    if (typed.value !== text) typed.value = text;
    taps = new Map([...kept].filter(([key, tap]) => tap.letter === entry()[Number(key.at(-1))]));
    rating.abort();
    for (const region of [complaint, tried]) fill(region);
    draw();
  }

  /** @type {(board: number, feedback: string, places: number[]) => void} */
  function tap(board, feedback, places) {
    for (const at of places)
      taps.set(`${board}.${at}`, { letter: entry()[at], colour: feedback[at] });
    draw();
  }

  /** @type {(board: number, turn: number, feedback: string, replace?: boolean) => void} */
  const recolour = (board, turn, feedback, replace = false) =>
    go(
      { clues: clues.map((c, i) => (i === turn ? withPart(c, board, feedback) : c)) },
      { replace },
    );

  /** @param {number} board */
  function drawBoard(board) {
    const name = `board ${board + 1}`;
    const [suspect] = doubt?.board === board ? doubt.corrections : [];
    const rows = cluesOn(clues, board).map((clue, turn) =>
      row(turn, clue, {
        name: `${name}, guess ${turn + 1}`,
        onTap: (feedback) => recolour(board, turn, feedback, true),
        suspects: suspect?.index === turn ? suspect.tiles : [],
      }),
    );
    const label = h("span", `Board ${board + 1}`);
    if (solved(board)) return panel(board, label, rows, doubt?.board !== board);
    rows.push(
      row(clues.length, `${entry().replaceAll(":", "?")}:${colours(board)}`, {
        name: `${name}, guess ${clues.length + 1}`,
        onTap: (feedback, at) => tap(board, feedback, [at]),
        draft: true,
      }),
    );
    const won = colours(board) === GREEN;
    const win = () => tap(board, won ? "b".repeat(LENGTH) : GREEN, [...Array(LENGTH).keys()]);
    const about = { "aria-label": `Solved ${name}`, "aria-pressed": won, "data-key": name };
    const shortcut = entry().length === LENGTH && button("Solved?", win, "quiet", about);
    return panel(board, [label, shortcut], rows, false);
  }

  function draw() {
    fill(grid, boards.map(drawBoard));
    for (const control of [typed, rate, add])
      control.toggleAttribute("disabled", boards.every(solved));
    undo.toggleAttribute("disabled", !clues.length && !typed.value);
  }

  function hasWord() {
    if (/^\p{L}+$/u.test(entry()) && entry().length === LENGTH) return true;
    if (entry()) fill(complaint, `A guess has ${LENGTH} letters. Tap its tiles to colour them.`);
    else typed.focus();
    return false;
  }

  /** It goes on the boards at once, since the engine may still be loading. */
  function addClue() {
    if (!hasWord()) return;
    const parts = boards.map((board) => (solved(board) ? "" : colours(board)));
    const clue = `${entry()}:${parts.join("/")}`;
    unchecked = { word: entry(), taps };
    draft("");
    go({ clues: [...clues, clue] });
  }

  /** @param {string} word */
  function choose(word) {
    draft(word);
    announce(`${word} is on the boards. Colour its tiles, then press Add.`);
    grid.scrollIntoView({ block: "nearest" });
    if (matchMedia("(hover: hover)").matches) typed.focus({ preventScroll: true });
  }

  /** @type {(more: object, stop: AbortSignal) => Promise<import("./boards-advice.js").Advice>} */
  function advise(more, stop) {
    const own = boards.map((board) => cluesOn(clues, board));
    const played = clues.slice(0, Math.max(...own.map((list) => list.length)));
    const sent = played.map((clue, turn) => {
      const parts = own.map((list) => list[turn]?.split(":")[1] ?? "");
      return `${guessOf(clue)}:${parts.join("/")}`;
    });
    return post("wordle/boards", { clues: sent, boards: boards.length, ...options, ...more }, stop);
  }

  function showRating() {
    if (!hasWord()) return;
    rating.abort();
    rating = new AbortController();
    const work = async (/** @type {AbortSignal} */ stop) =>
      triedCard(await advise({ tried: [entry()], listed: 0 }, stop));
    load(tried, "Weighing your guess", AbortSignal.any([signal, rating.signal]), work);
  }

  /** An unknown word returns to the box. Doubtful colours stay, to be pointed at. */
  function onRefusal(/** @type {Refused} */ error) {
    const added = unchecked;
    [doubt, unchecked] = [error, null];
    const unknown = error.kind === "ClueError" && error.board === null;
    if (unknown && added?.word === guessOf(clues.at(-1) ?? "") && !typed.value) {
      go({ clues: clues.slice(0, -1) }, { replace: true });
      draft(added.word, added.taps);
      fill(complaint, worded(error));
    }
    draw();
    return doubtCard(error, (fix) => recolour(Number(error.board), fix.index, fix.clue.feedback));
  }

  /** @param {AbortSignal} stop */
  async function showAdvice(stop) {
    const result = await advise({ listed: clues.length && WORDS_LISTED }, stop);
    unchecked = null;
    known = result.boards.map((board) => board.left === 1 && board.candidates[0].word);
    draw();
    return [offListNote(result), bestCard(result, choose), wordsCard(result, choose)];
  }

  /** @type {(state: import("./pages.js").State, newSignal: AbortSignal) => void} */
  return (state, newSignal) => {
    [clues, signal, doubt, known] = [split(state.clues), newSignal, null, []];
    const given = clues.length ? { boards: String(partsOf(clues[0]).length) } : state;
    const chosen = /** @type {Record<string, string>} */ ({
      ...restore(size, given),
      ...restore(settings, state),
    });
    boards = [...Array(Number(clues.length ? given.boards : chosen.boards)).keys()];
    options = { list: chosen.list, common: !chosen.rare };
    draft(typed.value, taps);
    load(advice, "Looking for the best guess", signal, showAdvice, onRefusal);
  };
}
