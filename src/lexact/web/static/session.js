// A game that is played at the keyboard, whose rules a route applies to the guesses so far.

import { note } from "./address.js";
import { post } from "./api.js";
import { guessOf, LENGTH } from "./board.js";
import { announce, fill, h, split } from "./dom.js";
import { keyboard } from "./keyboard.js";
import { worded } from "./messages.js";
import { describe } from "./tiles.js";
import { whenRefused } from "./widgets.js";

/**
 * The keys of a variant's game that the pages read.
 * @typedef {object} Variant
 * @property {string[]} clues
 * @property {Record<string, string>[]} board_letters
 * @property {number[]} left
 * @property {number | null} [max_guesses]
 * @property {boolean} [over]
 * @property {boolean} [won]
 * @property {string[]} [answers]
 */

/** @type {Variant} */
export const UNPLAYED = { clues: [], board_letters: [], left: [] };

/** @template {{clues: string[], over?: boolean}} Game */
export class Session {
  typed = "";
  signal = AbortSignal.abort();
  said = h("p.said", { role: "status" });
  #queue = Promise.resolve();
  #question = {};

  /**
   * @param {string} route
   * @param {Game} unplayed
   * @param {HTMLElement} board
   * @param {() => void} draw Shows the `game` and what is `typed`.
   * @param {() => void} onTurn Called after each guess that is accepted.
   */
  constructor(route, unplayed, board, draw, onTurn) {
    this.unplayed = unplayed;
    this.game = unplayed;
    this.route = route;
    this.draw = draw;
    this.onTurn = onTurn;
    this.keys = keyboard((key) => this.inTurn(() => this.#press(key)), board);
  }

  words() {
    return this.game.clues.map(guessOf);
  }

  /** @param {() => unknown} step It waits for earlier ones, and is dropped if a new game begins. */
  inTurn(step) {
    const { signal, said } = this;
    this.#queue = this.#queue
      .then(async () => void (signal.aborted || (await step())))
      .catch(whenRefused((/** @type {Error} */ e) => fill(said, h("span.complaint", worded(e)))));
  }

  /**
   * @param {object} question
   * @param {string | undefined} words The guesses so far, as the address has them.
   * @param {AbortSignal} signal
   */
  begin(question, words, signal) {
    [this.#question, this.game, this.typed, this.signal] = [question, this.unplayed, "", signal];
    fill(this.said);
    this.draw();
    if (split(words).length > 0) this.inTurn(() => this.#play(split(words)));
  }

  /** @param {string[]} words */
  async #play(words) {
    this.game = await post(this.route, { ...this.#question, words }, this.signal);
    this.typed = "";
    note({ words: this.words() });
    const [guess, parts] = this.game.clues[words.length - 1].split(":");
    announce(
      parts
        .split("/")
        .map((part) => (part ? describe(guess, part) : "solved"))
        .join(". "),
    );
    this.onTurn();
    this.draw();
  }

  /** @param {string} key */
  async #press(key) {
    const { game, typed, said } = this;
    if (game.over || (key === "Enter" && !typed)) return;
    if (key === "Enter") return this.#play([...this.words(), typed]);
    this.typed = key === "Backspace" ? typed.slice(0, -1) : (typed + key).slice(0, LENGTH);
    if (said.querySelector(".complaint")) fill(said);
    this.draw();
  }
}
