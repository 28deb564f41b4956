// What the views of the Openers page share.

import { link } from "./address.js";
import { h } from "./dom.js";
import { word } from "./tiles.js";
import { field, select } from "./widgets.js";

export const ROWS_AT_FIRST = 10;
export const LEADERS = 10;

/** @type {Record<string, {label: string, digits: number, means: string, lower?: boolean}>} */
export const MEASURES = {
  entropy: { label: "Entropy", digits: 4, means: "bits of information" },
  expected: { label: "Expected", digits: 2, means: "expected words left", lower: true },
  minimax: { label: "Minimax", digits: 0, means: "words left at worst", lower: true },
  groups: { label: "Groups", digits: 0, means: "different feedbacks" },
  yellow: { label: "Yellow", digits: 4, means: "expected coloured tiles" },
  green: { label: "Green", digits: 4, means: "expected green tiles" },
  frequency: { label: "Frequency", digits: 0, means: "summed counts of its distinct letters" },
  positional: {
    label: "Positional",
    digits: 0,
    means: "summed counts of its letters in their places",
  },
};

/** The measure that an address names, or else the usual one. */
export const measureOf = (name = "") => (Object.hasOwn(MEASURES, name) ? name : "entropy");

/** @type {(label: string, chosen: string, onChoose: (measure: string) => void) => HTMLElement} */
export function measureField(label, chosen, onChoose) {
  const choices = Object.entries(MEASURES).map(([key, measure]) => [key, measure.label]);
  const control = select("", choices, chosen);
  control.dataset.key = label;
  control.addEventListener("change", () => onChoose(control.value));
  return field(label, control);
}

/** @type {(text: string, list: string, mode?: string) => HTMLElement} */
export const opener = (text, list, mode) =>
  h(
    "a",
    { href: link("tree", { opener: text, list, mode, run: true }), title: "Optimize this opener" },
    word(text),
  );
