// Playing the Spelling Bee. The address holds the letters, the found words and any official hints.

import { current, go, link, note } from "./address.js";
import { post } from "./api.js";
import { foundCard, rankCard } from "./bee-cards.js";
import { answersForm, asking, chooser, last, lettersOf, officialField } from "./bee-forms.js";
import { isLive, keepFound, part, questionOf, READING, removeWord } from "./bee-game.js";
import { helpCard, lessonCard } from "./bee-help.js";
import { announce, count, fill, h, split } from "./dom.js";
import { honeycomb, outerOf } from "./honeycomb.js";
import {
  button,
  card,
  disclosure,
  field,
  form,
  input,
  keepTyping,
  problem,
  submit,
  textarea,
  waiting,
  whenRefused,
} from "./widgets.js";

export const title = "Spelling Bee";
export const lead = "Play a hive, and take only as much help as you want.";
export const styles = "bee.css";

const REFUSALS_NAMED = 8;

/** What tells one game from another. */
const gameOf = (state) =>
  JSON.stringify(part(state, ["letters", "rules", "made", "date", "file", ...READING]));

function outcome({ added, points, pangram, refused }) {
  const gain = `${added.length === 1 ? added[0] : count(added.length, "word")} +${points}`;
  const rest = refused.length - REFUSALS_NAMED;
  const parts = [
    added.length > 0 && (pangram ? `Pangram! ${gain}` : gain),
    ...refused.slice(0, REFUSALS_NAMED).map(({ word, reason }) => `${word}: ${reason}`),
    rest > 0 && `${rest} more refused`,
  ];
  return parts.filter(Boolean).join(" · ") || "No words there";
}

/** The table for one game. Returns its element, and `show(question, hints, signal)`. */
function table(first, state) {
  let question;
  let outer = outerOf(first);
  let queue = Promise.resolve();
  const [comb, lesson, rank, found] = [h("div"), h("div"), h("div"), h("div")];
  const help = helpCard();
  const doubt = h("div", { role: "status" });
  const message = h("p.toast", { role: "status" });
  const typed = input("word", {
    class: "entry",
    "aria-label": "Your word",
    placeholder: "Type or tap",
    enterkeyhint: "done",
  });

  const say = (text, kind = "") => fill(message, h(`span.${kind}`, text));
  const drawComb = () =>
    fill(
      comb,
      honeycomb(first.center, outer, (letter) => (typed.value += letter)),
    );
  const shuffle = () => {
    outer = outer
      .map((letter) => [Math.random(), letter])
      .sort(([a], [b]) => a - b)
      .map(([, letter]) => letter);
    drawComb();
  };

  /** The player knows what the game said, and so has the last word. */
  function query({ refused, doubtful, displaced }, wasTyped) {
    const notice = (text, label, act) =>
      h("div.notice.row.spread", h("p", text), label && button(label, () => (fill(doubt), act())));
    const unknown = refused.find(({ reason }) => reason === "not in word list")?.word;
    const insist = () => add({ pasted: unknown }).catch(whenRefused((error) => say(error.message)));
    fill(
      doubt,
      doubtful.length > 0 &&
        notice(`The dictionary lacks ${doubtful.join(", ")}. Is it a typo?`, "Take it out", () =>
          doubtful.forEach(removeWord),
        ),
      displaced.length > 0 && notice(`The hints no longer have room for ${displaced.join(", ")}.`),
      unknown &&
        question.accepted &&
        (question.official && !question.skip.includes(unknown)
          ? notice(
              `The hints have no room for ${unknown}. If the game took it, remove a wrong word.`,
            )
          : wasTyped && notice(`Did the game take ${unknown}?`, "Yes, count it", insist)),
    );
  }

  /** Words wait their turn, so that none is lost when they come faster than the replies. */
  function add(entry) {
    const mine = queue.then(async () => {
      if (!element.isConnected) return;
      const asked = await questionOf(current().state, new AbortController().signal);
      const entered = await post("bee/enter", { ...asked, ...entry });
      if (!element.isConnected) return;
      const { added } = entered;
      say(outcome(entered), added.length ? "good" : "");
      query(entered, Boolean(entry.typed));
      if (!added.length) return;
      const { found, skip } = current().state;
      go({
        found: [...new Set([...split(found), ...added])],
        skip: split(skip).filter((word) => !added.includes(word)),
      });
    });
    queue = mine.catch(() => {});
    return mine;
  }

  const send = submit("Enter");
  const enter = form(
    ({ word }) => {
      typed.value = "";
      if (word)
        add({ typed: word }).catch(
          whenRefused((error) => ((typed.value = word), say(error.message))),
        );
    },
    typed,
    message,
    comb,
    h(
      "div.row.centered",
      button("Delete", () => (typed.value = [...typed.value].slice(0, -1).join(""))),
      button("Shuffle", shuffle),
      send,
    ),
    doubt,
  );
  // After a click on a letter, the Enter key sends the word. A phone would open its keyboard.
  enter.addEventListener("mousedown", (event) => {
    if (!event.target.closest("button") || document.activeElement === typed) return;
    event.preventDefault();
    (matchMedia("(hover: hover)").matches ? typed : send).focus({ preventScroll: true });
  });
  const useOfficial = async ({ official }) => {
    await post("bee/hints", { ...question, official });
    go({ official });
  };
  const pasting = card(
    "",
    disclosure(
      "Paste found words",
      asking(
        ({ pasted }) => add({ pasted }),
        field("Words that you have found", textarea("pasted", { required: true })),
        submit("Add these words", ""),
      ),
    ),
    isLive(state) &&
      !state.rules && [
        disclosure(
          "Paste the official hints",
          asking(useOfficial, officialField(), submit("Use these hints", "")),
        ),
        disclosure(
          "Paste the official answers",
          answersForm(() => current().state),
        ),
      ],
    h("a.button", { href: link("bee") }, "Another puzzle"),
  );
  const element = h(
    "div.columns.result-second",
    h("div.stack", card("", enter), pasting),
    h("div.stack", lesson, rank, found, help.element),
  );
  drawComb();

  function show(newQuestion, hints, signal) {
    question = newQuestion;
    fill(lesson, lessonCard(question, hints, signal));
    fill(rank, rankCard(hints));
    fill(found, foundCard(hints));
    help.show(question, hints, signal);
  }
  return { element, show, game: gameOf(state) };
}

export function mount(root) {
  let playing;
  delete last.lesson; // another page may have learned more, which Undo would take back
  async function play(state, signal) {
    const question = await questionOf(state, signal);
    const hints = await post("bee/hints", question, signal);
    const letters = lettersOf(hints);
    if (state.letters !== letters && !state.file) note({ letters });
    state = current().state;
    if (playing?.game !== gameOf(state)) {
      playing = table(hints, state);
      fill(root, playing.element);
      const box = root.querySelector(".entry");
      keepTyping(box.form, box);
      announce(`The letters are ${[...letters].join(" ")}, the center first.`);
    }
    if (question.accepted && state.found) keepFound(letters, state.found);
    playing.show({ ...question, letters }, hints, signal);
  }
  return (state, signal) => {
    if (!state.letters && !state.official && !state.date) {
      playing = null;
      return fill(root, chooser(signal));
    }
    if (!root.hasChildNodes()) fill(root, card("", waiting("Finding the words")));
    play(state, signal).catch(
      whenRefused((error) => {
        playing = null;
        fill(root, h("div.stack", problem(error), chooser(signal)));
      }),
    );
  };
}
