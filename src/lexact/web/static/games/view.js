// Your games: the stats of the saved ones, and each of them.

import { address, link } from "../core/address.js";
import { changeWithUndo, save, useReply } from "../core/api.js";
import { component, h } from "../core/dom.js";
import { count, guesses, number, percent } from "../core/text.js";
import { button, linkButton, tabs } from "../ui/controls.js";
import { meaning, word } from "../ui/tiles.js";
import {
  awaited,
  card,
  empty,
  growing,
  hint,
  histogram,
  stats,
  table,
  titleBar,
} from "../ui/widgets.js";

/**
 * The keys of `wordle stats --json`, and a game of the log.
 * @typedef {Record<"games" | "wins" | "average" | "extra_guesses" | "chance_given_up", number>} Tally
 * @typedef {{openers: (Tally & {word: string})[], periods: (Tally & {start: string})[]}} Parts
 * @typedef {Tally & Parts & {distribution: Record<string, number>, luck: number, older: number}} Stats
 * @typedef {Record<"id" | "date" | "list" | "mode" | "answer", string>} Facts
 * @typedef {Facts & Record<"won" | "dated" | "practice", boolean> & {guesses: string[]}} Saved
 */

const mean = (/** @type {number | null} */ value) => (value === null ? "–" : number(value, 2));

/** @param {Stats} log */
function figures({ games, wins, average, extra_guesses: extra, chance_given_up: chance, ...log }) {
  const next = [linkButton("Review a game", "#/review"), linkButton("Practise", "#/play")];
  if (!games)
    return empty("None yet", "Save a game from its review, or finish a practice game.", next);
  const openers = log.openers.map((o) => [
    meaning(o.word),
    o.games,
    mean(o.average),
    mean(o.extra_guesses),
  ]);
  const lengths = Object.entries(log.distribution);
  return card(
    "",
    stats(["Played", number(games)], ["Won", number(wins)], ["Average", mean(average)]),
    histogram(lengths.map(([length, n]) => [guesses(Number(length)), n, number(n)])),
    stats(
      ["Extra guesses", mean(extra)],
      ["Win given up", chance === null ? "–" : percent(chance)],
      ["Luck", number(log.luck)],
    ),
    hint("These compare a game of yours with the best play. A luck of 50 is ordinary."),
    log.older > 0 && hint(`The first two leave out ${count(log.older, "older game")}.`),
    log.periods.length > 1 && [
      h("h2", "Extra guesses over time"),
      histogram(log.periods.map((run) => [run.start, run.extra_guesses, mean(run.extra_guesses)])),
    ],
    table("Openers", ["Opener", "Games", "Average", "Extra guesses"], openers.slice(0, 10)),
  );
}

/** @param {Saved} game */
function entry({ id, date, dated, list, mode, answer, guesses: words, won, practice }) {
  const href = link("review", {
    words: words.join(" "),
    answer,
    list,
    mode,
    practice,
    date: dated && date,
  });
  const remove = () =>
    changeWithUndo("games", `Removed the game of ${date}.`, "wordle/remove", { id });
  const outcome = hint(`${won ? `Won in ${words.length}` : "Lost"} · ${date}`);
  const cross = button("Remove", remove, "quiet", { "aria-label": `Remove ${answer}` });
  return h("li", { key: id }, h("a", { href }, word(answer)), outcome, cross);
}

export const games = component(() => {
  const practice = Boolean(address().state.practice);
  const reply = useReply("wordle/games", { practice }, "games");
  const kinds = tabs("Kinds of game", [
    ["Real games", link("games"), !practice],
    ["Practice", link("games", { practice: true }), practice],
  ]);
  const sheet = button("Export as CSV", () => save("wordle/stats/export", { practice }));
  const view = (/** @type {{stats: Stats, games: Saved[]}} */ { stats, games }) => {
    const draw = (shown = 0) => h("ul.entries", games.slice(0, shown).map(entry));
    const tools = h("div.row", sheet, linkButton("Back up or clear", "#/stored", "quiet"));
    return [figures(stats), games[0] && card("Each game", growing(games.length, 10, draw), tools)];
  };
  return [titleBar("Your games"), h("div.stack.narrow", kinds, awaited(reply, "Counting", view))];
});
