// Best hives: of the built-in dictionary, or of an uploaded one.

import { go, inAddress, link } from "../core/address.js";
import { component, h } from "../core/dom.js";
import { useJob } from "../core/jobs.js";
import { capitals, count, number } from "../core/text.js";
import {
  button,
  disclosure,
  filePicker,
  linkButton,
  select,
  textField,
  toggle,
} from "../ui/controls.js";
import { honeycomb, lettersOf, outerOf } from "../ui/honeycomb.js";
import {
  awaited,
  badge,
  card,
  empty,
  heading,
  hint,
  problem,
  stats,
  table,
  titleBar,
} from "../ui/widgets.js";
import { pick, search } from "./state.js";

/**
 * The keys of `bee best --json` that are read here.
 * @typedef {"points" | "words" | "pangrams"} Measure
 * @typedef {import("../ui/honeycomb.js").Hive & Record<Measure, number>} Hive
 * @typedef {Record<"list" | "rules" | "notice", string> & Record<"lowest" | "proven", boolean>} About
 * @typedef {About & {hives: Hive[], by: Measure, possible: number}} Best
 */

/** @type {[Measure, string][]} */
const MEASURES = [
  ["points", "Points"],
  ["words", "Words"],
  ["pangrams", "Pangrams"],
];
const RULES = [
  ["nyt", "The NYT's, with a center"],
  ["plain", "Plain: no center"],
  ["print", "Print: 5 letters or more"],
];
const LAYOUTS = [
  ["", "As the file shows"],
  ["lines", "Each line"],
  ["words", "Each word"],
  ["first", "First word of a line"],
];
const SIZES = Array.from({ length: 11 }, (_, i) => [`${i + 3}`, `${i + 3} letters`]);

/** @param {Best} best */
function report(best) {
  const [[first], { name, reading }] = [best.hives, search()];
  /** @type {(hive: Hive, show?: string) => string} */
  const play = (hive, show) =>
    link("bee", {
      letters: lettersOf(hive),
      rules: best.rules !== "nyt" && best.rules,
      file: name,
      ...reading,
      show,
    });
  const rows = best.hives.map((hive, i) => {
    const center = hive.center && h("mark", h("span.unseen", "center "), capitals(hive.center));
    const letters = h("a.word", { href: play(hive) }, center, capitals(outerOf(hive).join("")));
    return [
      [h("span.rank", i + 1), " ", letters],
      ...MEASURES.map(([key]) => h(`td.${key === best.by ? "sorted" : ""}`, number(hive[key]))),
    ];
  });
  const about = h(
    "div.stack",
    heading(
      `${best.lowest ? "Fewest" : "Most"} ${best.by}`,
      best.proven && badge("✓ proven", "good"),
    ),
    stats(...MEASURES.map(([key, label]) => [label, number(first[key])])),
    hint(`Out of ${count(best.possible, "hive")}, in ${name ?? "the built-in dictionary"}.`),
    h(
      "div.row",
      linkButton("Play this hive", play(first), "primary"),
      linkButton("See its words", play(first, "all")),
    ),
  );
  return [
    card(
      "",
      h("div.winner", honeycomb(first.center, outerOf(first)), about),
      best.notice && h("p.notice", best.notice),
    ),
    card("", table("Ranking", ["Hive", ...MEASURES.map(([, label]) => label)], rows)),
  ];
}

const readingFields = () => [
  toggle("Keep capitalized words", inAddress("keep_names")),
  toggle("Drop rare accents", inAddress("fold_accents")),
  textField("Alphabet", inAddress("alphabet"), "a-zñ"),
  select("An entry is", inAddress("layout"), LAYOUTS),
  textField("Encoding", inAddress("encoding"), "utf-8"),
];

export const best = component(() => {
  const { question, name, file } = search();
  const gone = name && !file;
  const reply = useJob("bee/best", gone ? null : question, {
    file: file ?? null,
    reads: "puzzles",
  });
  const title = titleBar(
    "Best hives",
    [],
    select("Rules", inAddress("rules", "nyt"), RULES),
    select("Hive size", inAddress("size", "7"), SIZES),
    select("Rank by", inAddress("by", "points"), MEASURES),
    select(
      "Show",
      inAddress("top", "10"),
      ["10", "25", "100"].map((n) => [n, `Top ${n}`]),
    ),
    toggle("Lowest first", inAddress("lowest")),
  );
  const controls = card(
    "",
    h(
      "div.fields",
      textField("With letters", inAddress("with_letters")),
      textField("Without letters", inAddress("without_letters")),
    ),
    h(
      "div.row",
      filePicker("Upload a word list", pick),
      name && button("Use the built-in", () => go({ file: "" }), "quiet"),
    ),
    name && disclosure("How to read it", readingFields),
  );
  const result = gone
    ? empty("Choose the file again", `Lexact keeps no copy of ${name}.`)
    : awaited(
        reply,
        "Searching every hive",
        report,
        (e) => e.kind === "NoWordFitsError" && problem(e, "No hive fits"),
      );
  return [title, h("div.columns", controls, result)];
});
