// Describing elements for Preact. Strings always become text, never markup.

import { h as create } from "../vendor/preact.js";

export { useLayoutEffect as useEffect, useMemo, useState } from "../vendor/hooks.js";

/** @typedef {import("../vendor/preact.js").ComponentChildren} View */

/**
 * `h("p.hint", {attributes}, ...children)`, where the attributes may be left out.
 * @type {(spec: string, ...children: any[]) => import("../vendor/preact.js").VNode<any>}
 */
export function h(spec, ...children) {
  const [tag, ...classes] = spec.split(".").filter(Boolean);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  return create(tag, { class: classes.join(" ") || undefined, ...attributes }, ...children);
}

/**
 * A view that may use hooks. It is called like any other function.
 * @type {<Args extends any[]>(view: (...args: Args) => View) => (...args: Args) => View}
 */
export function component(view) {
  const Component = (/** @type {{args: any}} */ { args }) => view(...args);
  return (...args) => create(Component, { args });
}

/** Whoever changes the address, the memory, a job or a notice calls this. */
export const redraw = () => void dispatchEvent(new Event("redraw"));

export const pause = (/** @type {number} */ ms) => new Promise((done) => setTimeout(done, ms));

export const TEXT_FIELD = "input:is([type=text], [type=date]), textarea";

let seeking = 0;
const stopSeeking = () => clearInterval(seeking);
for (const type of ["pointerdown", "wheel"]) addEventListener(type, stopSeeking, { passive: true });

/** Scroll to an element once it is drawn, unless the player has touched the page by then. */
export function bringIntoView(/** @type {string} */ selector) {
  stopSeeking();
  seeking = window.setInterval(() => {
    const element = document.querySelector(selector);
    element?.scrollIntoView({ block: "nearest" });
    if (element) stopSeeking();
  }, 60);
}

// If the page grew shorter after a tap, it would scroll, and the next tap would miss.
addEventListener(
  "pointerdown",
  () => (document.body.style.minHeight = `${scrollY + innerHeight}px`),
);

export function toTop() {
  document.body.style.minHeight = "";
  scrollTo(0, 0);
}

/** Offer text as a file to save. */
export function download(/** @type {string} */ name, /** @type {string} */ text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
