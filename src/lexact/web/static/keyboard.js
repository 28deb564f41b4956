// The on-screen keyboard, which the real one works too.

import { colourName } from "./colours.js";
import { capitals, h } from "./dom.js";
import { TEXT_FIELD } from "./view.js";

const KEYS = [[..."qwertyuiop"], [..."asdfghjkl"], ["Enter", ..."zxcvbnm", "Backspace"]];

/**
 * @param {(key: string) => unknown} onKey Gets a small letter, "Enter" or "Backspace".
 * @param {HTMLElement} board Typing moves the focus to it, so that Enter presses no other button.
 * @returns {{element: HTMLElement, paint: (letters: Record<string, string>) => void}} `paint`
 *   takes each tried letter's colour.
 */
export function keyboard(onKey, board) {
  /** @type {Map<string, HTMLElement>} */
  const buttons = new Map();
  const key = (/** @type {string} */ name) => {
    const label = { Enter: "Enter", Backspace: "⌫" }[name] ?? capitals(name);
    const attributes = { type: "button", "aria-label": name, onclick: () => onKey(name) };
    const button = h(`button.tile.plain.${name.length > 1 ? "wide" : ""}`, attributes, label);
    if (name.length === 1) buttons.set(name, button);
    return button;
  };
  const element = h(
    "div.keyboard",
    {
      role: "group",
      "aria-label": "Keyboard",
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
    },
    KEYS.map((names) => h("div", names.map(key))),
  );

  board.tabIndex = -1;
  document.onkeydown = (event) => {
    const target = /** @type {Element} */ (event.target);
    const name = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.key;
    const taken = name === "Enter" ? "a, button, summary, input" : TEXT_FIELD;
    if (!element.isConnected || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!KEYS.flat().includes(name) || target.matches(taken)) return;
    event.preventDefault();
    board.focus({ preventScroll: true });
    onKey(name);
  };

  /** @param {Record<string, string>} letters */
  function paint(letters) {
    for (const [letter, button] of buttons) {
      const colour = letters[letter];
      button.className = `tile ${colour ?? "plain"}`;
      button.ariaLabel = capitals(letter) + (colour ? `: ${colourName(colour)}` : "");
    }
  }
  paint({});
  return { element, paint };
}
