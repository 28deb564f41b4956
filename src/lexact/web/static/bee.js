// Playing the Spelling Bee. The address holds the letters, the found words and any official hints.

import { go, link, note } from "./address.js";
import { post } from "./api.js";
import { foundCard, hintsCard, rankCard } from "./bee-cards.js";
import { announce, fill, h, split } from "./dom.js";
import { honeycomb, outerOf } from "./honeycomb.js";
import {
  button,
  card,
  disclosure,
  field,
  form,
  hint,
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

const BLANK = { letters: "", found: "", official: "", made: "", rules: "", show: "" };
const REFUSALS_NAMED = 8;

const lettersOf = (hints) => (hints.center ?? "") + outerOf(hints).join("");

const questionOf = (state) => ({
  letters: state.letters || null,
  official: state.official || null,
  rules: state.rules || "nyt",
  made: Boolean(state.made),
  found: split(state.found),
});

/** A form that hands its values to `act`, and shows a refusal beneath itself. */
function asking(act, ...children) {
  const complaint = h("p.complaint", { role: "alert" });
  const element = form(
    (values) => {
      complaint.textContent = "";
      act(values).then(
        () => element.reset(),
        whenRefused((error) => (complaint.textContent = error.message)),
      );
    },
    children,
    complaint,
  );
  return element;
}

const officialField = () =>
  field(
    "The NYT's hints page",
    textarea("official", {
      required: true,
      placeholder: "L A D I P T U\nWORDS: 47, POINTS: 165, PANGRAMS: 1\n…",
    }),
  );

function chooser(signal) {
  const open = async (question) => {
    const hints = await post("bee/hints", question, signal);
    go({ ...BLANK, ...question, letters: lettersOf(hints) });
  };
  const busy = h("div.slot");
  const make = async () => {
    fill(busy, waiting("Choosing a hive"));
    const made = await post("bee/make", {}, signal).finally(() => fill(busy));
    const [{ center, outer }] = made.puzzles;
    go({ ...BLANK, letters: center + outer, made: true });
  };
  return h(
    "div.columns",
    card(
      "A new puzzle",
      h("div", { "aria-hidden": true }, honeycomb("?", Array(6).fill(""))),
      hint("Made to the editor's habits: a familiar pangram, no S, and 22 to 65 words."),
      asking(make, submit("Make a new puzzle")),
      busy,
    ),
    h(
      "div.stack",
      card(
        "Today's puzzle",
        asking(
          open,
          h(
            "div.row.joined",
            field(
              "Its letters, the center first",
              input("letters", { required: true, placeholder: "ladiptu" }),
            ),
            submit("Play", ""),
          ),
        ),
      ),
      card(
        "Or start from the official hints",
        hint(
          "With them, the counts and ranks are the game's own rather than a dictionary's estimate.",
        ),
        asking(open, officialField(), h("div.row", submit("Use these hints", ""))),
      ),
    ),
  );
}

/** The table for one hive. Returns its element, and `show(state, hints, signal)`. */
function table(first) {
  let state, signal;
  let outer = outerOf(first);
  let queue = Promise.resolve();
  const [comb, rank, found, help] = [h("div"), h("div"), h("div"), h("div")];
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

  /** Words wait their turn, so that none is lost when they come faster than the replies. */
  function add(words, pasted = "") {
    const mine = queue.then(async () => {
      const question = questionOf(state);
      const before = (await post("bee/hints", question)).standing;
      const { standing } = await post("bee/hints", {
        ...question,
        found: [...before.found, ...words],
        pasted,
      });
      if (!element.isConnected) return;
      const added = standing.found.slice(before.found.length);
      const refused = standing.refused.map(({ word, reason }) => `${word}: ${reason}`);
      const pangram = added.some((word) => new Set(word).size === [...first.letters].length);
      const gain = `${added.length === 1 ? added[0] : `${added.length} words`} +${standing.score - before.score}`;
      const rest =
        refused.length > REFUSALS_NAMED ? [`${refused.length - REFUSALS_NAMED} more refused`] : [];
      const parts = [
        ...(added.length ? [pangram ? `Pangram! ${gain}` : gain] : []),
        ...refused.slice(0, REFUSALS_NAMED),
        ...rest,
      ];
      say(parts.join(" · ") || "No words there", added.length ? "good" : "");
      if (!added.length) return;
      state = { ...state, found: [...new Set([...question.found, ...added])].join() };
      go({ found: state.found });
    });
    queue = mine.catch(() => {});
    return mine;
  }

  const enter = form(
    ({ word }) => {
      typed.value = "";
      if (word)
        add(split(word)).catch(whenRefused((error) => ((typed.value = word), say(error.message))));
    },
    typed,
    message,
    comb,
    h(
      "div.row.centered",
      button("Delete", () => (typed.value = [...typed.value].slice(0, -1).join(""))),
      button("Shuffle", shuffle),
      submit("Enter"),
    ),
  );
  const useOfficial = async ({ official }) => {
    await post("bee/hints", { ...questionOf(state), official }, signal);
    go({ official });
  };
  const pasting = card(
    "",
    disclosure(
      "Paste found words",
      asking(
        ({ pasted }) => add([], pasted),
        field("Words that you have found", textarea("pasted", { required: true })),
        submit("Add these words", ""),
      ),
    ),
    disclosure(
      "Paste the official hints",
      asking(useOfficial, officialField(), submit("Use these hints", "")),
    ),
    h("a.button", { href: link("bee") }, "Another puzzle"),
  );
  const element = h(
    "div.columns.result-second",
    h("div.stack", card("", enter), pasting),
    h("div.stack", rank, found, help),
  );
  drawComb();

  function show(newState, hints, newSignal) {
    [state, signal] = [newState, newSignal];
    fill(rank, rankCard(hints));
    fill(found, foundCard(hints));
    fill(help, hintsCard(hints, questionOf(state), split(state.show), signal));
  }
  return { element, show, letters: lettersOf(first) };
}

export function mount(root) {
  let playing;
  return (state, signal) => {
    if (!state.letters && !state.official) {
      playing = null;
      return fill(root, chooser(signal));
    }
    if (!root.hasChildNodes()) fill(root, card("", waiting("Finding the words")));
    post("bee/hints", questionOf(state), signal).then(
      (hints) => {
        if (playing?.letters !== lettersOf(hints)) {
          playing = table(hints);
          fill(root, playing.element);
          const box = root.querySelector(".entry");
          keepTyping(box.form, box);
          announce(`The letters are ${[...playing.letters].join(" ")}, the center first.`);
        }
        if (!state.letters) note({ letters: playing.letters });
        playing.show(state, hints, signal);
      },
      whenRefused((error) => {
        playing = null;
        fill(root, h("div.stack", problem(error), chooser(signal)));
      }),
    );
  };
}
