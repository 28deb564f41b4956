// Notices that belong to no page. They stay at the foot of the window.

import { redraw } from "./dom.js";

const BRIEF_MS = 9000;

/** @typedef {{text: string, actions: Record<string, () => unknown>}} Notice */

/** @type {Map<string, Notice>} */
export const notices = new Map();

/** How much of the static site's engine has arrived, from 0 to 1, or null if none is awaited. */
export const engine = { loaded: /** @type {number | null} */ (null) };

/** @type {(name: string, text: string, actions?: Notice["actions"]) => void} */
export function notify(name, text, actions = { OK: () => dismiss(name) }) {
  notices.set(name, { text, actions });
  redraw();
}

export const dismiss = (/** @type {string} */ name) => notices.delete(name) && redraw();

let timer = 0;

/** @type {(news: string, undo?: () => unknown) => void} It goes away by itself. */
export function offerUndo(news, undo) {
  notify("news", news, undo ? { Undo: () => (dismiss("news"), undo()) } : {});
  clearTimeout(timer);
  timer = window.setTimeout(() => dismiss("news"), BRIEF_MS);
}

/** For `catch`, where no part of the page waits for the reply. */
export const complain = (/** @type {Error} */ error) => notify("complaint", error.message);

let warned = false;

export function warnOfStorage() {
  const text = "This browser's storage is full or switched off. Lexact works, but what you add";
  if (!warned) notify("storage", `${text} now will be gone when you close it.`);
  warned = true;
}
