// What the Wordle pages share: tiles, and the choice of list and mode.

import { capitals, h } from "./dom.js";
import { badge, field, select } from "./widgets.js";

export const COLOURS = { b: "gray", y: "yellow", g: "green" };

const LISTS = {
  nyt: "nyt (today)",
  "nyt-2022": "nyt-2022 (2,309)",
  original: "original (2,315)",
};

export const listField = (usual) =>
  field("Word list", select("list", Object.entries({ [usual]: "", ...LISTS })));

export const MODES = [
  ["easy", "Easy"],
  ["hard", "Hard"],
  ["strict", "Strict"],
];
export const modeField = (choices = MODES) => field("Mode", select("mode", choices));

export const game = ({ list, mode }) => `List ${list}, ${mode} mode.`;

export const proof = (proven) => (proven ? badge("✓ proven", "good") : badge("best found"));

export const word = (text) => h("span.word", capitals(text));

export const describe = (guess, feedback) =>
  `${guess}: ${[...feedback].map((colour) => COLOURS[colour]).join(", ")}`;

/** A word as tiles that cannot be pressed. `size` is "", "small" or "tiny". */
export const tiles = (guess, feedback = "", size = "") =>
  h(
    `span.tiles.${size}`,
    { role: "img", "aria-label": feedback ? describe(guess, feedback) : guess },
    [...guess].map((letter, i) => h(`span.tile.${feedback[i] ?? "plain"}`, capitals(letter))),
  );
