// Buttons, fields and sheets.

import { component, h, redraw, TEXT_FIELD, useEffect, useState } from "../core/dom.js";

/** @typedef {import("../core/address.js").Bound} Bound */
/** @typedef {import("../core/dom.js").View} View */
/** @typedef {Event & {currentTarget: HTMLInputElement}} Edit */

/** @type {(label: View, onclick: () => unknown, kind?: string, more?: object) => View} */
export const button = (label, onclick, kind = "", more = {}) =>
  h(`button.button.${kind}`, { type: "button", onclick: () => onclick(), ...more }, label);

/** @type {(kind: string, name: string | null, onclick: () => unknown, ...face: View[]) => View} */
export const pressable = (kind, name, onclick, ...face) =>
  h(`button.${kind}`, { type: "button", "aria-label": name, onclick }, face);

/** @type {(label: View, href: string, kind?: string) => View} */
export const linkButton = (label, href, kind = "") => h(`a.button.${kind}`, { href }, label);

/** @type {(label: string, kind?: string, more?: object) => View} */
export const submit = (label, kind = "primary", more = {}) =>
  h(`button.button.${kind}`, { type: "submit", ...more }, label);

/** @type {(onSubmit: () => unknown, ...children: View[]) => View} */
export const form = (onSubmit, ...children) =>
  h(
    "form.stack",
    { onsubmit: (/** @type {Event} */ e) => (e.preventDefault(), onSubmit()) },
    children,
  );

/** @type {(label: string, control: View) => View} */
export const field = (label, control) => h("label.field", h("span", label), control);

// Safari takes `autocorrect` for a switch, and this spelling for the attribute.
const LITERAL = {
  autocomplete: "off",
  autocapitalize: "none",
  autoCorrect: "off",
  spellcheck: false,
};

/** @type {(bound: Bound, more?: object, tag?: string) => View} */
export function input({ value, set }, more = {}, tag = "input") {
  const oninput = (/** @type {Edit} */ event) => set(event.currentTarget.value);
  return h(tag, { type: tag === "input" ? "text" : null, value, oninput, ...LITERAL, ...more });
}

/** @type {(label: string, bound: Bound, placeholder?: string) => View} */
export const textField = (label, bound, placeholder) => field(label, input(bound, { placeholder }));

/** @type {(label: string, bound: Bound, placeholder?: string) => View} */
export const pasteField = (label, bound, placeholder) =>
  field(label, input(bound, { rows: 5, required: true, placeholder }, "textarea"));

/** @type {(label: string, bound: Bound, choices: string[][]) => View} Each is a value and its name. */
export function select(label, { value, set }, choices) {
  const onchange = (/** @type {Edit} */ event) => set(event.currentTarget.value);
  const options = choices.map(([choice, name]) => h("option", { value: choice }, name));
  return field(label, h("select", { value, onchange }, options));
}

/** @type {(label: string, bound: Bound) => View} */
export function toggle(label, { value, set }) {
  const onchange = (/** @type {Edit} */ event) => set(event.currentTarget.checked ? "1" : "");
  const box = h("input", { type: "checkbox", role: "switch", checked: Boolean(value), onchange });
  return h("label.toggle", h("span", label), box);
}

/** @type {(label: string, onPick: (file: File) => unknown, more?: object) => View} */
export function filePicker(label, onPick, more = {}) {
  const onchange = (/** @type {Edit} */ { currentTarget: picker }) => {
    const [file] = picker.files ?? [];
    picker.value = ""; // so that the same file can be chosen again
    if (file) onPick(file);
  };
  return h("label.button.picker", label, h("input.unseen", { type: "file", onchange, ...more }));
}

/** @type {(label: string, choices: [string, string, boolean][]) => View} A name, an address, and whether it is shown. */
export function tabs(label, choices) {
  const links = choices.map(([name, href, shown]) => h("a", { href, "aria-current": shown }, name));
  return h("nav.tabs", { "aria-label": label }, links);
}

/** Its content is drawn, and asks its questions, only while it is open. `bound` may say if it is. */
export const disclosure = component(
  (
    /** @type {View} */ label,
    /** @type {() => View} */ content,
    /** @type {Bound | null} */ bound = null,
  ) => {
    const [own, setOwn] = useState("");
    const { value, set } = bound ?? { value: own, set: setOwn };
    const onclick = (/** @type {Event} */ event) => (event.preventDefault(), set(value ? "" : "1"));
    const body = value && h("div.stack", content());
    return h("details", { open: Boolean(value) }, h("summary", { onclick }, label), body);
  },
);

let opened = "";

export const openSheet = (/** @type {string} */ title) => ((opened = title), redraw());
export const closeSheet = () => (document.querySelector("dialog")?.close(), openSheet(""));
const showModal = (/** @type {HTMLDialogElement | null} */ dialog) => dialog?.showModal();

/** @type {(title: string, ...children: View[]) => View} A panel over the page, once it is opened. */
export function sheet(title, ...children) {
  if (opened !== title) return null;
  const onclick = (/** @type {Event} */ e) => e.target === e.currentTarget && closeSheet();
  const head = h("div.row.spread", h("h2", title), button("Done", closeSheet, "quiet"));
  const about = { "aria-label": title, ref: showModal, onclick, onclose: () => openSheet("") };
  return h("dialog.sheet", about, h("div.stack", head, children));
}

/** Letters go to the box of this `id` wherever the focus is, and a click on `area` leaves it there. */
export const keepTyping = component((/** @type {string} */ id, /** @type {View} */ area) => {
  const box = () => document.getElementById(id);
  useKeys((key) => void (/^\p{L}$/u.test(key) && box()?.focus({ preventScroll: true })));
  const onmousedown = (/** @type {Event} */ event) =>
    event.target !== box() && document.activeElement === box() && event.preventDefault();
  return h("div", { onmousedown }, area);
});

/** @param {(key: string, event: KeyboardEvent) => void} onKey Gets the keys that no field or sheet takes. */
export function useKeys(onKey) {
  useEffect(() => {
    document.onkeydown = (event) => {
      const taken = /** @type {Element} */ (event.target).closest(`${TEXT_FIELD}, dialog`);
      if (!(taken || event.ctrlKey || event.metaKey || event.altKey)) onKey(event.key, event);
    };
    return () => void (document.onkeydown = null);
  });
}
