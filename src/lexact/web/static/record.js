// The player's saved games: their stats, and exporting or clearing them.

import { get, post } from "./api.js";
import { count, fill, h, number } from "./dom.js";
import { download } from "./download.js";
import { forgetResults } from "./jobs.js";
import { meaning } from "./tiles.js";
import { bar, button, card, hint, problem, stats, table, whenRefused } from "./widgets.js";

const TITLE = "Your games";
const OPENERS_SHOWN = 10;

/**
 * The keys of `wordle stats --json`.
 * @typedef {{games: number, wins: number, average: number | null, guesses_lost: number}} Tally
 * @typedef {{start: string, end: string, games: number, guesses_lost: number}} Period
 * @typedef {Tally & {
 *   distribution: Record<string, number>,
 *   luck: number,
 *   openers: (Tally & {word: string})[],
 *   periods: Period[],
 * }} Stats
 */

/** @param {Tally} tally */
const average = (tally) => (tally.average === null ? "–" : number(tally.average, 2));

/** @param {[string, number, string][]} rows A name, a value and the value's text. */
function bars(rows) {
  const most = Math.max(...rows.map(([, value]) => value)) || 1;
  return h(
    "ul.histogram",
    rows.map(([name, value, text]) => h("li", h("span", name), bar(value / most), h("span", text))),
  );
}

/** @param {Stats} log */
const figures = (log) => [
  stats(
    ["Played", number(log.games)],
    ["Won", number(log.wins)],
    ["Average", average(log)],
    ["Guesses lost", number(log.guesses_lost, 2)],
    ["Luck", number(log.luck)],
  ),
  log.wins > 0 && [
    h("h3", "Games won in"),
    bars(
      Object.entries(log.distribution).map(([length, games]) => [
        count(Number(length), "guess", "guesses"),
        games,
        number(games),
      ]),
    ),
  ],
  log.periods.length > 1 && [
    h("h3", "Guesses lost over time"),
    bars(log.periods.map((run) => [run.start, run.guesses_lost, number(run.guesses_lost, 2)])),
  ],
  table(
    "Openers",
    ["Opener", "Games", "Won", "Average", "Guesses lost"],
    log.openers
      .slice(0, OPENERS_SHOWN)
      .map((row) => [
        meaning(row.word),
        number(row.games),
        number(row.wins),
        average(row),
        number(row.guesses_lost, 2),
      ]),
  ),
];

/**
 * It fills the region quietly, and scrolls nothing: the game comes first.
 * @param {HTMLElement} region
 */
export function showRecord(region) {
  const refused = whenRefused((/** @type {Error} */ error) =>
    fill(region, card(TITLE, problem(error))),
  );
  const save = () =>
    get("wordle/stats/export").then(({ csv }) => download("wordle-games.csv", csv), refused);
  const clear = () =>
    post("wordle/stats/clear", {}).then(() => (forgetResults(), showRecord(region)), refused);

  /** @param {Stats} log */
  function draw(log) {
    if (log.games === 0)
      return fill(region, card(TITLE, hint("None yet. Finish one here, or save one from Review.")));
    const actions = h("div.row");
    const offer = () => fill(actions, button("Export as CSV", save), button("Clear", confirm));
    const confirm = () =>
      fill(
        actions,
        h("span", `Remove ${count(log.games, "game")} for good?`),
        button("Keep", offer, "", { "data-key": "Clear" }),
        button("Remove", clear),
      );
    offer();
    fill(region, h("section.card.record", h("h2", TITLE), figures(log), actions));
  }
  get("wordle/stats").then(draw, refused);
}
