// The one owner of what the browser remembers. Pages keep no copy: they read it as they draw, and
// draw again when any tab changes it.

import { redraw } from "./dom.js";
import { warnOfStorage } from "./notices.js";

/** @param {() => Storage} storage Even asking for it can throw. */
function memoryIn(storage) {
  /** @type {Map<string, string>} What the storage refused. It lasts until the tab closes. */
  const unsaved = new Map();
  return {
    /** @type {(name: string) => any} What was remembered, or null. */
    recall(name) {
      try {
        return JSON.parse(unsaved.get(name) ?? storage().getItem(`lexact ${name}`) ?? "null");
      } catch {
        return null;
      }
    },
    /** @type {(name: string, value: unknown) => void} */
    remember(name, value) {
      try {
        storage().setItem(`lexact ${name}`, JSON.stringify(value));
        unsaved.delete(name);
      } catch {
        unsaved.set(name, JSON.stringify(value));
        warnOfStorage();
      }
      redraw();
    },
  };
}

export const { recall, remember } = memoryIn(() => localStorage);

/** What only this tab remembers. It outlasts a reload. */
export const tab = memoryIn(() => sessionStorage);

addEventListener("storage", redraw);

/** @type {(name: string, key: string) => any} One entry of a remembered table. */
export const lookUp = (name, key) => new Map(recall(name)).get(key);

/** @type {(name: string, key: string, value: unknown, most: number) => void} Newest first. */
export function keep(name, key, value, most) {
  const others = [...new Map(recall(name))].filter(([other]) => other !== key);
  remember(name, [[key, value], ...others].slice(0, most));
}
