// Help with the Bee, given away step by step, and what a past day's answers show.

import { current, go } from "./address.js";
import { post } from "./api.js";
import { grid, pairs, wordList } from "./bee-cards.js";
import { asking, last, showRefusal } from "./bee-forms.js";
import { open, skipWord, unskipWord } from "./bee-game.js";
import { nudger } from "./bee-nudge.js";
import { count, fill, h, number, split } from "./dom.js";
import { forgetResults } from "./jobs.js";
import { badge, card, disclosure, hint, stats, submit } from "./widgets.js";

/** @typedef {import("./bee-game.js").Question} Question */
/** @typedef {{word: string, unsure: boolean}} Answer */

const EXAMPLES = 12;

/**
 * The answers that are not yet found.
 * @type {(question: Question, signal: AbortSignal, region: HTMLElement) => void}
 */
function listAnswers(question, signal, region) {
  const show = (/** @type {any} */ solution) => {
    /** @type {Answer[]} */
    const left = solution.words.filter(
      (/** @type {Answer} */ { word }) => !solution.standing.found.includes(word),
    );
    const unsure = left.filter((answer) => answer.unsure).map(({ word }) => word);
    const source = question.official
      ? "These are the likeliest words that fit the hints."
      : "These are the dictionary's words. The official list may differ.";
    const action = question.accepted ? { label: "Skip", act: skipWord } : null;
    fill(
      region,
      wordList(left.map(({ word }) => word).sort(), solution, unsure, action),
      action &&
        hint(
          source,
          unsure.length > 0 && " A ? is unsure.",
          " Cross out any that the game refuses.",
        ),
      solution.notice && hint(solution.notice),
    );
  };
  if (!region.hasChildNodes()) fill(region, hint("Finding the words…"));
  post("bee/solve", question, signal).then(show, showRefusal(region));
}

/** The address keeps the open steps, as `show`. */
export function helpCard() {
  const shown = () => /** @type {string[]} */ (split(current().state.show));
  /** @type {(key: string, on: boolean) => void} */
  const reveal = (key, on) =>
    go(
      { show: [...shown().filter((other) => other !== key), ...(on ? [key] : [])] },
      { replace: true },
    );
  /** @type {(key: string, label: string) => {key: string, body: HTMLElement, details: HTMLDetailsElement}} */
  const step = (key, label) => {
    const details = disclosure(label);
    details.firstChild.addEventListener("click", (/** @type {Event} */ event) => {
      event.preventDefault();
      reveal(key, !shown().includes(key));
    });
    return { key, body: details.lastChild, details };
  };
  const steps = [
    step("grid", "The grid"),
    step("pairs", "The two-letter list"),
    step("word", "One word"),
    step("all", "All the answers"),
  ];
  const [cells, starts, one, all] = steps;
  const nudging = nudger();
  one.body.append(nudging.element);
  const askAbout = (/** @type {string} */ what) => {
    one.details.open = true;
    reveal("word", true);
    nudging.ask(what);
  };
  const [head, skipped] = [h("div.stack"), h("div.stack")];
  const list = h(
    "div.steps",
    steps.map(({ details }) => details),
  );

  /** @type {(question: Question, hints: any, signal: AbortSignal) => void} */
  function show(question, hints, signal) {
    const figures = [
      h(
        "div.row.spread",
        h("h2", "Still to find"),
        hints.puzzle_bingo && badge("bingo: every letter starts a word"),
      ),
      stats(
        ["Words", number(hints.words)],
        ["Points", number(hints.points)],
        ["Pangrams", number(hints.pangrams)],
      ),
    ];
    const done = question.accepted && !question.official ? " that the dictionary offers" : "";
    fill(
      head,
      hints.words
        ? figures
        : [h("h2", "Nothing is left"), hint(`You have found every word${done}.`)],
      hints.notice && hint(hints.notice),
    );
    list.hidden = !hints.words;
    for (const { key, details } of steps) details.open = shown().includes(key);
    fill(cells.body, cells.details.open && grid(hints, askAbout));
    fill(starts.body, starts.details.open && pairs(hints, askAbout));
    nudging.update(question, hints);
    if (all.details.open) listAnswers(question, signal, all.body);
    else fill(all.body);
    fill(
      skipped,
      question.skip.length > 0 && [
        h("h3", "Refused by the game"),
        wordList(question.skip, hints, [], { label: "Stop skipping", act: unskipWord }),
      ],
    );
  }
  return { element: card("", head, list, skipped), show };
}

/** @type {(verb: string, noun: string, words: string[]) => unknown} */
const change = (verb, noun, words) =>
  words.length > 0 &&
  hint(
    `${verb} ${count(words.length, noun)}: ${words.slice(0, EXAMPLES).join(", ")}`,
    words.length > EXAMPLES ? ", …" : ".",
  );

/**
 * If this game's answers were just pasted: what was missed, and what was learned.
 * @type {(question: Question, hints: any, signal: AbortSignal) => unknown}
 */
export function lessonCard(question, hints, signal) {
  const { lesson } = last;
  if (lesson?.day.date !== question.date || lesson.day.letters !== question.letters) {
    delete last.lesson;
    return null;
  }
  const undo = async () => {
    await post("bee/undo", {});
    forgetResults();
    open(last.from ?? { letters: question.letters, found: question.found });
  };
  const missed = h("div.stack");
  if (hints.words) listAnswers(question, signal, missed);
  return card(
    `You missed ${hints.words ? count(hints.words, "word") : "nothing"}`,
    missed,
    h(
      "p",
      { role: "status" },
      `${lesson.new ? "Learned" : "Already learned"}: ${lesson.day.date}.`,
    ),
    change("Now offers", "more word", lesson.learned.gained),
    change("Now rejects", "offered word", lesson.learned.dropped),
    lesson.new &&
      asking(undo, h("div.row", submit("Undo", ""), hint("if the answers were incomplete"))),
  );
}
