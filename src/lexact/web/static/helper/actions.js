// What a player can do to the game of state.js.

import { address, go, goWithUndo, leftAt, link, visit } from "../core/address.js";
import { bringIntoView } from "../core/dom.js";
import { GREEN, guessOf, LENGTH, partsOf } from "../ui/tiles.js";
import { draft, draftColours, game, setDraft } from "./state.js";

/** @type {{clue: string, row: import("./state.js").Draft} | null} The last row that was added. */
let added = null;

export const focusBox = () => document.getElementById("guess")?.focus({ preventScroll: true });

/** A tap lasts as long as its letter. */
export function type(/** @type {string} */ text) {
  const { taps, revealed } = draft();
  const word = text.trim().toLowerCase();
  const kept = Object.entries(taps).filter(([key, tap]) => tap[0] === word[Number(key.at(-1))]);
  setDraft({ text, taps: Object.fromEntries(kept), revealed });
}

/** @type {(board: number, feedback: string, places?: number[]) => void} Colour the new row. */
export function colourDraft(board, feedback, places = [...Array(LENGTH).keys()]) {
  const [now, row] = [game(), draft()];
  /** @type {(board: number, colours: string, at: number) => unknown} */
  const tap = (board, colours, at) => (row.taps[`${board}.${at}`] = [now.word[at], colours[at]]);
  // Colours that were typed become taps.
  for (const [i, part] of now.spelled.split("/").entries())
    for (const at of [...part].keys()) tap(i, part, at);
  for (const at of places) tap(board, feedback, at);
  setDraft({ ...row, text: now.word });
}

/** @type {(board: number, turn: number, feedback: string, replace?: boolean) => void} */
export function recolour(board, turn, feedback, replace = true) {
  const { clues } = game();
  const parts = Object.assign(partsOf(clues[turn]), { [board]: feedback });
  go({ clues: clues.with(turn, `${guessOf(clues[turn])}:${parts.join("/")}`) }, replace);
}

/** Put a word in the new row. It starts green on the boards where it is `sure`. */
export function choose(/** @type {string} */ text, /** @type {number[]} */ sure) {
  setDraft({ text, taps: {}, revealed: draft().revealed });
  for (const board of sure) colourDraft(board, GREEN);
  bringIntoView(".draft");
  if (matchMedia("(hover: hover)").matches) focusBox(); // a phone would open its keyboard
}

function hasWord() {
  const letters = [...game().word].length;
  const complaint = `A guess has ${LENGTH} letters, not ${letters}.`;
  if (letters === 0) focusBox();
  else if (letters !== LENGTH) setDraft({ ...draft(), complaint });
  return letters === LENGTH;
}

/** The row goes on the board at once, since the engine may still be loading. */
export function add() {
  if (!hasWord()) return;
  const now = game();
  const parts = now.solved.map((solved, board) => (solved ? "" : draftColours(now, board)));
  added = { clue: `${now.word}:${parts.join("/")}`, row: draft() };
  setDraft({ text: "", taps: {} });
  go({ clues: [...now.clues.slice(0, now.turns), added.clue] });
}

/** A word that is refused returns to the box. Doubtful colours stay, to be pointed at. */
export function takeBack(/** @type {import("../core/api.js").Refusal} */ error) {
  const { clues } = game();
  const aboutWord = error.kind === "ClueError" && error.board === null && !error.corrections.length;
  if (!aboutWord || !added || added.clue !== clues.at(-1) || draft().text) return;
  setDraft({ ...added.row, complaint: error.message });
  go({ clues: clues.slice(0, -1) }, true);
}

export const rate = () => hasWord() && setDraft({ ...draft(), rated: true });

export const reveal = () => setDraft({ ...draft(), revealed: `${game().clues}` });

/** The last row returns to the box, so that nothing need be typed again. */
export function undo() {
  const { clues, boards, several } = game();
  if (draft().text) return type("");
  go({ clues: clues.slice(0, -1), boards: several && boards.length });
  type(clues.at(-1) ?? "");
  colourDraft(0, "", []);
}

export function restart(size = game().boards.length) {
  const fresh = { clues: "", boards: size > 1 && size };
  type("");
  if (game().turns > 0) goWithUndo("A new game has begun.", fresh);
  else go(fresh);
}

/** The game on one board and the game on several are each kept. */
export function setBoards(/** @type {number} */ size) {
  const page = size > 1 ? "boards" : "helper";
  if (page !== address().page) visit(link(page, leftAt(page)));
  if (game().boards.length !== size) restart(size);
}
