// What the Wordle pages share: tiles, and the choice of list and mode.

import { colourName } from "./colours.js";
import { capitals, fill, h, number } from "./dom.js";
import { badge, button, field, select } from "./widgets.js";

const WORDS_AT_FIRST = 24;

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

/** A link to the word's entry in Wiktionary. */
export const meaning = (text, label = word(text)) =>
  h(
    "a",
    {
      href: `https://en.wiktionary.org/wiki/${encodeURIComponent(text)}#English`,
      target: "_blank",
      rel: "noreferrer",
      title: "Look it up in Wiktionary",
    },
    label,
  );

/** A long list that shows its start, and more on request. */
export function wordList(all, item, kind) {
  const region = h("div.stack");
  const draw = (shown) =>
    fill(
      region,
      h(
        `ul.${kind}`,
        all.slice(0, shown).map((entry) => h("li", item(entry))),
      ),
      shown < all.length &&
        button(`Show more (${number(all.length - shown)} to go)`, () => draw(shown * 4), "quiet", {
          "data-key": "more",
        }),
    );
  draw(WORDS_AT_FIRST);
  return region;
}

export const legend = () =>
  h(
    "p.legend",
    { "aria-hidden": true },
    h("span.gesture", "Tap a tile to change its colour"),
    [
      ["g", "right place"],
      ["y", "elsewhere"],
      ["b", "absent"],
    ].map(([colour, text]) => h("span", h(`i.tile.${colour}`), text)),
  );

export const describe = (guess, feedback) =>
  `${guess}: ${[...feedback].map(colourName).join(", ")}`;

/** A word as tiles that cannot be pressed. `size` is "", "small" or "tiny". */
export const tiles = (guess, feedback = "", size = "") =>
  h(
    `span.tiles.${size}`,
    { role: "img", "aria-label": feedback ? describe(guess, feedback) : guess },
    [...guess].map((letter, i) => h(`span.tile.${feedback[i] ?? "plain"}`, capitals(letter))),
  );
