// Review: a finished game, turn by turn.

import { address, link } from "../core/address.js";
import { component, h } from "../core/dom.js";
import { useJob } from "../core/jobs.js";
import { capitals, count, number, percent } from "../core/text.js";
import { button, disclosure, field, form, input, linkButton, submit } from "../ui/controls.js";
import { gameNames, grade, listField, modeField, pastAnswers, rareField } from "../ui/game.js";
import { board, guessOf, meaning, partsOf, ROWS, tiles, word } from "../ui/tiles.js";
import {
  announce,
  asking,
  awaited,
  bar,
  card,
  growing,
  hint,
  problem,
  stats,
  titleBar,
} from "../ui/widgets.js";
import { checkCard, picturePicker, readFromPicture } from "./picture.js";
import { askAnswer, begin, fields, game, save, setAnswer, shareOut, tryExample } from "./state.js";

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
  return [picturePicker(), form(begin, line, disclosure("Add the share text", shareText))];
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

/** @type {(likely: number, valid: number) => string} */
const wordCount = (likely, valid) =>
  likely < valid ? `${count(likely, "likely word")} of ${number(valid)}` : count(valid, "word");

/** @type {(review: Review, turn: Turn, index: number) => View} */
function turnItem({ turns, list, mode, answer }, turn, index) {
  const { guess, better, words_left: words, risk_added: risk } = turn;
  const clues = turns.slice(0, index).map((earlier) => `${earlier.guess}:${earlier.feedback}`);
  const href = link("helper", { clues, list, mode });
  const lost = [
    turn.extra_guesses >= 0.005 && `${number(turn.extra_guesses, 2)} extra guesses`,
    risk >= 0.0005 && `${percent(risk)} of wins given up`,
  ].filter(Boolean);
  const listed = (/** @type {number} */ shown) =>
    h(
      "ul.left",
      words.slice(0, shown).map((text) => h("li", meaning(text))),
    );
  return h(
    "li.turn",
    h("div.row.spread", tiles(guess, turn.feedback), grade(turn.grade)),
    h("p", turn.reason),
    better &&
      h(
        "p.hint",
        `${lost.join(", ") || "Nearly as good"}. Better: `,
        h("a", { href, title: "Open this position" }, word(better)),
      ),
    h("div.meter", h("span", "Luck"), bar(turn.luck / 100), h("strong", number(turn.luck))),
    guess !== answer &&
      disclosure(`${wordCount(turn.likely, turn.valid)} left`, () =>
        growing(words.length, 24, listed),
      ),
  );
}

/** @type {(name: string, clues: string[]) => View} */
function played(name, clues) {
  const rows = clues.map((clue) => tiles(guessOf(clue), partsOf(clue)[0], "small"));
  return h("div", h("h2", name), board(rows, 0, name));
}

/** @type {(review: Review, practice: unknown) => View} A practice game is saved as it ends. */
function report(review, practice) {
  const { won, turns, luck, answer } = review;
  const outcome = won ? `Won in ${turns.length}` : turns.length >= ROWS ? "Lost" : "Unfinished";
  const extra = number(Math.round(review.extra_guesses * 100) / 100 || 0, 2);
  const risk = review.chance_given_up;
  const worst = turns.reduce((one, other) => (other.guesses_lost > one.guesses_lost ? other : one));
  const own = turns.map(({ guess, feedback }) => `${guess}:${feedback}`);
  const saved = h(
    "p",
    { role: "status" },
    "It is among ",
    h("a", { href: "#/games" }, "your games"),
    ".",
  );
  const actions = h(
    "div.row",
    button("Share", () => shareOut(review.summary)),
    !practice && outcome !== "Unfinished" && submit("Save to your games", ""),
    !practice && button("Another answer?", askAnswer, "quiet"),
  );
  return [
    card(
      "",
      announce(`${outcome}. ${extra} extra guesses, luck ${number(luck)}.`),
      stats(
        [outcome, meaning(answer)],
        ["Extra guesses", extra],
        risk >= 0.0005 && ["Wins given up", percent(risk)],
        ["Luck", number(luck)],
      ),
      h("div.games", played("You", own), played("Lexact", review.best_clues)),
      worst.better &&
        h("p", h("strong", `Most to gain on turn ${turns.indexOf(worst) + 1}. `), worst.reason),
      h(
        "div",
        { key: location.hash },
        asking(() => save().then(() => saved), actions),
      ),
    ),
    card(
      "Turn by turn",
      hint(`The game began with ${wordCount(review.likely, review.valid)}.`),
      h(
        "ol.turns",
        turns.map((turn, index) => turnItem(review, turn, index)),
      ),
      hint(
        "Extra guesses is how many more yours needs than the best, on average. Luck is the chance that your guess would have done worse: 50 is ordinary.",
      ),
      pastAnswers(review),
    ),
  ];
}

export const review = component(() => {
  const now = game();
  const asked = now.words.length > 0 && !now.unknown;
  const reply = useJob("wordle/review", asked ? now.question : null, { reads: "answers" });
  const start = card(
    "How good was each guess?",
    hint(
      "Give a screenshot of your game, or type its words. Lexact grades each guess, says why, and tells skill from luck.",
    ),
    h("div.row", button("Try an example", tryExample), linkButton("Your games", "#/games")),
  );
  const refused = (/** @type {import("../core/api.js").Refusal} */ error) =>
    /answer/.test(error.message) && problem(error, undefined, button("Another answer?", askAnswer));
  const result = awaited(
    reply,
    "Weighing each guess",
    (found) => report(found, now.practice),
    refused,
  );
  const names = gameNames({
    ...now.question,
    mode: reply.result?.mode ?? now.question.mode ?? "easy",
  });
  const outcome = asked ? result : now.words[0] ? questionCard(now) : start;
  return [
    titleBar("Review", names, listField(), modeField(), rareField()),
    readFromPicture(now.clues),
    address().state.check
      ? h("div.narrow", checkCard())
      : h("div.columns", card("", entry()), outcome),
  ];
});
