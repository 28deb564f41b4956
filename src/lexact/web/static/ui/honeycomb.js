// A hive of 3 to 13 letters as hexagons.

import { h } from "../core/dom.js";
import { capitals } from "../core/text.js";

/** @typedef {{letters: string, center: string | null}} Hive */

// In columns and rows from the center: the six neighbours, then the six notches between them.
const COLUMNS = [0, 0, 1, 1, 0, -1, -1, 2, -2, 1, -1, -1, 1];
const ROWS = [0, -1, -0.5, 0.5, 1, 0.5, -0.5, 0, 0, -1.5, 1.5, -1.5, 1.5];

export const outerOf = (/** @type {Hive} */ hive) =>
  [...hive.letters].filter((c) => c !== hive.center);

/** The center first. */
export const lettersOf = (/** @type {Hive} */ hive) => (hive.center ?? "") + outerOf(hive).join("");

/**
 * Without a center, the first letter takes the middle, unmarked. `onPress` makes them buttons.
 * @type {(center: string | null, outer: string[], onPress?: (letter: string) => void) => import("../core/dom.js").View}
 */
export function honeycomb(center, outer, onPress) {
  const cells = (center ? [center, ...outer] : outer).map((letter, i) => {
    const [kind, style] = [center && !i ? "center" : "", { "--x": COLUMNS[i], "--y": ROWS[i] }];
    if (!onPress) return h(`span.cell.${kind}`, { style }, capitals(letter));
    const name = kind ? `${capitals(letter)}, center letter` : null;
    const about = { type: "button", style, "aria-label": name, onclick: () => onPress(letter) };
    return h(`button.cell.${kind}`, about, capitals(letter));
  });
  const name = center ? `Center ${center}, with ${outer.join(" ")}` : `Letters ${outer.join(" ")}`;
  const about = { role: onPress ? "group" : "img", "aria-label": name };
  return h(`div.honeycomb.${cells.length > 7 ? "large" : ""}`, about, cells);
}
