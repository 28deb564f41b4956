// Building elements and wording figures. Strings always become text nodes, never markup.

const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(create, spec, children) {
  const [tag, ...classes] = spec.split(".");
  const element = create(tag);
  element.classList.add(...classes.filter(Boolean));
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "vars")
      for (const key in value) element.style.setProperty(`--${key}`, value[key]);
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(children));
  return element;
}

/** `h("p.note", {attributes}, ...children)`. `onclick` listens, and `vars` sets CSS variables. */
export const h = (spec, ...children) => build((tag) => document.createElement(tag), spec, children);

export const svg = (spec, ...children) =>
  build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), spec, children);

/** Replace the children. Focus moves to the new element with the same `data-key`, or stays near. */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...nodes(children));
  parent.removeAttribute("aria-busy");
  if (!focused || focused === parent) return;
  const key = focused.dataset.key;
  const twin = [...parent.querySelectorAll("[data-key]:not(:disabled)")].find(
    (e) => e.dataset.key === key,
  );
  if (!twin && !focused.isConnected) parent.tabIndex = -1;
  (focused.isConnected ? focused : (twin ?? parent)).focus({ preventScroll: true });
}

/** Tell a screen reader. */
export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

export const number = (value, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const count = (n, one, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;

/** Rounding never turns a chance into none, or into a certainty. */
export function percent(share, digits = 1) {
  const step = 10 ** -digits;
  if (share === 0 || share === 1) return `${share * 100}%`;
  if (share * 100 < step) return `<${number(step, digits)}%`;
  if (share * 100 > 100 - step) return `>${number(100 - step, digits)}%`;
  return `${number(share * 100, digits)}%`;
}

/** ß stays one letter. */
export const capitals = (text) =>
  [...text].map((c) => (c.toUpperCase().length === c.length ? c.toUpperCase() : c)).join("");

export const split = (text) => (text ?? "").split(/[\s,]+/).filter(Boolean);
