// The helper's answer: the best guess, and below it the other guesses and the words left.

import { announce, count, h, number, percent } from "./dom.js";
import { outcomes, splitting, worth } from "./guess.js";
import { game, meaning, proof, tiles, word, wordList } from "./tiles.js";
import { button, card, disclosure, hint, table } from "./widgets.js";

const HOW = [
  "Play any word in your game. Type it here, or press one of the best guesses.",
  "Tap each tile until it matches: once for elsewhere, twice for the right place.",
  "Press Add. You can still tap a tile afterwards to mend it.",
];

const wordsLeft = (advice) =>
  `${count(advice.left, "word")} ${advice.clues.length ? "left" : "to start with"}`;

const pick = (text, choose, face = word(text)) =>
  h(
    "button.bare",
    {
      type: "button",
      title: "Put it on the board",
      "aria-label": `Play ${text}`,
      onclick: () => choose(text),
    },
    face,
  );

export function endCard(advice, won, review) {
  const guesses = count(advice.clues.length, "guess", "guesses");
  const title = won ? `Solved in ${guesses}` : "The game is lost";
  announce(title);
  return card(
    title,
    h("p", "See what each guess cost, and how lucky you were."),
    h("div.row", h("a.button.primary", { href: review }, "Review this game")),
  );
}

export function countCard(advice, reveal) {
  announce(wordsLeft(advice));
  return card(
    wordsLeft(advice),
    h("p", "No spoilers: the words and the best guesses stay hidden until you ask."),
    h("div.row", button("Show them for this turn", reveal)),
    about(advice),
  );
}

/** `explain(word, region)` fills the region with that guess's outcomes. */
export function bestCard(advice, choose, explain) {
  const [best] = advice.suggestions;
  const familiar = advice.best_common;
  announce(`${wordsLeft(advice)}. Best guess: ${best.word}.`);
  const region = h("div.stack");
  const after = disclosure("What to play after it", region);
  after.addEventListener("toggle", () => after.open && explain(best.word, region));
  return h(
    "section.card.best",
    h(
      "div.row.spread",
      h(
        "div",
        h("h2", advice.common && best.common ? "Best familiar guess" : "Best guess"),
        hint(wordsLeft(advice)),
      ),
      pick(best.word, choose, tiles(best.word, "", "lead")),
    ),
    h("p", advice.why ?? splitting(best), " ", meaning(best.word, "Meaning")),
    advice.safe && h("p", safety(advice)),
    advice.common &&
      !best.common &&
      h("p", "It is a rare word, but no familiar guess comes close."),
    familiar &&
      familiar.word !== best.word &&
      h("p", "Best familiar guess: ", pick(familiar.word, choose), ". ", worth(familiar, advice)),
    advice.better_left_out && hint("A better word was left out: slurs are never suggested."),
    advice.left > 1 && after,
  );
}

function safety({ suggestions: [best], common, loss_penalty }) {
  if (best.risk === 0) return "It is sure to win.";
  return `No sure win was found${common ? " with a familiar guess" : ""}. The guesses are ranked by their expected guesses, and a loss counts as ${loss_penalty} more.`;
}

/** Without spoilers it has no outcomes, and does not say whether the guess fits. */
export function triedCard(advice, hidden) {
  const [guess] = advice.tried;
  announce(`${guess.word}: ${worth(guess, advice)}`);
  return h(
    "section.card.tried",
    h("div.row.spread", h("h2", "Your guess: ", meaning(guess.word)), proof(guess.proven)),
    h("p", worth(guess, advice), " ", !hidden && splitting(guess)),
    !hidden && advice.left > 1 && outcomes(guess),
  );
}

export function detailCards(advice, choose) {
  const words = advice.clues.length
    ? candidates(advice.candidates, choose)
    : h(
        "ol.how",
        HOW.map((step) => h("li", step)),
      );
  return [suggestions(advice, choose), card(wordsLeft(advice), words, about(advice))];
}

const about = (advice) =>
  hint(
    game(advice),
    advice.history > 0 &&
      ` The answers of ${count(advice.history, "past day")} count as less likely.`,
    advice.others > 0 &&
      ` ${count(advice.others, "other valid word fits", "other valid words fit")} too: the list nyt counts them.`,
  );

function suggestions(advice, choose) {
  const { within } = advice;
  const rows = advice.suggestions.map((guess) => [
    pick(guess.word, choose),
    number(guess.expected, 3),
    h("td.roomy", guess.worst),
    h("td.roomy", guess.chance ? percent(guess.chance) : "no"),
    within ? percent(guess.win_rate) : percent(guess.risk, 2),
    proof(guess.proven),
  ]);
  const roomy = (title) => h("th.roomy", { scope: "col" }, title);
  const last = within ? `In ${within}` : "Risk";
  const columns = ["Guess", "Expected", roomy("At most"), roomy("The answer?"), last, "Search"];
  const order = within
    ? `The chance of a win within ${within} comes first.`
    : advice.safe && advice.suggestions.every((guess) => guess.risk === 0)
      ? "Only sure wins are listed."
      : `Risk is the chance of needing more than six in all; a loss counts as ${advice.loss_penalty} guesses more.`;
  return card(
    "The ranking",
    table("Best guesses", columns, rows, "suggestions"),
    hint(
      `Expected counts the guesses to finish, this one included. ${order} Proven means that the search finished.`,
    ),
  );
}

function candidates(all, choose) {
  const most = all[0].probability;
  const chip = ({ word: text, probability }) =>
    h(
      "button.chance",
      { type: "button", vars: { share: probability / most }, onclick: () => choose(text) },
      word(text),
      " ",
      h("span", percent(probability)),
    );
  return wordList(all, chip, "chances");
}
