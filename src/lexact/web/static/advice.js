// The helper's answer: the words left and the best guesses, or the tile that is probably wrong.

import { announce, capitals, count, fill, h, number, percent } from "./dom.js";
import { COLOURS, game, proof, tiles, word } from "./tiles.js";
import { badge, button, card, empty, hint, problem, table } from "./widgets.js";

const WORDS_AT_FIRST = 24;
const CORRECTIONS_SHOWN = 4;
const HOW = [
  "Play any word in your game. Type it here, or press one of the best guesses.",
  "Tap each tile until it matches: once for elsewhere, twice for the right place.",
  "Press Add. You can still tap a tile afterwards to mend it.",
];

export function adviceCards(advice, { hidden, review, choose, reveal }) {
  if (advice.solved) {
    const title = `Solved in ${count(advice.clues.length, "guess", "guesses")}`;
    announce(title);
    const open = h("a.button.primary", { href: review }, "Review this game");
    return card("", empty(title, "See how much of it was skill, and how much luck.", open));
  }
  const left = `${count(advice.left, "word")} ${advice.clues.length ? "left" : "to start with"}`;
  const best = advice.suggestions[0];
  announce(best ? `${left}. Best guess: ${best.word}.` : left);
  const about = hint(
    game(advice),
    advice.history > 0 &&
      ` The answers of ${count(advice.history, "past day")} count as less likely.`,
    advice.others > 0 &&
      ` ${count(advice.others, "other valid word fits", "other valid words fit")} too: the list nyt counts them.`,
  );
  if (hidden) {
    const text = "No spoilers: the words and the best guesses stay hidden until you ask.";
    return card("", empty(left, text, button("Show them for this turn", reveal)), about);
  }
  const words = advice.clues.length
    ? candidates(advice.candidates, choose)
    : h(
        "ol.how",
        HOW.map((step) => h("li", step)),
      );
  return [suggestions(advice, choose), card(left, words, about)];
}

function suggestions(advice, choose) {
  const possible = new Set(advice.candidates.map((candidate) => candidate.word));
  const rows = advice.suggestions.map((guess, i) => [
    h(
      "div.row",
      h(
        "button.bare",
        {
          type: "button",
          title: "Put it on the board",
          "aria-label": `Play ${guess.word}`,
          onclick: () => choose(guess.word),
        },
        tiles(guess.word, "", i ? "small" : "small.lead"),
      ),
      advice.clues.length > 0 &&
        possible.has(guess.word) &&
        h("span.roomy", badge("fits the clues")),
    ),
    number(guess.expected, 3),
    h("td.roomy", guess.worst),
    percent(guess.risk, 2),
    proof(guess.proven),
  ]);
  const columns = [
    "Guess",
    "Expected",
    h("th.roomy", { scope: "col" }, "At most"),
    "Risk",
    "Search",
  ];
  return card(
    "Best guesses",
    table("Best guesses", columns, rows, "suggestions"),
    hint(
      `Expected counts the guesses to finish, this one included. Risk is the chance of needing more than six in all; ${advice.safe ? "the least risk comes first" : `a loss counts as ${advice.loss_penalty} guesses more`}. Proven means that the search finished.`,
    ),
  );
}

function candidates(all, choose) {
  const region = h("div.stack");
  const most = all[0].probability;
  const chip = ({ word: text, probability }) =>
    h(
      "li",
      h(
        "button.chance",
        { type: "button", vars: { share: probability / most }, onclick: () => choose(text) },
        word(text),
        " ",
        h("span", percent(probability)),
      ),
    );
  const draw = (shown) =>
    fill(
      region,
      h("ul.chances", all.slice(0, shown).map(chip)),
      shown < all.length &&
        button(`Show more (${number(all.length - shown)} to go)`, () => draw(shown * 4), "quiet", {
          "data-key": "more",
        }),
    );
  draw(WORDS_AT_FIRST);
  return region;
}

export function doubtCard(error, hidden, mend) {
  const [first] = error.corrections;
  // A contradiction's message may name words that fit.
  const shown =
    hidden && error.kind === "ContradictionError"
      ? { message: "No answer on this list fits these colours." }
      : error;
  if (!first)
    return card(
      "",
      problem(shown, error.kind === "NetworkError" ? "No connection" : "Check the board"),
    );
  const change = ({ index, tiles: places, clue }) =>
    `Guess ${index + 1}: make ` +
    places
      .map(
        (at) => `the ${capitals(clue.guess[at])} in place ${at + 1} ${COLOURS[clue.feedback[at]]}`,
      )
      .join(" and ");
  const offers = error.corrections
    .slice(0, CORRECTIONS_SHOWN)
    .map((fix) =>
      h(
        "li",
        h(
          "button.offer",
          { type: "button", onclick: () => mend(fix) },
          tiles(fix.clue.guess, fix.clue.feedback, "small"),
          h("span", change(fix)),
        ),
      ),
    );
  return card(
    "",
    problem(shown, `A tile of ${capitals(first.clue.guess)} is probably wrong`),
    h("h2", "Did you mean"),
    h("ul.offers", offers),
  );
}
