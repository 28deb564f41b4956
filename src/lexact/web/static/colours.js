// What the tiles' colours are called, which depends on the palette.

import { h } from "./dom.js";

/** @type {Record<string, string>} */
const USUAL = { b: "gray", y: "yellow", g: "green" };
/** @type {Record<string, string>} */
const COLOUR_BLIND = { b: "gray", y: "blue", g: "orange" };

const root = document.documentElement;

/** @param {string} code b, y or g. */
export const colourName = (code) =>
  (root.dataset.palette === "colour-blind" ? COLOUR_BLIND : USUAL)[code];

/** @param {string} text Any colour in it gets its name in today's palette. */
const renamed = (text) =>
  text.replace(/\b(?:(yellow|blue)|green|orange)\b/g, (_, y) => colourName(y ? "y" : "g"));

/** @param {string} text About colours, and free of guesses: "green" is a word too. */
export const aboutColours = (text) => h("span.about-colours", renamed(text));

// A label names its colours after its colon.
new MutationObserver(() => {
  for (const text of document.querySelectorAll(".about-colours"))
    text.textContent = renamed(String(text.textContent));
  for (const item of document.querySelectorAll("[aria-label]:is(.tile, .tiles, :has(> .tiles))"))
    item.ariaLabel = String(item.ariaLabel).replace(/:.*/, renamed);
}).observe(root, { attributeFilter: ["data-palette"] });
