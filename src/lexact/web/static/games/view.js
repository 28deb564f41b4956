// Your games: the stats of the saved ones, and each of them.

import { address, link } from "../core/address.js";
import { useReply } from "../core/api.js";
import { component, h } from "../core/dom.js";
import { count, guesses, number } from "../core/text.js";
import { dataCard } from "../stored/view.js";
import { linkButton } from "../ui/controls.js";
import { meaning, word } from "../ui/tiles.js";
import { awaited, card, empty, growing, histogram, stats, table, titleBar } from "../ui/widgets.js";

/**
 * The keys of `wordle stats --json`, and a game of the log.
 * @typedef {{games: number, wins: number, average: number | null, guesses_lost: number}} Tally
 * @typedef {{openers: (Tally & {word: string})[], periods: (Tally & {start: string})[]}} Parts
 * @typedef {Tally & Parts & {distribution: Record<string, number>, luck: number}} Stats
 * @typedef {Record<"date" | "list" | "mode" | "answer", string> & {guesses: string[], won: boolean}} Saved
 */

const average = (/** @type {Tally} */ { average }) => (average ? number(average, 2) : "–");
const lost = (/** @type {Tally} */ tally) => number(tally.guesses_lost, 2);

/** @param {Stats} log */
function figures(log) {
  const next = [linkButton("Review a game", "#/review"), linkButton("Practise", "#/play")];
  if (!log.games)
    return empty("None yet", "Save a game from its review, or finish a practice game.", next);
  const openers = log.openers
    .slice(0, 10)
    .map((row) => [meaning(row.word), row.games, average(row), lost(row)]);
  return card(
    "",
    stats(
      ["Played", number(log.games)],
      ["Won", number(log.wins)],
      ["Average", average(log)],
      ["Guesses lost", lost(log)],
      ["Luck", number(log.luck)],
    ),
    histogram(
      Object.entries(log.distribution).map(([n, games]) => [
        guesses(Number(n)),
        games,
        number(games),
      ]),
    ),
    log.periods.length > 1 && [
      h("h2", "Guesses lost over time"),
      histogram(log.periods.map((run) => [run.start, run.guesses_lost, lost(run)])),
    ],
    table("Openers", ["Opener", "Games", "Average", "Guesses lost"], openers),
  );
}

/** @type {(games: Saved[], practice: boolean) => unknown} Newest first. */
function list(games, practice) {
  const item = (/** @type {Saved} */ { date, list, mode, answer, guesses: words, won }) => {
    const href = link("review", { words: words.join(" "), answer, list, mode, practice });
    const outcome = won ? `Won in ${words.length}` : "Lost";
    return h("li", h("a", { href }, word(answer)), h("span.hint", `${outcome} · ${date}`));
  };
  const draw = (/** @type {number} */ shown) => h("ul.entries", games.slice(0, shown).map(item));
  return games.length > 0 && card(count(games.length, "game"), growing(games.length, 10, draw));
}

export const games = component(() => {
  const practice = Boolean(address().state.practice);
  const reply = useReply("wordle/games", { practice }, "games");
  const view = (/** @type {{stats: Stats, games: Saved[]}} */ log) => [
    figures(log.stats),
    list(log.games, practice),
  ];
  return [
    titleBar("Your games"),
    h("div.stack.narrow", awaited(reply, "Counting", view), dataCard("games")),
  ];
});
