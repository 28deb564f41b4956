// Openers by quick measures, the letters by position, and simulated games.

import { go, inAddress, link } from "../core/address.js";
import { useReply } from "../core/api.js";
import { component, h, useMemo } from "../core/dom.js";
import { useJob } from "../core/jobs.js";
import { capitals, count, number, percent, split } from "../core/text.js";
import { pressable, select, textField } from "../ui/controls.js";
import { word } from "../ui/tiles.js";
import { awaited, card, growing, hint, table } from "../ui/widgets.js";
import { scatter } from "./scatter.js";
import { MEASURES } from "./state.js";

/** @typedef {import("./state.js").Asked} Asked */
/** @typedef {import("../core/dom.js").View} View */
/** @typedef {{opener: string, average: number, win_rate: number}} Played */

const STRATEGIES =
  "frequency frequency-distinct positional yellow green entropy groups expected minimax tiles";

/** @type {(text: string, game: {list: string, mode: string}) => View} A link to its tree. */
export const opener = (text, { list, mode }) =>
  h("a", { href: link("tree", { opener: text, list, mode, run: true }) }, word(text));

export const measureField = (/** @type {import("../core/address.js").Bound} */ bound) =>
  select(
    "Measure",
    bound,
    Object.entries(MEASURES).map(([key, { label }]) => [key, label]),
  );

/** @type {(now: Asked, result: {words: string[], scores: Record<string, number[]>, after: string[]}) => View} */
function scoreTable(now, { words, scores, after }) {
  const { by, find, state } = now;
  const [own, sign] = [scores[by], MEASURES[by].lower ? 1 : -1];
  const order = [...own.keys()].sort((a, b) => sign * (own[a] - own[b]));
  const sorted = order.map((i) => own[i]);
  const found = (state.reverse ? order.toReversed() : order).filter((i) => words[i].includes(find));
  const keys = [by, ...Object.keys(MEASURES).filter((key) => key !== by)];
  const row = (/** @type {number} */ i) => [
    [
      h("span.rank", number(sorted.indexOf(own[i]) + 1)),
      " ",
      after[0] ? word(words[i]) : opener(words[i], now),
    ],
    ...keys.map((key) => number(scores[key][i], MEASURES[key].digits)),
  ];
  const [first, ...rest] = keys.map((key) => MEASURES[key].label);
  const reverse = pressable("sort", null, () => go({ reverse: !state.reverse }, true), first);
  const way = sign > 0 === !state.reverse ? "ascending" : "descending";
  const heads = [h("th", { scope: "col", "aria-sort": way }, reverse), ...rest];
  const draw = (/** @type {number} */ shown) =>
    table("Openers", ["Word", ...heads], found.slice(0, shown).map(row), "ranking");
  return [
    hint(`${MEASURES[by].means}; ${sign > 0 ? "lower" : "higher"} is better.`),
    found.length > 0
      ? growing(found.length, 10, draw)
      : hint("No word has those letters in a row."),
  ];
}

export const measures = component((/** @type {Asked} */ now) => {
  const after = split(now.state.after).filter((text) => text.length >= 5);
  const reply = useJob("wordle/openers", { list: now.list, common: now.common, after });
  return card(
    "",
    h(
      "div.fields",
      measureField(inAddress("by", "entropy")),
      textField("Find a word", inAddress("find")),
    ),
    textField("As the guess after", inAddress("after"), "nothing"),
    awaited(reply, "Scoring every opener", (result) => scoreTable(now, result)),
  );
});

/** @param {{positions: Record<string, number>[], overall: Record<string, number>, answers: number}} counted */
function heatMap({ positions, overall, answers }) {
  const most = Math.max(...positions.flatMap(Object.values));
  const rows = Object.entries(overall).map(([letter, all]) => {
    const cells = positions.map((counts) => {
      const leads = counts[letter] === Object.values(counts)[0];
      const style = { "--share": counts[letter] / most };
      const text = [number(counts[letter]), leads && h("span.unseen", ", the most")];
      return h(`td.heat.${leads ? "leader" : ""}`, { style }, text);
    });
    return [capitals(letter), ...cells, number(all)];
  });
  const columns = [h("span.unseen", "Letter"), "1st", "2nd", "3rd", "4th", "5th", "All"];
  const note = `Counts over ${count(answers, "word")}. The commonest letter in each place is outlined.`;
  return card("Where each letter falls", hint(note), table("Letters", columns, rows, "heat-map"));
}

export const letters = component((/** @type {Asked} */ { list }) =>
  awaited(useReply("wordle/letters", { list }), "Counting letters", heatMap),
);

const tradeOff = component((/** @type {Asked} */ now, /** @type {Played[]} */ results) => {
  const marked = useMemo(() => {
    const points = results.map((r) => ({ name: r.opener, x: r.average, y: r.win_rate * 100 }));
    return [points, points.toSorted((a, b) => b.y - a.y || (a.name < b.name ? -1 : 1))];
  }, [results]);
  const labels = ["Ten fastest", "Ten safest"];
  const leaders = marked.map((points, i) => {
    const rows = points
      .slice(0, 10)
      .map(({ name, x, y }) => [opener(name, now), number(x, 4), percent(y / 100, 2)]);
    return card(labels[i], table(labels[i], ["Opener", "Guesses", "Wins"], rows));
  });
  /** @type {import("./scatter.js").Plot["describe"]} */
  const describe = ({ x, y }) => `${number(x, 4)} guesses, ${percent(y / 100, 2)} won`;
  const titles = ["Guesses on average", "Games won, in percent"];
  const note = hint("Each dot is an opener, played against every answer. Up and left is better.");
  return [card("", scatter({ marked, labels, titles, describe }), note), leaders];
});

export const simulated = component((/** @type {Asked} */ now) => {
  const strategy = inAddress("strategy", "frequency", false);
  // Every word of today's game would be an opener, and that takes minutes.
  const list = now.state.list ? now.list : "nyt-2022";
  const question = { list, mode: now.mode, strategy: strategy.value, opener: "all" };
  const reply = useJob("wordle/simulate", question);
  const choices = split(STRATEGIES).map((name) => [name, name]);
  const note =
    list !== now.list && hint("On the 2022 list, since today's game would take minutes.");
  return [
    card("", select("After the opener, guess by", strategy, choices), note),
    awaited(reply, "Playing every opener", ({ results }) => tradeOff({ ...now, list }, results)),
  ];
});
