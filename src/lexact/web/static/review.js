// A finished game, turn by turn.

import { changed, go, link } from "./address.js";
import { fill, h, split } from "./dom.js";
import { ask } from "./jobs.js";
import { isFinished, report } from "./report.js";
import { listField, modeField, MODES } from "./tiles.js";
import {
  button,
  card,
  disclosure,
  empty,
  field,
  form,
  hint,
  input,
  load,
  restore,
  submit,
  textarea,
  toggle,
} from "./widgets.js";

export const title = "Review a game";
export const lead = "How good was each guess, and how kind were its colours?";
export const styles = "play.css";

function saving(review, saved, save) {
  if (!isFinished(review)) return null;
  const games = h("a", { href: link("play") }, "your games");
  return h(
    "div.row",
    saved
      ? h("p", { role: "status" }, "It is among ", games, ".")
      : button("Save to your games", save),
  );
}

export function mount(root) {
  const result = h("div.stack");
  const sharing = disclosure(
    "Add the share text",
    field("Share text", textarea("share", { placeholder: "Wordle 1,234 4/6" })),
    hint("It is checked against your words, and gives the mode and the day."),
  );
  const entry = form(
    (state) => go({ ...state, lost: "" }),
    field(
      "Your guesses, in order",
      input("words", { required: true, placeholder: "crane moist shout" }),
    ),
    field("The answer, if you missed it", input("answer")),
    h("div.fields.wide-first", listField("nyt"), modeField([["", "Auto"], ...MODES])),
    toggle("common", "Compare with familiar words only"),
    sharing,
    submit("Review"),
  );
  root.append(h("div.columns", card("", entry), result));

  return (state, signal) => {
    const { words, answer, share, list, mode, common } = restore(entry, state);
    if (share) sharing.open = true;
    if (!words) {
      const example = h(
        "a.button",
        { href: changed({ words: "adieu story month", answer: "", share: "" }) },
        "Try an example",
      );
      return fill(
        result,
        card(
          "",
          empty(
            "No game yet",
            "Type the words that you played. The last is taken as the answer.",
            example,
          ),
        ),
      );
    }
    if (state.lost && !answer) {
      const text = "Type the word that the game showed you, and press Review.";
      entry.elements.answer.focus();
      return fill(result, card("", empty("What was the answer?", text)));
    }
    const question = {
      words: split(words),
      answer: answer || null,
      share: share || null,
      list,
      mode: mode || null,
      common,
    };
    const weigh = (save) =>
      load(result, "Weighing each guess", signal, async (stop, show) => {
        const review = await ask("wordle/review", { ...question, save }, stop, show);
        return report(
          review,
          saving(review, save && !review.notice, () => weigh(true)),
        );
      });
    weigh(false);
  };
}
