// Openers four ways: by exact average, by one-step measures, the letters by position, and average
// against win rate.

import { changed, go, note } from "./address.js";
import { get } from "./api.js";
import { announce, capitals, count, fill, h, number, percent, split } from "./dom.js";
import { exactRanking } from "./exact-openers.js";
import { ask } from "./jobs.js";
import { LEADERS, measureField, measureOf, MEASURES, opener, ROWS_AT_FIRST } from "./measures.js";
import { scatter } from "./scatter.js";
import { game, listField, modeField, word } from "./tiles.js";
import {
  button,
  card,
  field,
  hint,
  input,
  liveForm,
  load,
  restore,
  select,
  table,
  toggle,
} from "./widgets.js";

export const title = "Openers";
export const lead = "How good is your first word? See its exact average, and its rank among all.";
export const styles = "analysis.css";

const STRATEGIES = [
  "frequency",
  "frequency-distinct",
  "positional",
  "yellow",
  "green",
  "entropy",
  "groups",
  "expected",
  "minimax",
  "tiles",
];

function ranking(result, state) {
  const by = measureOf(state.by);
  const { lower, label, means } = MEASURES[by];
  const scores = result.scores[by];
  const ascending = Boolean(lower) !== Boolean(state.reverse);
  const order = [...scores.keys()].sort((a, b) => (lower ? 1 : -1) * (scores[a] - scores[b]));
  const ranks = [];
  order.forEach(
    (i, place) =>
      (ranks[i] = scores[i] === scores[order[place - 1]] ? ranks[order[place - 1]] : place + 1),
  );
  if (state.reverse) order.reverse();

  // The sorted measure comes first on a phone, where the rest must be scrolled to.
  const keys = Object.keys(MEASURES);
  if (matchMedia("(max-width: 720px)").matches) keys.sort((a, b) => (b === by) - (a === by));
  const heads = () =>
    keys.map((key) =>
      h(
        "th",
        { scope: "col", "aria-sort": key === by ? (ascending ? "ascending" : "descending") : null },
        h(
          "button.sort",
          {
            type: "button",
            title: MEASURES[key].means,
            "data-key": key,
            onclick: () => go({ by: key, reverse: key === by && !state.reverse }),
          },
          MEASURES[key].label,
        ),
      ),
    );
  const row = (i) => [
    [
      h("span.rank", number(ranks[i])),
      " ",
      result.after.length ? word(result.words[i]) : opener(result.words[i], result.list),
    ],
    ...keys.map((key) =>
      h(`td.${key === by ? "sorted" : ""}`, number(result.scores[key][i], MEASURES[key].digits)),
    ),
  ];
  const region = h("div.stack");
  const finder = input("find", {
    type: "search",
    placeholder: "Find a word",
    "aria-label": "Find a word",
    value: state.find,
    oninput: () => (note({ find: finder.value }), draw(ROWS_AT_FIRST)),
  });
  function draw(shown) {
    const found = order.filter((i) => result.words[i].includes(finder.value.trim().toLowerCase()));
    fill(
      region,
      found.length
        ? table("Openers", ["Word", ...heads()], found.slice(0, shown).map(row), "ranking")
        : hint("No ranked word has those letters in a row."),
      shown < found.length && button("Show more", () => draw(shown * 4), "quiet"),
    );
  }
  draw(ROWS_AT_FIRST);
  announce(`Sorted by ${label}. First: ${result.words[order[0]]}.`);
  const after = result.after.length
    ? ` Ranked as the guess after ${result.after.join(" and ")}, whatever the feedback.`
    : "";
  return card(
    "",
    h(
      "div.row.spread",
      h(
        "div",
        h("h2", `By ${label.toLowerCase()}`),
        hint(
          `${means[0].toUpperCase()}${means.slice(1)}; ${lower ? "lower" : "higher"} is better.`,
        ),
      ),
      finder,
    ),
    h(
      "div.fields.toolbar",
      measureField("Measure", by, (key) => go({ by: key, reverse: false })),
    ),
    region,
    hint(
      `${count(result.words.length, "word")} against the ${count(result.answers, "answer")} of ${result.list}.${after}`,
    ),
  );
}

function heatMap(letters) {
  const most = Math.max(...letters.positions.flatMap(Object.values));

  const cell = (counts, letter) => {
    const leads = counts[letter] === Object.values(counts)[0];
    return h(
      `td.heat.${leads ? "leader" : ""}`,
      { vars: { share: counts[letter] / most } },
      number(counts[letter]),
      leads && h("span.unseen", ", the most"),
    );
  };
  const rows = Object.entries(letters.overall).map(([letter, all]) => [
    capitals(letter),
    ...letters.positions.map((counts) => cell(counts, letter)),
    h("td.total", number(all)),
  ]);
  const columns = [h("span.unseen", "Letter"), "1st", "2nd", "3rd", "4th", "5th", "All"];
  const half = Math.ceil(rows.length / 2);
  announce("The letter counts are ready.");
  return card(
    "Where each letter falls",
    h(
      "div.halves",
      table("Commoner letters", columns, rows.slice(0, half), "heat-map"),
      table("Rarer letters", columns, rows.slice(half), "heat-map"),
    ),
    hint(
      `Counts over the ${count(letters.answers, "answer")} of ${letters.list}. The commonest letter in each place is outlined.`,
    ),
  );
}

function tradeOff(simulation) {
  const { results, list, mode } = simulation;
  const safest = results.toSorted(
    (a, b) => b.win_rate - a.win_rate || (a.opener < b.opener ? -1 : 1),
  );
  const leaders = (name, ranked) =>
    card(
      name,
      table(
        name,
        ["Opener", "Average", "Win rate"],
        ranked
          .slice(0, LEADERS)
          .map((r) => [opener(r.opener, list, mode), number(r.average, 4), percent(r.win_rate, 2)]),
      ),
    );
  const dots = new Map(
    results.map((r) => [r, { name: r.opener, x: r.average, y: r.win_rate * 100 }]),
  );
  const marked = (label, ranked) => ({
    label,
    points: ranked.slice(0, LEADERS).map((r) => dots.get(r)),
  });
  const plot = scatter({
    points: [...dots.values()],
    marked: [marked("Ten fastest", results), marked("Ten safest", safest)],
    xTitle: "Average guesses",
    yTitle: "Games won",
    yUnit: "%",
    yMost: 100,
    describe: ({ x, y }) => `${number(x, 4)} guesses, ${percent(y / 100, 2)} won`,
    summary: `${results[0].opener} needs the fewest guesses, and ${safest[0].opener} wins most. The tables below list the leaders.`,
  });
  announce(`Fastest: ${results[0].opener}. Safest: ${safest[0].opener}.`);
  return [
    card(
      "Average against win rate",
      plot.parts,
      hint(
        `Each dot is one of ${count(results.length, "opener")}, played against every answer with the strategy ${simulation.strategy}. Up and left is better. ${game(simulation)}`,
      ),
    ),
    h("div.halves", leaders("Fewest guesses", results), leaders("Most wins", safest)),
  ];
}

const VIEWS = {
  exact: {
    label: "Exact",
    busy: "Looking up every opener",
    fields: () => [modeField(), toggle("common", "Common words only")],
    work: exactRanking,
  },
  ranking: {
    label: "Measures",
    busy: "Scoring every opener",
    fields: () => [
      field("As the guess after", input("after", { placeholder: "nothing" })),
      toggle("common", "Common words only"),
    ],
    work: ({ list, after, common }, state, stop, show) =>
      ask("wordle/openers", { list, after: split(after), common }, stop, show).then((result) =>
        ranking(result, state),
      ),
  },
  letters: {
    label: "Letters",
    busy: "Counting letters",
    fields: () => [],
    work: ({ list }, state, stop) => get(`wordle/letters?list=${list}`, stop).then(heatMap),
  },
  games: {
    label: "Simulated",
    busy: "Playing every opener against every answer",
    fields: () => [
      field(
        "Then guess by",
        select(
          "strategy",
          STRATEGIES.map((name) => [name, name]),
        ),
      ),
      modeField(),
    ],
    work: (options, state, stop, show) =>
      ask("wordle/simulate", { ...options, opener: "all" }, stop, show).then(tradeOff),
  },
};

export function mount(root) {
  const tabs = h("nav.tabs.views", { "aria-label": "Views" });
  const controls = card("");
  const result = h("div.stack");
  root.append(h("div.stack", tabs, controls, result));
  let shown, settings;

  return (state, signal) => {
    const usual = state.by || state.after ? VIEWS.ranking : VIEWS.exact;
    const view = Object.hasOwn(VIEWS, state.view) ? VIEWS[state.view] : usual;
    fill(
      tabs,
      Object.entries(VIEWS).map(([key, other]) =>
        h(
          "a",
          {
            href: changed({ view: key }),
            "data-key": key,
            "aria-current": other === view,
            onclick: (event) => (event.preventDefault(), go({ view: key })),
          },
          other.label,
        ),
      ),
    );
    if (view !== shown) {
      settings = liveForm(h("div.fields.toolbar", listField("nyt-2022"), view.fields()));
      fill(controls, settings);
    }
    shown = view;
    const options = restore(settings, state);
    load(result, view.busy, signal, (stop, show) => view.work(options, state, stop, show));
  };
}
