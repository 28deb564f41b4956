// The library's messages, with tiles where they have codes such as crane:bybbg.

import { aboutColours } from "./colours.js";
import { tiles } from "./tiles.js";

/** A clue, or colours alone, unless it is an example of what to type. */
const CODE = /(?<!as in |['\w:])((?:[a-z]{5}:)?[byg]{5})(?![\w'])/;

/**
 * @param {{message: string, kind?: string}} error
 * @returns {(string | HTMLElement)[]}
 */
export function worded({ message, kind = "" }) {
  if (!/Clue|Contradiction|Tree/.test(kind)) return [message];
  const onlyColours = kind === "ImpossibleClueError" || message.includes("is not a colour");
  return message.split(CODE).map((part, index) => {
    if (index % 2 === 0) return onlyColours ? aboutColours(part) : part;
    const [feedback, guess = " ".repeat(feedback.length)] = part.split(":").reverse();
    return tiles(guess, feedback, "tiny");
  });
}
