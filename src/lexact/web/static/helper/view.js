// Solve: the board, and one suggestion.

import { go, inAddress, preference } from "../core/address.js";
import { useReply } from "../core/api.js";
import { component, h, useEffect } from "../core/dom.js";
import { picturePicker, readFromPicture } from "../review/picture.js";
import { button, form, input, keepTyping, select, submit, toggle } from "../ui/controls.js";
import { boardsField, gameNames, listField, modeField, rareField } from "../ui/game.js";
import { board, GRAY, GREEN, LENGTH, row, worded } from "../ui/tiles.js";
import { titleBar } from "../ui/widgets.js";
import * as act from "./actions.js";
import { adviceCards, rating } from "./advice.js";
import { draft, draftColours, game, question } from "./state.js";

/** @typedef {import("./state.js").Game} Game */

const AIMS = [["", "The fewest guesses"], ...["2", "3", "4"].map((n) => [n, `A win in ${n}`])];

/** @param {Game} now */
function title(now) {
  const size = { value: `${now.boards.length}`, set: (n = "") => act.setBoards(Number(n)) };
  const usual = now.several ? "original" : "nyt";
  return titleBar(
    "Solve",
    now.several ? [`${size.value} boards`] : gameNames(now),
    boardsField(size, 1),
    listField(inAddress("list", usual, false)),
    !now.several && [
      modeField(),
      !preference("safe").value && select("Aim for", preference("within"), AIMS),
      toggle("Put a sure win before speed", preference("safe")),
      toggle("No spoilers", preference("quiet")),
    ],
    rareField(),
  );
}

/**
 * Every board has as many rows as the others, solved or not, so that a tap moves nothing.
 * @type {(now: Game, index: number, suspect?: import("../core/api.js").Correction) => unknown}
 */
function oneBoard(now, index, suspect) {
  const name = (turn = 0) => `${now.several ? `board ${index + 1}, ` : ""}guess ${turn + 1}`;
  const rows = now.boards[index].map((clue, turn) =>
    row(clue, {
      name: name(turn),
      onTap: (feedback) => act.recolour(index, turn, feedback),
      suspects: suspect?.index === turn ? suspect.tiles : [],
    }),
  );
  const [colours, open] = [draftColours(now, index), !now.over && !now.solved[index]];
  /** @type {(feedback: string, at: number) => void} */
  const onTap = (feedback, at) => act.colourDraft(index, feedback, [at]);
  if (open)
    rows.push(row(`${now.word}:${colours}`, { name: name(now.turns), kind: "draft", onTap }));
  if (!now.several) return board(rows, now.most);
  const [label, all] = colours === GREEN ? ["Clear colours", GRAY] : ["Mark solved", GREEN];
  const about = { "aria-label": `${label}, board ${index + 1}` };
  const shortcut = button(label, () => act.colourDraft(index, all), "quiet", about);
  const head = h("div.head", `Board ${index + 1}`, open && now.word.length === LENGTH && shortcut);
  return h(
    "div.panel",
    head,
    board(rows, Math.min(now.clues.length + 1, now.most), `Board ${index + 1}`),
  );
}

/** @param {Game} now */
function entry({ over, word, turns, several, clues }) {
  const { text, complaint } = draft();
  const about = { id: "guess", "aria-label": "Your guess", enterkeyhint: "done", disabled: over };
  const box = input({ value: text, set: act.type }, { placeholder: "Type a guess", ...about });
  const step = word
    ? "Tap each tile until it has your game's colour."
    : "Type, or tap the best guess.";
  const said = complaint && worded({ message: complaint, kind: "ClueError" });
  const unused = { disabled: !turns && !text };
  const tools = [
    button("Rate it", act.rate, "quiet", { disabled: over || !text }),
    button("Undo", act.undo, "quiet", unused),
    button("New game", act.restart, "quiet", unused),
  ];
  return form(
    act.add,
    h("div.row.joined", box, submit("Add", "primary", { disabled: over })),
    h(`p.said.${said ? "complaint" : ""}`, { role: "status" }, said || (!over && step)),
    h("div.tools", unused.disabled && !several ? picturePicker() : tools),
    readFromPicture(clues),
  );
}

export const helper = component(() => {
  const now = game();
  const counts = now.hidden || now.over ? { top: 0 } : {};
  const reply = useReply(...question(now, counts), "answers");
  const { result, error } = reply;
  useEffect(() => error && act.takeBack(error), [error]);
  useEffect(() => {
    // Colours may be typed in other ways, such as 01002.
    const respelled = result && `${result.clues}` !== `${now.clues.slice(0, now.turns)}`;
    if (respelled && !now.several) go({ clues: result.clues }, true);
  }, [result]);
  const boards = now.boards.map((_, index) =>
    oneBoard(now, index, (error?.board ?? 0) === index ? error?.corrections[0] : undefined),
  );
  const onclick = (/** @type {{target: Element}} */ e) =>
    e.target.matches(".blank") && act.focusBox();
  const grid = h(`div.${now.several ? "panels" : "alone"}`, { onclick }, boards);
  return [
    title(now),
    h(
      `div.columns.${now.several ? "several" : ""}`,
      keepTyping("guess", h("section.game", grid, entry(now))),
      h("div.stack", draft().rated && rating(now), adviceCards(now, reply)),
    ),
  ];
});
