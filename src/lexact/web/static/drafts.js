// What was typed or chosen in a form, and not yet sent, is still there on coming back to the page.

import { current } from "./address.js";
import { recall, remember } from "./memory.js";
import { TEXT_FIELD } from "./view.js";

const FIELDS = "form :is(input[type=text], input[type=checkbox], select, textarea)[name]";

/** @type {(main: HTMLElement) => HTMLInputElement[]} */
const fieldsOf = (main) => /** @type {HTMLInputElement[]} */ ([...main.querySelectorAll(FIELDS)]);

/** @type {(field: HTMLInputElement) => "checked" | "value"} */
const part = (field) => (field.type === "checkbox" ? "checked" : "value");

/** @param {HTMLElement} main */
export function keepDrafts(main) {
  const save = (/** @type {Event} */ { type, target }) => {
    // A text field also reports a change as its page is removed, when the address is the next one's.
    if (type === "change" && /** @type {Element} */ (target).matches(TEXT_FIELD)) return;
    const values = fieldsOf(main).map((field) => [field.name, field[part(field)]]);
    const draft = { address: location.hash, values: Object.fromEntries(values) };
    remember(`draft ${current().page}`, draft, { tabOnly: true });
  };
  // The page's own handlers come first, since they may empty a field or change the address.
  for (const type of ["input", "change", "submit", "click"]) main.addEventListener(type, save);
}

/** @param {HTMLElement} main */
export function restoreDraft(main) {
  const draft = recall(`draft ${current().page}`);
  if (draft?.address !== location.hash) return;
  for (const field of fieldsOf(main)) {
    const value = draft.values[field.name];
    if (value === undefined || value === field[part(field)]) continue;
    Object.assign(field, { [part(field)]: value });
    field.dispatchEvent(new Event("input"));
  }
}
