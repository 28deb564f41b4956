// The best hives of the built-in dictionary, or of an uploaded one.

import { go, link } from "./address.js";
import { part, READING, uploaded } from "./bee-game.js";
import { announce, capitals, count, fill, h, number } from "./dom.js";
import { honeycomb, outerOf } from "./honeycomb.js";
import { askWithFile } from "./jobs.js";
import { markedWhenStale } from "./stale.js";
import {
  badge,
  button,
  card,
  disclosure,
  empty,
  field,
  filePicker,
  hint,
  input,
  liveForm,
  load,
  problem,
  restore,
  select,
  stats,
  table,
  toggle,
} from "./widgets.js";

export const title = "Best hives";
export const lead = "The letters that score most, out of every hive that the rules allow.";
export const styles = "bee.css";

const RULES = [
  ["nyt", "nyt: with a center"],
  ["plain", "plain: no center"],
  ["print", "print: 5+ letters"],
];
const SIZES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13].map((n) => [n, n]);
const LAYOUTS = [
  ["", "As the file shows"],
  ["lines", "Each line"],
  ["words", "Each word"],
  ["first", "First word of a line"],
];

function report(best, state) {
  const [first] = best.hives;
  const spelled = (hive) => (hive.center ?? "") + outerOf(hive).join("");
  const letters = (hive) =>
    h(
      "span.word",
      hive.center && h("mark", h("span.unseen", "center "), capitals(hive.center)),
      capitals(outerOf(hive).join("")),
    );
  const list = state.file && part(state, ["file", ...READING]);
  const play = (hive, show) =>
    link("bee", {
      letters: spelled(hive),
      rules: best.rules === "nyt" ? "" : best.rules,
      ...list,
      show,
    });
  const rows = best.hives.map((hive, i) => [
    [
      h("span.rank", i + 1),
      " ",
      h("a", { href: play(hive), title: "Play this hive" }, letters(hive)),
    ],
    ...["points", "words", "pangrams"].map((key) =>
      h(`td.${key === best.by ? "sorted" : ""}`, number(hive[key])),
    ),
  ]);
  const name = `${best.lowest ? "Fewest" : "Most"} ${best.by}`;
  announce(`${name}: ${[...spelled(first)].join(" ")}, with ${number(first[best.by])}.`);
  return [
    card(
      "",
      h(
        "div.winner",
        honeycomb(first.center, outerOf(first)),
        h(
          "div.stack",
          h("div.row", h("h2", name), best.proven && badge("✓ proven", "good")),
          stats(
            ["Points", number(first.points)],
            ["Words", number(first.words)],
            ["Pangrams", number(first.pangrams)],
          ),
          hint(`Out of ${count(best.possible, "hive")}. List: ${best.list}. Rules: ${best.rules}.`),
          h(
            "div.row",
            h("a.button", { href: play(first) }, "Play this hive"),
            h("a.button", { href: play(first, "all") }, "See its words"),
          ),
        ),
      ),
      best.notice && h("p.notice", best.notice),
    ),
    card("Ranking", table("Ranking", ["Hive", "Points", "Words", "Pangrams"], rows)),
  ];
}

export function mount(root) {
  const result = h("div.stack");
  const source = h("div.stack");
  const reading = disclosure(
    "How to read it",
    toggle("keep_names", "Keep capitalized words"),
    toggle("fold_accents", "Drop rare accents"),
    field("Alphabet", input("alphabet", { placeholder: "a-zñ" })),
    hint("Left empty, the alphabet is the letters that the list often uses."),
    field("An entry is", select("layout", LAYOUTS)),
    field("Encoding", input("encoding", { placeholder: "utf-8" })),
  );
  const settings = liveForm(
    h(
      "div.fields.wide-first",
      field("Rules", select("rules", RULES)),
      field("Hive size", select("size", SIZES, 7)),
    ),
    h(
      "div.fields",
      field("With letters", input("with_letters")),
      field("Without letters", input("without_letters")),
    ),
    h(
      "div.fields",
      field(
        "Rank by",
        select("by", [
          ["points", "Points"],
          ["words", "Words"],
          ["pangrams", "Pangrams"],
        ]),
      ),
      field(
        "Show",
        select(
          "top",
          [10, 25, 100].map((n) => [n, `Top ${n}`]),
        ),
      ),
    ),
    toggle("lowest", "Lowest first"),
    h("hr"),
    source,
    reading,
    h("button", { type: "submit", hidden: true }),
  );
  root.append(h("div.columns", card("", settings), markedWhenStale(settings, result)));
  const pick = (picked) => {
    uploaded.file = picked;
    go({ file: picked.name });
  };

  return (state, signal) => {
    const options = restore(settings, state);
    reading.hidden = !state.file;
    fill(
      source,
      h("p", h("span.hint", "Dictionary: "), h("strong", state.file ?? "built-in")),
      h(
        "div.row",
        filePicker("Upload a word list", pick),
        state.file && button("Use the built-in", () => go({ file: "" }), "quiet"),
      ),
    );
    const { file } = uploaded;
    if (state.file && state.file !== file?.name) {
      return fill(
        result,
        card("", empty("Choose the file again", `Lexact keeps no copy of ${state.file}.`)),
      );
    }
    const own = state.file ? file : undefined;
    const work = (stop, show) =>
      askWithFile("bee/best", options, own, stop, (job) => show({ ...job, progress: null })).then(
        (best) => report(best, state),
      );
    load(result, "Searching every hive", signal, work, (error) =>
      card("", problem(error, error.kind === "NoWordFitsError" ? "No hive fits" : undefined)),
    );
  };
}
