// A finished game, turn by turn.

import { changed, go, link } from "./address.js";
import { announce, count, fill, h, number, split } from "./dom.js";
import { ask } from "./jobs.js";
import { game, listField, modeField, MODES, proof, tiles, word } from "./tiles.js";
import {
  bar,
  card,
  disclosure,
  empty,
  field,
  form,
  hint,
  input,
  load,
  restore,
  stats,
  submit,
  textarea,
} from "./widgets.js";

export const title = "Review a game";
export const lead = "How good was each guess, and how kind were its colours?";
export const styles = "play.css";

/** 100 is kept for a guess that is as good as the best. */
const score = (value) => number(value < 100 ? Math.min(value, 99) : value);

const meter = (label, value) =>
  h(
    `div.meter.${label.toLowerCase()}`,
    h("span", label),
    bar(value / 100),
    h("strong", score(value)),
  );

function turnItem(review, turn, index) {
  const clues = review.turns.slice(0, index).map(({ guess, feedback }) => `${guess}:${feedback}`);
  const position = link("helper", { clues, list: review.list, mode: review.mode });
  const verdict =
    turn.skill < 100
      ? [
          "Better: ",
          h("a", { href: position, title: "Open this position in the helper" }, word(turn.best)),
          h("span.hint", ` costs ${number(turn.best_cost, 3)}, yours ${number(turn.cost, 3)}`),
        ]
      : turn.proven
        ? "No guess was better"
        : "No better guess was found";
  const outcome = turn.guess === review.answer ? "solved" : `${number(turn.left)} left`;
  return h(
    "li.turn",
    h("div", tiles(turn.guess, turn.feedback), hint(`${count(turn.before, "word")} → ${outcome}`)),
    h(
      "div",
      meter("Skill", turn.skill),
      meter("Luck", turn.luck),
      h("p.verdict", h("span", verdict), proof(turn.proven)),
    ),
  );
}

function report(review) {
  const outcome = review.won
    ? `Won in ${review.turns.length}`
    : review.turns.length < 6
      ? "Unfinished"
      : "Lost";
  announce(`${outcome}. Skill ${score(review.skill)}, luck ${score(review.luck)}.`);
  return [
    card(
      "",
      stats(
        [outcome, word(review.answer)],
        ["Skill", score(review.skill)],
        ["Luck", score(review.luck)],
      ),
    ),
    card(
      "Turn by turn",
      h(
        "ol.turns",
        review.turns.map((turn, i) => turnItem(review, turn, i)),
      ),
      hint(
        `${game(review)} A guess costs its expected guesses to finish, plus ${review.loss_penalty} times the risk of losing. Skill is the best cost as a percentage of yours. Luck is the chance that your guess would have done worse: 50 is ordinary.`,
      ),
    ),
  ];
}

export function mount(root) {
  const result = h("div.stack");
  const sharing = disclosure(
    "Add the share text",
    field("Share text", textarea("share", { placeholder: "Wordle 1,234 4/6" })),
    hint("It is checked against your words, and gives the mode and the day."),
  );
  const entry = form(
    (state) => go(state),
    field(
      "Your guesses, in order",
      input("words", { required: true, placeholder: "crane moist shout" }),
    ),
    field("The answer, if you missed it", input("answer")),
    h("div.fields.wide-first", listField("nyt"), modeField([["", "Auto"], ...MODES])),
    sharing,
    submit("Review"),
  );
  root.append(h("div.columns", card("", entry), result));

  return (state, signal) => {
    const { words, answer, share, list, mode } = restore(entry, state);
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
    const question = {
      words: split(words),
      answer: answer || null,
      share: share || null,
      list,
      mode: mode || null,
    };
    load(result, "Weighing each guess", signal, (stop, show) =>
      ask("wordle/review", question, stop, show).then(report),
    );
  };
}
