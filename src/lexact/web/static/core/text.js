// Wording figures, and reading lists of words.

/** @type {(value: number, digits?: number) => string} */
export const number = (value, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** @type {(n: number, one: string, many?: string) => string} */
export const count = (n, one, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;

export const guesses = (/** @type {number} */ n) => count(n, "guess", "guesses");

/** Rounding never turns a chance into none, or into a certainty. */
export function percent(/** @type {number} */ share, digits = 1) {
  const step = 10 ** -digits;
  if (share === 0 || share === 1) return `${share * 100}%`;
  if (share * 100 < step) return `<${number(step, digits)}%`;
  if (share * 100 > 100 - step) return `>${number(100 - step, digits)}%`;
  return `${number(share * 100, digits)}%`;
}

/** ß stays one letter. */
export const capitals = (/** @type {string} */ text) =>
  [...text].map((c) => (c.toUpperCase().length === c.length ? c.toUpperCase() : c)).join("");

export const split = (text = "") => text.split(/[\s,]+/).filter(Boolean);

/** The local date, such as 2024-03-01. */
export function day(daysAgo = 0) {
  const now = new Date();
  const midnight = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(midnight).toISOString().slice(0, 10);
}
