// Every opener by its exact average: a table to search, and a plot against a one-step measure.

import { changed, link, note } from "./address.js";
import { post } from "./api.js";
import { announce, count, fill, h, number } from "./dom.js";
import { LEADERS, measureField, measureOf, MEASURES, opener, ROWS_AT_FIRST } from "./measures.js";
import { scatter } from "./scatter.js";
import { game } from "./tiles.js";
import {
  button,
  card,
  disclosure,
  empty,
  field,
  form,
  hint,
  input,
  problem,
  restore,
  table,
  toggle,
  values,
  whenRefused,
} from "./widgets.js";

/**
 * The reply of wordle/rank.
 * @typedef {object} Ranked
 * @property {string[]} words
 * @property {(number | null)[]} ranks
 * @property {(number | null)[]} totals
 * @property {number} openers
 * @property {number} answers
 * @property {string} list
 * @property {string} mode
 */

/** @typedef {import("./pages.js").State} State */

/**
 * The places of the words that a search asks for. Plain letters are a word, or a part of one.
 * @type {(ranked: Ranked, asked: Record<string, any>, signal: AbortSignal) => Promise<number[]>}
 */
async function matches({ words, list }, { find, has, lacks, only, distinct }, signal) {
  const isPattern = /[^\p{L}]/u.test(find);
  const part = isPattern ? "" : find.toLowerCase();
  const places = [...words.keys()].filter((i) => words[i].includes(part));
  if (!(isPattern || has || lacks || only || distinct)) return places;
  const question = {
    pattern: isPattern ? find : null,
    with_letters: has,
    without_letters: lacks,
    only: only || null,
    distinct,
    list,
  };
  const found = await post("wordle/find", question, signal).catch((error) => {
    if (error.kind !== "NoWordFitsError") throw error;
    return { words: [] };
  });
  const fitting = new Set(found.words);
  return places.filter((i) => fitting.has(words[i]));
}

/** @type {(ranked: Ranked, places: number[]) => HTMLElement} */
function rows({ words, ranks, totals, answers, list, mode }, places) {
  const row = (/** @type {number} */ i) => {
    const [total, rank] = [totals[i], ranks[i]];
    const name = [h("span.rank", rank ? number(rank) : "–"), " ", opener(words[i], list, mode)];
    if (total === null) return [name, h("td", { colspan: 2 }, "cannot always win")];
    const behind = (total - Number(totals[0])) / answers;
    return [
      name,
      h("td.sorted", number(total / answers, 4)),
      behind ? `+${number(behind, 4)}` : "best",
    ];
  };
  return table("Openers", ["Opener", "Average", "Behind"], places.map(row), "ranking");
}

/** @type {(ranked: Ranked, state: State, onWord: (word: string) => void) => HTMLElement} */
function searchCard(ranked, state, onWord) {
  const region = h("div.stack");
  const letters = disclosure(
    "By letters",
    h(
      "div.fields",
      field("With letters", input("has")),
      field("Without letters", input("lacks")),
      field("Only these letters", input("only")),
      toggle("distinct", "No repeats"),
    ),
  );
  const box = input("find", { placeholder: "adieu, or a pattern: s.[ai].e" });
  const search = form(() => update(), field("Find an opener", box), letters);
  restore(search, state);
  letters.open = Boolean(state.has || state.lacks || state.only || state.distinct);

  /** @type {(places: number[], shown: number) => void} */
  const draw = (places, shown) =>
    fill(
      region,
      places.length > 0 ? rows(ranked, places.slice(0, shown)) : hint("No ranked word fits."),
      shown < places.length &&
        button(`Show more of ${number(places.length)}`, () => draw(places, shown * 4), "quiet", {
          "data-key": "more",
        }),
    );
  let latest = new AbortController();
  function update() {
    latest.abort();
    const { signal } = (latest = new AbortController());
    const asked = values(search);
    onWord(asked.find.toLowerCase());
    matches(ranked, asked, signal).then(
      (places) => {
        if (signal.aborted) return;
        draw(places, ROWS_AT_FIRST);
        const [first] = places;
        const rank = ranked.ranks[first] ?? "none";
        announce(places.length > 0 ? `First: ${ranked.words[first]}, rank ${rank}.` : "None fits.");
      },
      // A pattern is wrong until it has been typed in full, which is no cause for alarm.
      whenRefused((/** @type {Error} */ error) => fill(region, hint(error.message))),
    );
  }
  search.addEventListener("input", () => (note(values(search)), update()));
  update();
  return card(
    "",
    search,
    region,
    hint(
      `The average number of guesses over ${count(ranked.answers, "answer")}, with the best play that always wins in six. Proven for each of ${count(ranked.openers, "opener")}. ${game(ranked)}`,
    ),
  );
}

/** @type {(ranked: Ranked, by: string, scored: {words: string[], scores: number[]}) => any} */
function plotOf({ words, totals, answers }, by, scored) {
  const { label, means, digits } = MEASURES[by];
  const scores = new Map(scored.words.map((name, i) => [name, scored.scores[i]]));
  const points = words
    .map((name, i) => ({ name, x: scores.get(name), y: Number(totals[i]) / answers }))
    .filter(({ x, y }) => y && x !== undefined);
  const named = new Map(points.map((point) => [point.name, point]));
  const favourites = scored.words.flatMap((name) => named.get(name) ?? []).slice(0, LEADERS);
  return scatter({
    points,
    marked: [
      { label: "Ten best", points: points.slice(0, LEADERS) },
      { label: `Ten best by ${by}`, points: favourites },
    ],
    xTitle: `${means[0].toUpperCase()}${means.slice(1)}`,
    yTitle: "Exact average",
    describe: (/** @type {{x: number, y: number}} */ { x, y }) =>
      `${number(y, 4)} guesses, ${by} ${number(x, digits)}`,
    summary: `${points[0].name} has the best average. ${label} prefers ${favourites[0].name}.`,
  });
}

/** @param {Ranked} ranked */
function noTable({ list, mode }) {
  return empty(
    "No exact table for this game",
    "Tables ship for original and nyt-2022, in easy and hard mode. " +
      `For ${list} in ${mode} mode, solve one opener at a time.`,
    h("a.button", { href: link("tree", { list, mode }) }, "Solve an opener"),
    h("a.button", { href: changed({ view: "ranking" }) }, "Rank by a measure"),
  );
}

/** @type {(question: object, state: State, signal: AbortSignal) => Promise<unknown>} */
export async function exactRanking(question, state, signal) {
  /** @type {Ranked} */
  const ranked = await post("wordle/rank", question, signal);
  if (ranked.words.length === 0) return card("", noTable(ranked));

  const region = h("div.stack.plot");
  let [by, sought] = [measureOf(state.against), ""];
  /** @type {{pick: (name: string) => void, parts: HTMLElement[]} | undefined} */
  let plot;
  const drawPlot = (/** @type {string} */ measure) => {
    by = measure;
    region.setAttribute("aria-busy", "true");
    post("wordle/scores", { by, list: ranked.list }, signal).then(
      (scored) => {
        if (measure !== by) return;
        plot = plotOf(ranked, by, scored);
        fill(region, plot?.parts);
        plot?.pick(sought);
      },
      whenRefused((/** @type {Error} */ error) => fill(region, problem(error))),
    );
  };
  fill(region, hint("Measuring every opener…"));
  drawPlot(by);
  const choice = measureField("Measure", by, (against) => (note({ against }), drawPlot(against)));
  return [
    searchCard(ranked, state, (word) => ((sought = word), plot?.pick(word))),
    card("How well does one step predict it?", h("div.fields.toolbar", choice), region),
  ];
}
