// Where a Bee player stands, and help that is given away step by step.

import { go } from "./address.js";
import { post } from "./api.js";
import { announce, capitals, count, fill, h, number } from "./dom.js";
import {
  badge,
  button,
  card,
  disclosure,
  hint,
  problem,
  stats,
  table,
  whenRefused,
} from "./widgets.js";

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function wordList(words, { letters }) {
  const chip = (word) => {
    const pangram = new Set(word).size === [...letters].length;
    return h(
      `li.${pangram ? "pangram" : ""}`,
      word,
      pangram && h("span", { role: "img", "aria-label": "pangram" }, " ★"),
    );
  };
  return h("ul.words", words.map(chip));
}

export function rankCard(hints) {
  const { score, rank, next_rank: next, to_next: missing } = hints.standing;
  const steps = Object.entries(hints.ranks).map(([name, least]) =>
    h(
      `li.${least <= score ? "reached" : ""}`,
      { "aria-current": name === rank ? "step" : null, title: `${name}: ${least}` },
      h("i"),
      h("span.unseen", `${name}: `),
      h("span", number(least)),
    ),
  );
  const source = hints.estimate
    ? "An estimate from the dictionary: the editor's list may differ."
    : "";
  return card(
    "",
    h(
      "div.row.spread",
      h("h2.rank-name", rank),
      h(
        "p",
        h("strong", count(score, "point")),
        h("span.hint", next ? ` · ${number(missing)} to ${next}` : " · every word found"),
      ),
    ),
    h("ol.ladder", { "aria-label": "Ranks" }, steps),
    hint(`List: ${hints.list}. Rules: ${hints.rules}. ${source}`),
  );
}

export function foundCard(hints) {
  const { found, refused } = hints.standing;
  const uncounted = refused.map(({ word, reason }) => `${word} (${reason})`).join(", ");
  return card(
    found.length ? `${count(found.length, "word")} found` : "No words yet",
    found.length
      ? wordList(found.toSorted(), hints)
      : hint("Letters may repeat. A pangram uses them all."),
    uncounted && hint(`Not counted: ${uncounted}.`),
  );
}

function grid({ grid: cells }) {
  const lengths = [...new Set(Object.values(cells).flatMap(Object.keys))].sort((a, b) => a - b);
  const line = (name, counts) => [
    name,
    ...counts.map((n) => n || h("span.hint", "–")),
    h("strong", sum(counts)),
  ];
  const rows = Object.entries(cells).map(([letter, row]) =>
    line(
      capitals(letter),
      lengths.map((n) => row[n] ?? 0),
    ),
  );
  const totals = line(
    "All",
    lengths.map((n) => sum(Object.values(cells).map((row) => row[n] ?? 0))),
  );
  return table(
    "Words left by first letter and length",
    ["Letter", ...lengths, "All"],
    [...rows, totals],
    "grid",
  );
}

function pairs({ two_letter: counts }) {
  const items = Object.entries(counts).map(([pair, n]) =>
    h("li", h("strong", capitals(pair)), ` ${n}`),
  );
  return items.length ? h("ul.words", items) : hint("The pasted hints had no two-letter list.");
}

/** One word: first its start and length, then the whole of it. */
function nudger(question, signal) {
  const region = h("div.row");
  const step = (label, reveal) =>
    button(
      label,
      () =>
        post("bee/hints", { ...question, reveal }, signal).then(
          show,
          whenRefused((error) => fill(region, problem(error))),
        ),
      "",
      { "data-key": "nudge" },
    );
  function show({ nudge }) {
    if (!nudge) return fill(region, hint("No word of the dictionary fits what is left."));
    const text = nudge.word ?? `${nudge.length} letters, starting with ${capitals(nudge.start)}`;
    const known = [...(nudge.word ?? nudge.start)];
    const boxes = Array.from({ length: nudge.length }, (_, i) =>
      h("span", capitals(known[i] ?? "")),
    );
    fill(
      region,
      h("span.nudge", { role: "img", "aria-label": text }, boxes),
      !nudge.word && step("Reveal the word", "word"),
    );
    announce(text);
  }
  fill(region, step("Nudge me", "start"));
  return region;
}

function answers(hints, { letters, rules, made, official }, signal) {
  const region = h("div.stack", hint("Finding the words…"));
  const show = (solution) => {
    const left = solution.words
      .map(({ word }) => word)
      .filter((word) => !hints.standing.found.includes(word));
    fill(
      region,
      wordList(left.sort(), hints),
      official && hint("These are the dictionary's words. The official list may differ."),
    );
  };
  post(
    "bee/solve",
    { letters: letters ?? hints.center + hints.letters.replace(hints.center, ""), rules, made },
    signal,
  ).then(
    show,
    whenRefused((error) => fill(region, problem(error))),
  );
  return region;
}

/** `shown` names the open steps, which the address keeps. */
export function hintsCard(hints, question, shown, signal) {
  if (!hints.words) return card("Nothing is left", hint("You have found every word."));
  const step = (key, label, content) => {
    const open = shown.includes(key);
    const element = disclosure(label, open && content());
    element.open = open;
    element.firstChild.dataset.key = key;
    element.firstChild.addEventListener("click", (event) => {
      event.preventDefault();
      go(
        { show: open ? shown.filter((other) => other !== key) : [...shown, key] },
        { replace: true },
      );
    });
    return element;
  };
  return card(
    "",
    h(
      "div.row.spread",
      h("h2", "Still to find"),
      hints.puzzle_bingo && badge("bingo: every letter starts a word"),
    ),
    stats(
      ["Words", number(hints.words)],
      ["Points", number(hints.points)],
      ["Pangrams", number(hints.pangrams)],
    ),
    h(
      "div.steps",
      step("grid", "The grid", () => grid(hints)),
      step("pairs", "The two-letter list", () => pairs(hints)),
      step("word", "One word", () => nudger(question, signal)),
      step("all", "All the answers", () => answers(hints, question, signal)),
    ),
  );
}
