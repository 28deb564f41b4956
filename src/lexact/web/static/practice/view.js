// Practice: the boards, a keyboard, and hints.

import { address, go, inAddress, leftAt, link } from "../core/address.js";
import { useReply } from "../core/api.js";
import { component, h, useEffect } from "../core/dom.js";
import { useJob } from "../core/jobs.js";
import { offerUndo } from "../core/notices.js";
import { capitals, count, guesses, number, split } from "../core/text.js";
import { button, linkButton, pressable, tabs, textField, useKeys } from "../ui/controls.js";
import { boardsField, familiar, gameNames, listField, modeField, rareField } from "../ui/game.js";
import {
  board,
  cluesOn,
  colourName,
  describe,
  isWin,
  meaning,
  row,
  word,
  worded,
} from "../ui/tiles.js";
import { announce, failure, titleBar } from "../ui/widgets.js";
import { accept, deal, game, keepPlan, press, setTurn, takeBack, turn } from "./state.js";

/** @typedef {import("./state.js").Game} Game */
/** @typedef {import("../core/dom.js").View} View */

const KEYS = [[..."qwertyuiop"], [..."asdfghjkl"], ["Enter", ..."zxcvbnm", "Backspace"]];
const KINDS = { play: "Wordle", "play-boards": "Several boards", absurdle: "Absurdle" };

/** @param {Record<string, string>} letters Each tried letter's colour. */
function keyboard(letters = {}) {
  const key = (/** @type {string} */ name) => {
    const [colour, wide] = [letters[name], name.length > 1];
    const label = wide ? name : capitals(name) + (colour ? `: ${colourName(colour)}` : "");
    const face = name === "Backspace" ? "⌫" : wide ? name : capitals(name);
    return pressable(
      `tile.${colour ?? "plain"}.${wide ? "wide" : ""}`,
      label,
      () => press(name),
      face,
    );
  };
  const rows = KEYS.map((names) => h("div", names.map(key)));
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault(); // it takes no focus
  return h("div.keyboard", { role: "group", "aria-label": "Keyboard", onmousedown }, rows);
}

/** @type {(now: Game, index: number, chosen: number) => View} A guess has no colours until it is judged. */
function oneBoard({ clues, over, several, absurdle, most, left }, index, chosen) {
  const judged = clues.filter((clue) => clue.includes(":"));
  const own = cluesOn(judged, index);
  const [name, open] = [`Board ${index + 1}`, !isWin(own.at(-1)) && !over];
  const shown = open ? [...own, ...clues.slice(judged.length), turn().typed].slice(0, most) : own;
  const rows = shown.map((clue, i) =>
    row(clue, { name: `guess ${i + 1}`, kind: i < own.length ? "" : "draft" }),
  );
  if (!several) return board(rows, absurdle ? 6 : most);
  const choose = button(name, () => setTurn({ board: index }), "quiet", {
    "aria-pressed": index === chosen,
  });
  const words = open && turn().hints && left[index] ? `${number(left[index])} left` : "";
  return h(
    "div.panel",
    h("div.head", open ? choose : name, words),
    board(rows, Math.min(clues.length + 1, most), name),
  );
}

/** First the count, and then a guess. */
const guessHint = component((/** @type {Game} */ { several, clues, list, mode, size, left }) => {
  const shared = { clues, list, common: familiar() };
  const more = several ? { boards: size, listed: 0 } : { mode, history: false, top: 1 };
  const asked = Number(turn().hints) > 1 || !clues.length;
  const { result, error } = useReply(
    several ? "wordle/boards" : "wordle/next",
    asked ? { ...shared, ...more } : null,
  );
  if (!asked)
    return `${several ? "Each board shows its words" : count(left[0], "word")} left. Ask again for a guess.`;
  return error?.message ?? (result ? ["Try ", word(result.suggestions[0].word), "."] : "Thinking…");
});

/** Absurdle's shortest finish. The rest of it stays while the player follows it. */
const finishHint = component((/** @type {Game} */ { words, list, plan }) => {
  const target = address().state.target?.trim() || null;
  const { result, error } = useJob("wordle/absurdle", plan ? null : { words, list, target });
  useEffect(() => result && keepPlan(result), [result]);
  const rest = plan && word(plan.words.slice(words.length).join(" "));
  if (rest) return [plan.proven ? "The shortest finish: " : "A finish: ", rest];
  if (error) return worded(error);
  return result ? "No finish was found. Play a guess, and ask again." : "Thinking…";
});

/** @param {Game} now */
function status(now) {
  const { complaint, hints } = turn();
  const { absurdle, words, current, most, left, answers, won } = now;
  const links = answers?.map((answer, index) => [index > 0 && ", ", meaning(answer)]);
  if (links) return [won ? `Solved in ${guesses(words.length)}: ` : "Lost. It was ", links];
  if (complaint) return h("span.complaint", worded({ message: complaint, kind: "ClueError" }));
  if (now.plan || (hints && (current || !words.length)))
    return (absurdle ? finishHint : guessHint)(now);
  if (absurdle)
    return left[0] && words[0]
      ? `${count(left[0], "word")} left.`
      : "It dodges your guesses while it can.";
  return `${guesses(most - words.length)} left.`;
}

/** @param {Game} now */
function ending({ page, words, answers, list, mode, share }) {
  const game = { words: words.join(" "), answer: answers, list, mode, practice: true };
  const write = async () => (await navigator.clipboard.writeText(share ?? ""), "Copied.");
  const copy = async () => offerUndo(await write().catch(() => `Copy it by hand:\n${share}`));
  const more = [
    linkButton("Review this game", link("review", game)),
    button("Copy the squares", copy),
  ];
  const again = button("Play again", deal, "primary");
  return h("div.row.centered.ending", again, page === "play" && more);
}

/** @param {Game} now */
function title({ page, several, absurdle, list, mode, size }) {
  /** @type {(name: string, value: string) => import("../core/address.js").Bound} */
  const option = (name, value) => ({ value, set: (chosen) => deal({ [name]: chosen }) });
  return titleBar(
    "Practice",
    page === "play" ? gameNames({ list, mode }) : [several && `${size} boards`],
    several && boardsField(option("boards", `${size}`), 2),
    listField(option("list", list)),
    page === "play" && modeField(option("mode", mode)),
    absurdle ? textField("Hints end on this word", inAddress("target"), "any") : rareField(),
  );
}

export const practice = component(() => {
  const now = game();
  const { page, words, over, size, absurdle } = now;
  const question = now.dealt && words[0] ? { ...now.rules, words } : null;
  const { result, error } = useReply("wordle/play", question);
  useEffect(() => void (now.dealt || deal()));
  useEffect(() => result && accept(result), [result]);
  useEffect(() => void (error?.kind === "ClueError" && takeBack(error)), [error]);
  useKeys((key, event) => {
    const name = key.length === 1 ? key.toLowerCase() : key;
    const pressesButton = name === "Enter" && !turn().typed;
    if (KEYS.flat().includes(name) && !pressesButton) (event.preventDefault(), press(name));
  });
  const open = [...Array(size).keys()].filter((i) => !isWin(cluesOn(now.clues, i).at(-1)));
  const chosen = open.includes(Number(turn().board)) ? Number(turn().board) : open[0];
  const boards = Array.from({ length: size }, (_, index) => oneBoard(now, index, chosen));
  const [guess, colours] = now.clues.at(-1)?.split(":") ?? [];
  const said = split(colours?.replaceAll("/", " ")).map((part) => describe(guess, part));
  const undo = () => go({ words: words.slice(0, -1) });
  const tools = h(
    "div.tools",
    button("Hint", () => setTurn({ hints: (turn().hints ?? 0) + 1, complaint: "" }), "quiet"),
    absurdle && button("Undo", undo, "quiet", { disabled: !words[0] }),
    button("New game", deal, "quiet"),
  );
  /** @type {(kind: string[]) => [string, string, boolean]} */
  const tab = ([name, label]) => [label, link(name, leftAt(name)), name === page];
  return [
    title(now),
    h(
      "div.stack.narrow.practice",
      tabs("Games", Object.entries(KINDS).map(tab)),
      h(`div.${now.several ? "panels" : "alone"}`, boards),
      announce(said.join(". ")),
      error && error.kind !== "ClueError" && failure(error),
      h(
        "div.controls",
        h("p.said", { role: "status" }, h("span", status(now))),
        over ? ending(now) : [keyboard(words[0] ? now.board_letters[chosen] : {}), tools],
      ),
    ),
  ];
});
