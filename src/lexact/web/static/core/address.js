// The address says what a page shows: #/page?name=value.

import { redraw } from "./dom.js";
import { recall, remember, tab } from "./memory.js";
import { offerUndo } from "./notices.js";

/** @typedef {Record<string, string>} State */
/**
 * What a control shows and changes. A switch is on if its value is not empty.
 * @typedef {{value: string, set: (value: string) => void}} Bound
 */

/** These belong to the player, not to a game. An address may set one, but Back never undoes it. */
const PREFERENCES = ["quiet", "rare", "safe", "within"];

/** @type {() => {page: string, state: State}} */
export function address() {
  const [, page = "", query = ""] = location.hash.match(/^#\/([^?]*)\??(.*)$/s) ?? [];
  return { page, state: Object.fromEntries(new URLSearchParams(query)) };
}

/** Empty values are left out, and lists are joined by commas. */
export function link(/** @type {string} */ page, state = {}) {
  const pairs = Object.entries(state)
    .map(([name, value]) => [name, value === true ? "1" : String(value || "")])
    .filter(([, value]) => value);
  const query = String(new URLSearchParams(pairs)).replace(/%(3A|2C|2F)/g, decodeURIComponent);
  return `#/${page}${query && "?"}${query}`;
}

/** @type {(page: string) => State} Where a page was left, by this tab or else by any. */
export const leftAt = (page) => tab.recall(`page ${page}`) ?? recall(`page ${page}`) ?? {};

/** Show an address. With `replace`, Back skips the one that is left. */
export function visit(/** @type {string} */ to, replace = false) {
  history[replace || to === location.hash ? "replaceState" : "pushState"](null, "", to);
  const { page, state } = address();
  for (const name of PREFERENCES.filter((name) => name in state)) {
    preference(name).set(state[name]);
    delete state[name];
    history.replaceState(null, "", link(page, state));
  }
  tab.remember(`page ${page}`, state);
  remember(`page ${page}`, state);
}

/** Change a part of this page's state. */
export const go = (/** @type {object} */ changes, replace = false) =>
  visit(link(address().page, { ...address().state, ...changes }), replace);

/** The same, for a change that ends a game. An app on the home screen has no Back button. */
export function goWithUndo(/** @type {string} */ news, /** @type {object} */ changes) {
  const from = location.hash;
  go(changes);
  offerUndo(news, () => visit(from));
}

/** @type {(name: string, usual?: string, replace?: boolean) => Bound} */
export const inAddress = (name, usual = "", replace = true) => ({
  value: address().state[name] ?? usual,
  set: (value) => go({ [name]: value === usual ? "" : value }, replace),
});

/** @type {(name: string) => Bound} */
export const preference = (name) => ({
  value: recall(`prefers ${name}`) ?? "",
  set: (value) => remember(`prefers ${name}`, value),
});

/** @type {(name: string, usual?: string) => Bound} What is typed on this page, but not yet sent. */
export function drafted(name, usual = "") {
  const key = `typed ${address().page}`;
  const { [name]: [value, over] = [] } = tab.recall(key) ?? {};
  return {
    value: over === usual ? value : usual,
    set: (value) => tab.remember(key, { ...tab.recall(key), [name]: [value, usual] }),
  };
}

export const dropDrafts = () => tab.remember(`typed ${address().page}`, null);

// The first release kept the preferences with the Helper's game.
for (const name of PREFERENCES) {
  const { [name]: value, ...game } = recall("page helper") ?? {};
  if (value) (preference(name).set(value), remember("page helper", game));
}
addEventListener("pageshow", redraw);
