// Clues that cannot be right: the cause, and the recolourings that would mend them.

import { aboutColours, colourName } from "./colours.js";
import { capitals, h } from "./dom.js";
import { tiles } from "./tiles.js";
import { card, problem } from "./widgets.js";

const CORRECTIONS_SHOWN = 4;

/** @typedef {{index: number, tiles: number[], clue: {guess: string, feedback: string}}} Correction */

/** @param {Correction} correction */
function change({ index, tiles: places, clue: { guess, feedback } }) {
  const steps = places.map(
    (at) => `the ${capitals(guess[at])} in place ${at + 1} ${colourName(feedback[at])}`,
  );
  return aboutColours(`Guess ${index + 1}: make ${steps.join(" and ")}`);
}

/**
 * @param {{message: string, kind: string, corrections: Correction[]}} error
 * @param {(correction: Correction) => unknown} mend
 */
export function doubtCard(error, mend) {
  const [first] = error.corrections;
  if (!first)
    return card(
      "",
      problem(error, error.kind === "NetworkError" ? "No connection" : "Check the board"),
    );
  const offer = (/** @type {Correction} */ fix) =>
    h(
      "button.offer",
      { type: "button", onclick: () => mend(fix) },
      tiles(fix.clue.guess, fix.clue.feedback, "small"),
      change(fix),
    );
  const cause = { kind: error.kind, message: error.message.split(" Did you mean")[0] };
  return card(
    "",
    problem(cause, `A tile of ${capitals(first.clue.guess)} is probably wrong`),
    h("h2", "Did you mean"),
    h(
      "ul.offers",
      error.corrections.slice(0, CORRECTIONS_SHOWN).map((fix) => h("li", offer(fix))),
    ),
  );
}
