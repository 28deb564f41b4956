// A result that no longer answers the form beside it.

import { changed } from "./address.js";
import { h } from "./dom.js";
import { values } from "./widgets.js";

/**
 * The result under a notice, which shows while the form holds edits that the address lacks.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} result
 * @returns {HTMLElement}
 */
export function markedWhenStale(form, result) {
  const notice = h("p.notice", { hidden: true }, "This is for the earlier settings. Press Enter.");
  const mark = (/** @type {boolean} */ stale) => {
    notice.hidden = !stale;
    result.classList.toggle("stale", stale);
  };
  const shown = () => (form.isConnected ? mark(false) : removeEventListener("hashchange", shown));
  form.addEventListener("input", () => mark(changed(values(form)) !== changed({})), true);
  addEventListener("hashchange", shown);
  return h("div.stack", notice, result);
}
