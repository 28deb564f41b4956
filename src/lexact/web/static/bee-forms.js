// The ways into a game of the Bee: letters, the official hints, a new puzzle or a past day.

import { link } from "./address.js";
import { post } from "./api.js";
import { foundIn, open } from "./bee-game.js";
import { count, fill, h } from "./dom.js";
import { honeycomb, outerOf } from "./honeycomb.js";
import { forgetResults } from "./jobs.js";
import {
  card,
  disclosure,
  field,
  form,
  hint,
  input,
  problem,
  select,
  submit,
  textarea,
  waiting,
  whenRefused,
} from "./widgets.js";

/** @typedef {import("./pages.js").State} State */
/** @typedef {{date: string, letters: string}} Day */
/** @typedef {{day: Day, new: boolean, learned: {gained: string[], dropped: string[]}}} Lesson */

const USUAL_SIZE = 7;

/**
 * What the last paste of answers taught, for the game that it opens, and where it was pasted.
 * @type {{lesson?: Lesson, from?: State}}
 */
export const last = {};

/** @type {(hive: {letters: string, center: string | null}) => string} */
export const lettersOf = (hive) => (hive.center ?? "") + outerOf(hive).join("");

/**
 * A form that hands its values to `act`, and shows a refusal beneath itself. It is emptied unless
 * `act` gives a warning, which shows there too.
 * @param {(values: State) => Promise<unknown>} act
 * @param {...unknown} children
 */
export function asking(act, ...children) {
  const complaint = h("p.complaint", { role: "alert" });
  const element = form(
    (/** @type {State} */ values) => {
      complaint.textContent = "";
      act(values).then(
        (warning) => (warning ? fill(complaint, warning) : element.reset()),
        whenRefused((/** @type {Error} */ error) => (complaint.textContent = error.message)),
      );
    },
    children,
    complaint,
  );
  return element;
}

/** @type {(region: HTMLElement) => (error: Error) => void} */
export const showRefusal = (region) =>
  whenRefused((/** @type {Error} */ error) => fill(region, problem(error)));

export const officialField = () =>
  field(
    "The NYT's hints page",
    textarea("official", {
      required: true,
      placeholder: "L A D I P T U\nWORDS: 47, POINTS: 165, PANGRAMS: 1\n…",
    }),
  );

function yesterday() {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - 1);
  return new Date(day).toISOString().slice(0, 10);
}

/**
 * Learn a day from its answers, and open it with the words that were found in it.
 * @param {() => State} [game] The game whose answers these are. Without one, the form asks.
 */
export function answersForm(game) {
  const learn = async (/** @type {State} */ { answers, date, past }) => {
    const { letters, official, found } = game?.() ?? {};
    const question = { answers, date, letters: letters ?? past, official };
    /** @type {Lesson} */
    const lesson = await post("bee/learn", question);
    Object.assign(last, { lesson, from: game?.() });
    forgetResults();
    open({ ...lesson.day, found: found ?? foundIn(lesson.day.letters) });
  };
  return asking(
    learn,
    hint("See what you missed. Lexact also learns which words the editor takes."),
    field("All of that day's answers", textarea("answers", { required: true })),
    !game && field("That day's letters, the center first", input("past", { required: true })),
    field("Its date", input("date", { type: "date", value: yesterday(), required: true })),
    h("div.row", submit("Learn these answers", "")),
  );
}

/** @param {AbortSignal} signal */
function replaying(signal) {
  const region = h("div", hint("Looking for learned days…"));
  const show = (/** @type {{days: Day[]}} */ { days }) => {
    if (days.length === 0) return fill(region, hint("No day is learned yet."));
    const choices = days.map(({ date, letters }, i) => [String(i), `${date} · ${letters}`]);
    const replay = form(
      (/** @type {State} */ { day }) => open(days[Number(day)]),
      h("div.row.joined", field("Learned day", select("day", choices)), submit("Replay", "")),
    );
    fill(region, replay);
  };
  const element = disclosure("Replay a learned day", region);
  element.ontoggle = () =>
    element.open && post("bee/days", {}, signal).then(show, showRefusal(region));
  return element;
}

/** @param {AbortSignal} signal */
export function chooser(signal) {
  delete last.lesson; // or a replay of that day would open with its answers
  const play = async (/** @type {State} */ question) => {
    const letters = lettersOf(await post("bee/hints", question, signal));
    const size = [...letters].length;
    if (size === USUAL_SIZE || question.official) return open({ ...question, letters });
    return [
      `That is ${count(size, "letter")}, and the NYT's puzzle has ${USUAL_SIZE}. Check them, or `,
      h("a", { href: link("bee", { letters }) }, "play these anyway"),
      ".",
    ];
  };
  const busy = h("div.slot");
  const make = async () => {
    fill(busy, waiting("Choosing a hive", null));
    const made = await post("bee/make", {}, signal).finally(() => fill(busy));
    const [{ center, outer }] = made.puzzles;
    open({ letters: center + outer, made: true });
  };
  const letters = input("letters", { required: true, placeholder: "ladiptu" });
  return h(
    "div.columns",
    h(
      "div.stack",
      card(
        "Today's puzzle",
        asking(
          play,
          h("div.row.joined", field("Its letters, the center first", letters), submit("Play")),
        ),
      ),
      card(
        "Or start from the official hints",
        hint(
          "With them, the counts and ranks are the game's own rather than a dictionary's estimate.",
        ),
        asking(play, officialField(), h("div.row", submit("Use these hints", ""))),
      ),
    ),
    h(
      "div.stack",
      card(
        "Past puzzles",
        disclosure("Paste yesterday's answers", answersForm()),
        replaying(signal),
      ),
      card(
        "A new puzzle",
        h("div", { "aria-hidden": true }, honeycomb("?", Array(6).fill(""), null)),
        hint("Made to the editor's habits: a familiar pangram, no S, and 22 to 65 words."),
        asking(make, submit("Make a new puzzle", "")),
        busy,
      ),
    ),
  );
}
