// The ways into a game of the Bee: its letters, the official hints, a new puzzle or a past day.

import { drafted, dropDrafts, link } from "../core/address.js";
import { ask, changeWithUndo, useReply } from "../core/api.js";
import { component, h, useState } from "../core/dom.js";
import { recall } from "../core/memory.js";
import { count, day, split } from "../core/text.js";
import { button, disclosure, field, input, pasteField, submit } from "../ui/controls.js";
import { lettersOf } from "../ui/honeycomb.js";
import { word } from "../ui/tiles.js";
import { asking, awaited, card, growing, hint, problem } from "../ui/widgets.js";
import { learn, open } from "./actions.js";

/** @typedef {{date: string, letters: string}} Day */

const USUAL_SIZE = 7;

/** @param {(official: string) => Promise<any>} use */
export function hintsForm(use) {
  const text = drafted("official");
  const example = "L A D I P T U\nWORDS: 47, POINTS: 165, PANGRAMS: 1\n…";
  return asking(
    () => use(text.value).then(() => text.set("")),
    hint("With them, the counts and ranks are the game's own, not a dictionary's estimate."),
    pasteField("The NYT's hints page", text, example),
    submit("Use these hints", ""),
  );
}

/** Without the `hive`, it asks for the letters. */
export const answersForm = component((/** @type {string} */ hive) => {
  const [answers, date, past] = [drafted("answers"), drafted("date", day(1)), drafted("past")];
  const paste = { answers: answers.value, date: date.value, letters: hive || past.value };
  const [[doubted, doubt], setDoubt] = useState(["", ""]);
  const sure = doubted === JSON.stringify(paste);
  const act = async () => {
    const found = await learn({ ...paste, sure });
    if (found) setDoubt([JSON.stringify(paste), found]);
    else dropDrafts();
  };
  return asking(
    act,
    hint("See what you missed. Lexact also learns which words the editor takes."),
    pasteField("All of that day's answers", answers),
    !hive && field("That day's letters, the center first", input(past, { required: true })),
    field("Its date", input(date, { type: "date", max: day(), required: true })),
    sure && problem({ message: doubt }, "Is that the whole list?"),
    submit(sure ? "Yes, learn them" : "Learn these answers", ""),
  );
});

/** @type {(day: Day) => Promise<void>} */
export const forget = (day) =>
  changeWithUndo("puzzles", `Removed the puzzle of ${day.date}.`, "bee/forget", day);

const learnedDays = component(() => {
  const item = (/** @type {Day} */ day) => {
    const remove = button("Remove", () => forget(day), "quiet", {
      "aria-label": `Remove ${day.date}`,
    });
    return h("li", h("a", { href: link("bee", day) }, word(day.letters)), hint(day.date), remove);
  };
  return awaited(useReply("bee/days", {}, "puzzles"), "Looking", ({ days }) => {
    const draw = (/** @type {number} */ shown) => h("ul.entries", days.slice(0, shown).map(item));
    return days.length > 0 ? growing(days.length, 7, draw) : hint("No day is learned yet.");
  });
});

/** The hives in which words were last found. */
function recent() {
  /** @type {string[][]} */
  const games = recall("bee found") ?? [];
  const items = games
    .filter(([key, found]) => found && /^\S+( made)?$/.test(key))
    .slice(0, 3)
    .map(([key, found]) => {
      const [letters, made] = key.split(" ");
      return h(
        "li",
        h("a", { href: link("bee", { letters, made: Boolean(made) }) }, word(letters)),
        hint(count(split(found).length, "word")),
      );
    });
  return items.length > 0 && card("Go on with", h("ul.entries", items));
}

export function start() {
  const typed = drafted("letters");
  async function play() {
    const letters = lettersOf(await ask("bee/hints", { letters: typed.value }));
    const size = [...letters].length;
    if (size === USUAL_SIZE) return (typed.set(""), open({ letters }));
    const anyway = h("a", { href: link("bee", { letters }) }, "play these anyway");
    return h(
      "p.complaint",
      { role: "alert" },
      `That is ${count(size, "letter")}, not ${USUAL_SIZE}. Check them, or `,
      anyway,
      ".",
    );
  }
  const fromHints = (/** @type {string} */ official) =>
    ask("bee/hints", { official }).then(() => open({ official }));
  async function make() {
    const [{ center, outer }] = (await ask("bee/make")).puzzles;
    open({ letters: center + outer, made: true });
  }
  const box = field(
    "Its letters, the center first",
    input(typed, { required: true, placeholder: "ladiptu" }),
  );
  return h(
    "div.stack.narrow",
    card(
      "Today's puzzle",
      asking(play, h("div.row.joined", box, submit("Play"))),
      disclosure("Or paste the official hints", () => hintsForm(fromHints)),
    ),
    recent(),
    card(
      "A new puzzle",
      hint("Made to the editor's habits: a familiar pangram, no S, and 22 to 65 words."),
      asking(make, submit("Make a new puzzle", "")),
    ),
    card(
      "Past puzzles",
      h(
        "div.steps",
        disclosure("Paste a day's answers", () => answersForm("")),
        disclosure("Learned days", learnedDays),
      ),
    ),
  );
}
