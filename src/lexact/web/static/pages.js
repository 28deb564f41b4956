// Every page, in the order of the menu. To add one, import it and give it a line.

import * as absurdle from "./absurdle.js";
import * as bee from "./bee.js";
import * as best from "./best.js";
import * as boards from "./boards.js";
import * as helper from "./helper.js";
import * as openers from "./openers.js";
import * as playBoards from "./play-boards.js";
import * as play from "./play.js";
import * as review from "./review.js";
import * as stored from "./stored.js";
import * as tree from "./tree.js";

/**
 * What a page's module exports. `mount` builds what never changes, and returns the function that
 * shows a state. Its signal aborts when the state changes again.
 * @typedef {object} Page
 * @property {string} title
 * @property {string} lead
 * @property {(root: HTMLElement) => (state: State, signal: AbortSignal) => unknown} mount
 * @property {string} [styles] Its style sheet.
 * @property {string[]} [preferences] The parts of its state that a link to it leaves as they were.
 */

/** @typedef {Record<string, string>} State */

/** @type {{game: string, name: string, label: string, page: Page}[]} */
export const PAGES = [
  { game: "Wordle", name: "helper", label: "Helper", page: helper },
  { game: "Wordle", name: "review", label: "Review", page: review },
  { game: "Wordle", name: "play", label: "Play", page: play },
  { game: "Wordle", name: "openers", label: "Openers", page: openers },
  { game: "Wordle", name: "tree", label: "Tree", page: tree },
  { game: "Variants", name: "boards", label: "Boards", page: boards },
  { game: "Variants", name: "play-boards", label: "Play boards", page: playBoards },
  { game: "Variants", name: "absurdle", label: "Absurdle", page: absurdle },
  { game: "Spelling Bee", name: "bee", label: "Bee", page: bee },
  { game: "Spelling Bee", name: "best", label: "Best hives", page: best },
  { game: "Both games", name: "stored", label: "Your data", page: stored },
];

export const HOME = PAGES[0].name;
