// Spelling Bee: the hive, the rank and the found words.

import { drafted } from "../core/address.js";
import { useReply } from "../core/api.js";
import { bringIntoView, component, h, toTop, useEffect, useState } from "../core/dom.js";
import { useJob } from "../core/jobs.js";
import { keep } from "../core/memory.js";
import { count, number } from "../core/text.js";
import { uploaded } from "../best/state.js";
import {
  button,
  closeSheet,
  disclosure,
  form,
  input,
  keepTyping,
  openSheet,
  pasteField,
  sheet,
  submit,
} from "../ui/controls.js";
import { honeycomb, outerOf } from "../ui/honeycomb.js";
import { asking, card, failure, hint, problem, titleBar, waiting } from "../ui/widgets.js";
import { adopt, enter, open, remove, takeHints } from "./actions.js";
import { helpCard, lessonCard, wordList } from "./help.js";
import { answersForm, hintsForm, start } from "./start.js";
import { game, say, setNotes, talk } from "./state.js";

/** @typedef {import("./state.js").Game} Game */
/** @typedef {import("./state.js").Hints} Hints */
/** @typedef {import("../core/dom.js").View} View */

const KEPT_LISTS = 8;

/** @param {Hints} hints */
function ladder({ standing: { score, rank, next_rank: next, to_next: missing }, ranks }) {
  const steps = Object.entries(ranks).map(([name, least]) => {
    const about = { "aria-current": name === rank && "step", title: `${name}: ${least}` };
    return h(`li.${least <= score ? "reached" : ""}`, about, h("span.unseen", about.title));
  });
  const ahead = h("span.hint", next && ` · ${number(missing)} to ${next}`);
  const line = h(
    "div.row.spread",
    h("h2", rank),
    h("p", h("strong", count(score, "point")), ahead),
  );
  return h("div.standing", line, h("ol.ladder", { "aria-label": "Ranks" }, steps));
}

/** The player knows what the game said, and so has the last word. */
function doubts(/** @type {Game} */ { live, question, notes }) {
  const { refused = [], doubtful = [], displaced = [] } = talk().entered ?? {};
  const unknown = live && refused.find(({ reason }) => reason === "not in word list")?.word;
  /** @type {(text: string, action?: View) => View} */
  const notice = (text, action) => h("div.notice.row.spread", h("p", text), action);
  return h(
    "div",
    { role: "status" },
    doubtful[0] &&
      notice(
        `The dictionary lacks ${doubtful.join(", ")}. Is it a typo?`,
        button("Take it out", () => remove(doubtful)),
      ),
    displaced[0] && notice(`The hints no longer have room for ${displaced.join(", ")}.`),
    unknown &&
      (question.official && !notes.skip?.includes(unknown)
        ? notice(`The hints have no room for ${unknown}. If the game took it, remove a wrong word.`)
        : notice(
            `Did the game take ${unknown}?`,
            button("Yes, count it", () => enter({ pasted: unknown })),
          )),
  );
}

const hive = component((/** @type {Game} */ now, /** @type {Hints} */ hints) => {
  const [outer, setOuter] = useState(outerOf(hints));
  const shuffle = () =>
    setOuter(
      outer
        .map((c) => `${Math.random()}${c}`)
        .sort()
        .map((key) => [...key].at(-1) ?? ""),
    );
  const [typed, { news, good }] = [drafted("word"), talk()];
  const send = () => {
    typed.set("");
    if (typed.value.trim())
      enter({ typed: typed.value }).catch(
        ({ message }) => (typed.set(typed.value), say({ news: message, good: false })),
      );
  };
  const box = input(typed, {
    id: "word",
    class: "entry",
    "aria-label": "Your word",
    placeholder: "Type or tap",
    enterkeyhint: "done",
  });
  const erase = () => typed.set([...typed.value].slice(0, -1).join(""));
  const keys = form(
    send,
    box,
    h("p.toast", { role: "status" }, news && h(`span.${good ? "good" : ""}`, news)),
    honeycomb(hints.center, outer, (letter) => typed.set(typed.value + letter)),
    h("div.row.centered", button("Delete", erase), button("Shuffle", shuffle), submit("Enter")),
  );
  const tools = h(
    "div.tools",
    button("Paste…", () => openSheet("Paste"), "quiet"),
    button("Start over", () => remove(now.found, "The found words were cleared."), "quiet", {
      disabled: !now.found[0],
    }),
    button("Another puzzle", () => open({}), "quiet"),
  );
  return keepTyping("word", h("section.game", ladder(hints), keys, doubts(now), tools));
});

/** @param {Game} now */
function pasting({ live, state }) {
  const words = drafted("pasted");
  const add = () => enter({ pasted: words.value }).then(() => (words.set(""), closeSheet()));
  const found = () =>
    asking(add, pasteField("Words that you have found", words), submit("Add these words", ""));
  const official = [
    disclosure("The official hints", () => hintsForm(takeHints)),
    disclosure("The official answers", () => answersForm(state.letters)),
  ];
  return sheet("Paste", found(), live && !state.rules && h("div.steps", official));
}

/** @param {Hints} hints */
function foundCard(hints) {
  const { found, refused, unlisted } = hints.standing;
  const uncounted = [...new Set(refused.map(({ word }) => word))].filter((w) => !found.includes(w));
  /** @type {[string, (word: string) => void]} */
  const cross = ["Remove", (word) => remove([word])];
  return card(
    found.length ? `${count(found.length, "word")} found` : "No words yet",
    found.length
      ? wordList(found, hints, unlisted, cross)
      : hint("Letters may repeat. A pangram uses them all."),
    unlisted[0] && hint("A word with a ? counts, although the dictionary lacks it."),
    uncounted[0] && [h("h3", "Not counted"), wordList(uncounted, hints, [], cross)],
  );
}

/** The answers of a made puzzle or an uploaded list are fetched once, and kept with the game. */
const fetching = component((/** @type {Game} */ { state, key, listKey, reading }) => {
  const file = uploaded(state.file);
  const own = useJob("bee/words", file ? reading : null, { file });
  const made = useReply(
    "bee/solve",
    state.file ? null : { letters: state.letters, rules: state.rules, made: true },
  );
  useEffect(() => {
    if (own.result) keep("bee lists", listKey, own.result, KEPT_LISTS);
    if (made.result)
      setNotes(key, {
        answers: made.result.words.map((/** @type {{word: string}} */ a) => a.word),
      });
  });
  const gone = `Lexact keeps no copy of ${state.file}. Upload it again under Best hives.`;
  const error = own.error ?? made.error;
  if (state.file && !file) return [problem({ message: gone }), start()];
  return error ? [failure(error), start()] : waiting("Finding the words");
});

const table = component((/** @type {Game} */ now) => {
  const { result, last: hints, error } = useReply("bee/hints", now.question, "puzzles");
  useEffect(() => result && adopt(result));
  useEffect(() => void (now.state.show === "all" && bringIntoView(".answers li")), []);
  if (error) return [failure(error), start()];
  if (!hints) return waiting("Finding the words");
  if (now.state.missed)
    return h(
      "div.stack.narrow",
      lessonCard(now, hints),
      ladder(hints),
      foundCard(hints),
      button("Another puzzle", () => open({})),
    );
  return h(
    "div.columns",
    hive(now, hints),
    h("div.stack", foundCard(hints), helpCard(now, hints)),
    pasting(now),
  );
});

export const bee = component(() => {
  const now = game();
  const { letters, official, date } = now.state;
  useEffect(toTop, [now.key, date]);
  const body = !(letters || official || date) ? start() : now.waits ? fetching(now) : table(now);
  return [titleBar("Spelling Bee"), h("div.stack", { key: now.key + date }, body)];
});
