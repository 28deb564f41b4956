// Help with the Bee, given away step by step, and what a past day's answers show.

import { drafted } from "../core/address.js";
import { undoChange, useReply } from "../core/api.js";
import { component, h } from "../core/dom.js";
import { complain } from "../core/notices.js";
import { capitals, count, number } from "../core/text.js";
import { button, disclosure, form, submit, textField } from "../ui/controls.js";
import {
  awaited,
  badge,
  card,
  failure,
  heading,
  hint,
  stats,
  table,
  waiting,
} from "../ui/widgets.js";
import { askNudge, open, shown, skip } from "./actions.js";
import { forget } from "./start.js";
import { say, talk } from "./state.js";

/** @typedef {import("./state.js").Game} Game */
/** @typedef {import("./state.js").Hints} Hints */
/** @typedef {import("../core/dom.js").View} View */

/**
 * With a `cross`, each word has a button of that name, which calls that function.
 * @type {(words: string[], hints: Hints, unsure?: string[], cross?: [string, (word: string) => void] | false) => View}
 */
export function wordList(words, { letters }, unsure = [], cross = false) {
  const chip = (/** @type {string} */ word) => {
    const pangram = new Set(word).size === [...letters].length && "pangram";
    const doubt = unsure.includes(word) && "unsure";
    /** @type {(name: string | false, sign: string) => View} */
    const mark = (name, sign) => name && h("span", { role: "img", "aria-label": name }, sign);
    const about = cross && {
      type: "button",
      "aria-label": `${cross[0]} ${word}`,
      onclick: () => cross[1](word),
    };
    return h(
      `li.${pangram || ""}.${doubt || ""}`,
      { key: word },
      word,
      mark(pangram, " ★"),
      mark(doubt, " ?"),
      about && h("button.cross", about),
    );
  };
  return h("ul.words", words.toSorted().map(chip));
}

/** @type {(about: string, face: View, label?: string) => View} */
const nudgeButton = (about, face, label) =>
  h("button.ask", { type: "button", "aria-label": label, onclick: () => askNudge(about) }, face);

/** @param {Hints} hints */
function grid({ grid: cells }) {
  const lengths = [...new Set(Object.values(cells).flatMap(Object.keys))]
    .map(Number)
    .sort((a, b) => a - b);
  const sum = (/** @type {number[]} */ counts) => counts.reduce((a, b) => a + b, 0);
  /** @type {(letter: string, counts: number[]) => View[]} */
  const line = (letter, counts) => [
    capitals(letter) || "All",
    ...counts.map((n, i) =>
      n ? nudgeButton(letter + lengths[i], n, `${n}: nudge me about ${letter}${lengths[i]}`) : "–",
    ),
    h("strong", sum(counts)),
  ];
  const rows = Object.entries(cells).map(([letter, row]) =>
    line(
      letter,
      lengths.map((n) => row[n] ?? 0),
    ),
  );
  const totals = line(
    "",
    lengths.map((n) => sum(Object.values(cells).map((row) => row[n] ?? 0))),
  );
  return [
    table(
      "Words left by first letter and length",
      ["Letter", ...lengths, "All"],
      [...rows, totals],
      "grid",
    ),
    hint("Tap a count for a nudge about one of its words."),
  ];
}

/** @param {Hints} hints */
function pairs({ two_letter: counts }) {
  const items = Object.entries(counts).map(([pair, n]) =>
    h("li", nudgeButton(pair, [h("strong", capitals(pair)), ` ${n}`])),
  );
  return items.length > 0 ? h("ul.words", items) : hint("The pasted hints had no two-letter list.");
}

/** @type {(now: Game, hints: Hints) => View} First a clue to a word, then its start, then all of it. */
function nudging({ live, notes }, { standing, letters, center }) {
  const [about, { nudge, step = 0, clue, noNudge }] = [drafted("about"), talk()];
  const [letter] = center ?? letters;
  const box = textField("About (optional)", about, `pangram, ${letter}, 7 or ${letter}7`);
  const asks = form(
    () => askNudge(about.value.trim()),
    h("div.row.joined", box, submit("Nudge me", "")),
  );
  const settled = !nudge || [...standing.found, ...(notes.skip ?? [])].includes(nudge.word);
  if (settled) return [asks, h("p.nudging.hint", { role: "status" }, noNudge)];
  const { word, start, length, unsure } = nudge;
  const known = [...capitals(["", start, word][step])];
  const boxes = Array.from({ length }, (_, i) => h("span", known[i]));
  const label = [`${length} letters`, `${length} letters, starting with ${capitals(start)}`, word];
  const refuse = () => (skip(word, true), askNudge(word[0] + length));
  const next = [
    button("Show its first letters", () => say({ step: 1 })),
    button("Reveal the word", () => say({ step: 2 })),
    live && button("The game refused it", refuse),
  ];
  const shape = h("span.nudge", { role: "img", "aria-label": label[step] }, boxes);
  const text = clue === undefined ? hint("Looking for a clue…") : clue && h("p.clue", clue);
  const row = h("div.row", shape, unsure && badge("unsure"), next[step]);
  return [asks, h("div.nudging.stack", { role: "status" }, text, row)];
}

/** @typedef {{word: string, unsure: boolean, definition?: string, last_seen?: string}} Answer */

/** The answers that are not yet found. */
const answers = component((/** @type {Game} */ { question, live }, /** @type {Hints} */ hints) => {
  const { last, error } = useReply("bee/solve", question, "puzzles");
  const define = shown("define");
  const defined = useReply(
    "bee/solve",
    define.value ? { ...question, define: true } : null,
    "puzzles",
  );
  /** @param {{words: Answer[], notice: string | null}} solution */
  const view = ({ words, notice }) => {
    const left = words.filter(({ word }) => !hints.standing.found.includes(word));
    const unsure = left.filter((answer) => answer.unsure).map(({ word }) => word);
    const source = question.official
      ? "the likeliest words that fit the hints"
      : "the dictionary's words";
    const chips = (/** @type {Answer[]} */ some) =>
      wordList(
        some.map(({ word }) => word),
        hints,
        unsure,
        live && ["Skip", (word) => skip(word, true)],
      );
    const entry = (/** @type {Answer} */ answer) => {
      const seen = answer.last_seen && hint(`Last seen ${answer.last_seen}`);
      return h(
        "div.defined",
        { key: answer.word },
        chips([answer]),
        seen,
        h("p", answer.definition),
      );
    };
    const alphabetical = left.toSorted((a, b) => (a.word < b.word ? -1 : 1));
    const toggle = () => define.set(define.value ? "" : "1");
    return [
      h("div.row", button(define.value ? "Hide definitions" : "Show definitions", toggle)),
      defined.error
        ? failure(defined.error)
        : define.value && !defined.last && waiting("Fetching the definitions"),
      h("div.answers", defined.last && !defined.error ? alphabetical.map(entry) : chips(left)),
      live && hint(`These are ${source}. A ? is unsure. Cross out any that the game refuses.`),
      notice && hint(notice),
    ];
  };
  const solution = (!defined.error && defined.last) || last;
  return awaited({ result: solution, last: solution, error }, "Finding the words", view);
});

/** @type {(now: Game, hints: Hints) => View} */
export function helpCard(now, hints) {
  const skipped = now.question.skip ?? [];
  const steps = [
    disclosure("One word", () => nudging(now, hints), shown("word")),
    disclosure("The grid", () => grid(hints), shown("grid")),
    disclosure("The two-letter list", () => pairs(hints), shown("pairs")),
    disclosure("All the answers", () => answers(now, hints), shown("all")),
  ];
  const figures = stats(
    ["Words", number(hints.words)],
    ["Points", number(hints.points)],
    ["Pangrams", number(hints.pangrams)],
  );
  const title = heading(
    hints.words ? "Still to find" : "Nothing is left",
    hints.puzzle_bingo && badge("every letter starts a word"),
  );
  return card(
    "",
    h("div.stack.left-to-find", title, hints.words > 0 && figures),
    hints.estimate && hint("An estimate from the dictionary: the editor's list may differ."),
    hints.notice && hint(hints.notice),
    hints.words > 0 && h("div.steps", steps),
    skipped.length > 0 && [
      h("h3", "Refused by the game"),
      wordList(skipped, hints, [], ["Stop skipping", (word) => skip(word, false)]),
    ],
  );
}

/** @type {(now: Game, hints: Hints) => View} After a day's answers were pasted. */
export function lessonCard(now, hints) {
  const [{ date, letters }, { lesson }] = [now.state, talk()];
  const change = lesson?.change;
  const undo =
    change && (() => undoChange("puzzles", change).then(() => open({ letters }), complain));
  const remove = () => forget({ date, letters }).then(() => open({ letters }));
  return card(
    `You missed ${hints.words ? count(hints.words, "word") : "nothing"}`,
    hints.words > 0 && answers(now, hints),
    h("p", { role: "status" }, lesson?.news),
    h("div.row", undo && button(`Undo learning ${date}`, undo), button("Remove this day", remove)),
  );
}
