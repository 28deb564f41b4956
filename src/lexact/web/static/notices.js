// Notices that belong to no page. They stay at the foot of the window.

import { fill, h } from "./dom.js";

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * Show a notice, in place of the last of that name.
 * @param {string} name
 * @param {...unknown} content
 */
export function notify(name, ...content) {
  const notice = shown.get(name) ?? h("div.row.spread");
  if (!shown.has(name)) document.getElementById("notices")?.append(notice);
  shown.set(name, notice);
  fill(notice, content);
}

/** @param {string} name */
export function dismiss(name) {
  shown.get(name)?.remove();
  shown.delete(name);
}

/** @type {(label: string, onclick: () => unknown) => HTMLElement} */
export const action = (label, onclick) =>
  h("button.button.quiet", { type: "button", "data-key": label, onclick }, label);

let warned = false;

export function warnOfStorage() {
  if (warned) return;
  warned = true;
  const text =
    "This browser's storage is full or switched off. Lexact works, but what you add now will " +
    "be gone when you close it.";
  notify(
    "storage",
    h("p", text),
    action("OK", () => dismiss("storage")),
  );
}
