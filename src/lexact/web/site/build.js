// What the build says of the site that it wrote.

/**
 * @typedef {object} Build
 * @property {string} pyodide Pyodide's folder. Every path starts at `VERSION`.
 * @property {object} lock Pyodide's description of itself.
 * @property {Record<string, number>} downloads The size of each of the engine's gzipped files.
 * @property {{file: string, size: number}} definitions The Bee's. This path starts at `SITE`.
 * @property {Record<string, {module: string, job: boolean}>} routes
 * @property {Ahead[]} ahead
 * @property {string[] | null} days If past answers are built in, the days on which `ahead` holds.
 */

/**
 * A question that the build has answered. The answer holds while none of the files in `unless`
 * is stored.
 * @typedef {{path: string, defaults: object, question: object, unless: string[], file: string}} Ahead
 */

export const VERSION = new URL("..", import.meta.url);
export const SITE = new URL("..", VERSION);

export const UNREACHABLE = "The engine did not arrive. Check your connection.";

/** @type {Promise<Build> | undefined} */
let fetched;

/** @returns {Promise<Build>} */
export function build() {
  return (fetched ??= fetch(new URL("build.json", VERSION))
    .then((response) => response.json())
    .catch(() => {
      fetched = undefined;
      throw new Error(UNREACHABLE);
    }));
}
