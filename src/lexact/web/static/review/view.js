// Review: a finished game, turn by turn.

import { go, link } from "../core/address.js";
import { component, h } from "../core/dom.js";
import { useJob } from "../core/jobs.js";
import { capitals, count, number } from "../core/text.js";
import { button, disclosure, field, form, input, linkButton, submit } from "../ui/controls.js";
import { gameNames, grade, listField, modeField, rareField } from "../ui/game.js";
import { meaning, ROWS, tiles, word } from "../ui/tiles.js";
import {
  announce,
  asking,
  awaited,
  bar,
  card,
  growing,
  hint,
  stats,
  titleBar,
} from "../ui/widgets.js";
import { askAnswer, begin, fields, game, save, setAnswer } from "./state.js";

/** @typedef {import("./state.js").Review} Review */
/** @typedef {import("./state.js").Turn} Turn */
/** @typedef {import("../core/dom.js").View} View */

function entry() {
  const { words, share } = fields();
  const box = input(words, { required: true, placeholder: "crane moist shout" });
  const shareText = () => [
    field("Share text", input(share, { rows: 4, placeholder: "Wordle 1,234 4/6" }, "textarea")),
    hint("It is checked against your words, and gives the mode and the day."),
  ];
  const line = h("div.row.joined", field("Your guesses, in order", box), submit("Review"));
  return form(begin, line, disclosure("Add the share text", shareText));
}

/** @param {import("./state.js").Game} now */
function questionCard({ words, unknown }) {
  const [last = ""] = words.slice(-1);
  const choices = [button("Yes, I won", () => setAnswer(last), "primary"), button("No", askAnswer)];
  if (unknown === "outcome")
    return card(`Was ${capitals(last)} the answer?`, h("div.row", choices));
  const { answer } = fields();
  const line = h(
    "div.row.joined",
    field("The answer", input(answer, { required: true })),
    submit("Go on"),
  );
  return card(
    "What was the answer?",
    form(() => setAnswer(answer.value.trim()), line),
  );
}

/** @type {(review: Review, turn: Turn, index: number) => View} */
function turnItem({ turns, list, mode, common, answer }, turn, index) {
  const { guess, left, words_left: words } = turn;
  const clues = turns.slice(0, index).map((earlier) => `${earlier.guess}:${earlier.feedback}`);
  const href = link("helper", { clues, list, mode });
  const rival = common ? "familiar guess" : "guess";
  const better = ["Better: ", h("a", { href, title: "Open this position" }, word(turn.best)), "."];
  const none = turn.proven ? `No ${rival} was notably better.` : `No better ${rival} was found.`;
  const listed = (/** @type {number} */ shown) =>
    h(
      "ul.left",
      words.slice(0, shown).map((text) => h("li", meaning(text))),
    );
  return h(
    "li.turn",
    h("div.row.spread", tiles(guess, turn.feedback), grade(turn.grade)),
    h("p", turn.note, " ", turn.grade === "best" ? none : better),
    h(
      "div.meter",
      h("span", h("strong", number(turn.guesses_lost, 2)), " guesses lost"),
      h("span", "Luck"),
      bar(turn.luck / 100),
      h("strong", number(turn.luck)),
    ),
    guess !== answer &&
      disclosure(`${count(left, "word")} left`, () => growing(words.length, 24, listed)),
  );
}

/** @type {(review: Review, practice: unknown) => View} A practice game is saved as it ends. */
function report(review, practice) {
  const { won, turns, luck, answer } = review;
  const outcome = won ? `Won in ${turns.length}` : turns.length >= ROWS ? "Lost" : "Unfinished";
  const lost = number(review.guesses_lost, 2);
  const saved = h(
    "p",
    { role: "status" },
    "It is among ",
    h("a", { href: "#/games" }, "your games"),
    ".",
  );
  const actions = h(
    "div.row.spread",
    outcome !== "Unfinished" && submit("Save to your games", ""),
    button("Another answer?", askAnswer, "quiet"),
  );
  return [
    card(
      "",
      announce(`${outcome}. ${lost} guesses lost, luck ${number(luck)}.`),
      stats([outcome, meaning(answer)], ["Guesses lost", lost], ["Luck", number(luck)]),
      !practice &&
        h(
          "div",
          { key: location.hash },
          asking(() => save().then(() => saved), actions),
        ),
    ),
    card(
      "Turn by turn",
      h(
        "ol.turns",
        turns.map((turn, index) => turnItem(review, turn, index)),
      ),
      hint(
        `Guesses lost is how many more guesses yours needs on average than the best; a lost game counts as ${review.loss_penalty} more. Luck is the chance that your guess would have done worse: 50 is ordinary.`,
      ),
    ),
  ];
}

export const review = component(() => {
  const now = game();
  const asked = now.words.length > 0 && !now.unknown;
  const reply = useJob("wordle/review", asked ? now.question : null, { reads: "answers" });
  const example = () => go({ words: "adieu story month", answer: "", share: "", lost: "" });
  const start = card(
    "How good was each guess?",
    hint("Type the words that you played. Lexact grades each, and tells skill from luck."),
    h("div.row", button("Try an example", example), linkButton("Your games", "#/games")),
  );
  const result = awaited(reply, "Weighing each guess", (found) => report(found, now.practice));
  const names = gameNames({
    ...now.question,
    mode: reply.result?.mode ?? now.question.mode ?? "easy",
  });
  return [
    titleBar("Review", names, listField(), modeField(), rareField()),
    h("div.columns", card("", entry()), asked ? result : now.words[0] ? questionCard(now) : start),
  ];
});
