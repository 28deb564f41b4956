// A hive of 3 to 13 letters as hexagons.

import { capitals, h } from "./dom.js";

// In columns and rows from the center: the six neighbours, then the six notches between them.
const PLACES = [
  [0, -1],
  [1, -0.5],
  [1, 0.5],
  [0, 1],
  [-1, 0.5],
  [-1, -0.5],
  [2, 0],
  [-2, 0],
  [1, -1.5],
  [-1, 1.5],
  [-1, -1.5],
  [1, 1.5],
];

/** Without a center, the first letter takes the middle, unmarked. `onPress` makes them buttons. */
export function honeycomb(center, outer, onPress) {
  const letters = center ? [center, ...outer] : outer;
  const cell = (letter, i) => {
    const [x, y] = i ? PLACES[i - 1] : [0, 0];
    const kind = center && !i ? "center" : "";
    if (!onPress) return h(`span.cell.${kind}`, { vars: { x, y } }, capitals(letter));
    const name = kind ? `${capitals(letter)}, center letter` : null;
    return h(
      `button.cell.${kind}`,
      { type: "button", vars: { x, y }, "aria-label": name, onclick: () => onPress(letter) },
      capitals(letter),
    );
  };
  const name = center ? `Center ${center}, with ${outer.join(" ")}` : `Letters ${outer.join(" ")}`;
  return h(
    `div.honeycomb.${letters.length > 7 ? "large" : ""}`,
    { role: onPress ? "group" : "img", "aria-label": name },
    letters.map(cell),
  );
}

export const outerOf = ({ letters, center }) => [...letters].filter((letter) => letter !== center);
