// What the browser remembers of the pages. A tab prefers its own memory to that of other tabs.

import { warnOfStorage } from "./notices.js";

/** @type {Map<string, string>} */
const sinceLoading = new Map();

/**
 * @param {string} name
 * @returns {any} What was remembered, or null.
 */
export function recall(name) {
  const key = `lexact ${name}`;
  try {
    const text = sinceLoading.get(key) ?? sessionStorage.getItem(key) ?? localStorage.getItem(key);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {{tabOnly?: boolean}} [options] Otherwise the next visit remembers it too.
 */
export function remember(name, value, { tabOnly = false } = {}) {
  const [key, text] = [`lexact ${name}`, JSON.stringify(value)];
  sinceLoading.set(key, text);
  try {
    sessionStorage.setItem(key, text);
    if (!tabOnly) localStorage.setItem(key, text);
  } catch {
    warnOfStorage();
  }
}
