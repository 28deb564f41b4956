// One word of the Bee, given away in steps.

import { post } from "./api.js";
import { showRefusal } from "./bee-forms.js";
import { skipWord } from "./bee-game.js";
import { announce, capitals, fill, h } from "./dom.js";
import { bringIntoView } from "./view.js";
import { badge, button, field, input, submit } from "./widgets.js";

/** @typedef {import("./bee-game.js").Question} Question */
/** @typedef {{length: number, start: string, word: string, unsure: boolean}} Nudge */

/** First its start and length, then the whole word. It stays until it is settled. */
export function nudger() {
  /** @type {Question} */
  let question;
  /** @type {Nudge | null} */
  let nudge = null;
  let asked = 0;
  const region = h("div.row");
  const about = input("about");

  /** @type {(shown: Nudge, whole: boolean) => void} */
  function draw(shown, whole) {
    const { length, start, word, unsure } = shown;
    const text = whole ? word : `${length} letters, starting with ${capitals(start)}`;
    const known = [...(whole ? word : start)];
    const boxes = Array.from({ length }, (_, i) => h("span", capitals(known[i] ?? "")));
    const refuse = () => {
      skipWord(word);
      question = { ...question, skip: [...question.skip, word] };
      ask(about.value);
    };
    const next = { "data-key": "nudge" };
    fill(
      region,
      h("span.nudge", { role: "img", "aria-label": text }, boxes),
      unsure && badge("unsure"),
      !whole && button("Reveal the word", () => draw(shown, true), "", next),
      whole && question.accepted && button("The game refused it", refuse, "", next),
    );
    announce(text);
    bringIntoView(region);
  }

  /** @param {string} what */
  function ask(what) {
    const mine = ++asked;
    about.value = what;
    const show = (/** @type {{nudge: Nudge | null, notice: string | null}} */ hints) => {
      if (mine !== asked) return;
      nudge = hints.nudge;
      if (nudge) draw(nudge, false);
      else fill(region, h("p.hint", { role: "status" }, hints.notice ?? "No word is left."));
    };
    const steered = { ...question, reveal: "word", about: what || null };
    post("bee/hints", steered).then(show, showRefusal(region));
  }

  /** @type {(now: Question, hints: any) => void} */
  function update(now, hints) {
    const rechosen = question?.official !== now.official;
    const [first] = nudge?.word ?? "";
    const [letter] = hints.center ?? hints.letters;
    about.placeholder = `pangram, ${letter}, 7 or ${letter}7`;
    question = now;
    if (!nudge) return;
    const settled = [...hints.standing.found, ...now.skip].includes(nudge.word);
    if (!rechosen && !settled && hints.grid[first]?.[nudge.length]) return;
    nudge = null;
    fill(region);
  }

  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    ask(about.value.trim());
  };
  const controls = h(
    "form.row.joined",
    { onsubmit },
    field("About (optional)", about),
    submit("Nudge me", ""),
  );
  return { element: h("div.stack", controls, region), ask, update };
}
