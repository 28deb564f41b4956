// Where a Bee player stands, and the counts of what is left.

import { removeWord } from "./bee-game.js";
import { capitals, count, h, number } from "./dom.js";
import { card, hint, table } from "./widgets.js";

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** An `action` gives each word a cross, which calls its `act`. */
export function wordList(words, { letters }, doubtful, action) {
  const chip = (word) => {
    const pangram = new Set(word).size === [...letters].length;
    const unsure = doubtful.includes(word);
    return h(
      `li.${pangram ? "pangram" : ""}.${unsure ? "unsure" : ""}`,
      word,
      pangram && h("span", { role: "img", "aria-label": "pangram" }, " ★"),
      unsure && h("span", { role: "img", "aria-label": "unsure" }, " ?"),
      action &&
        h("button.cross", {
          type: "button",
          "aria-label": `${action.label} ${word}`,
          title: action.label,
          onclick: () => action.act(word),
        }),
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
    h(
      `ol.ladder.${hints.ranks["Queen Bee"] >= 1000 ? "long" : ""}`,
      { "aria-label": "Ranks" },
      steps,
    ),
    hint(`List: ${hints.list}. Rules: ${hints.rules}. ${source}`),
  );
}

export function foundCard(hints) {
  const { found, refused, unlisted } = hints.standing;
  const uncounted = [...new Set(refused.map(({ word }) => word))].filter((w) => !found.includes(w));
  const removable = { label: "Remove", act: removeWord };
  return card(
    found.length ? `${count(found.length, "word")} found` : "No words yet",
    found.length
      ? wordList(found.toSorted(), hints, unlisted, removable)
      : hint("Letters may repeat. A pangram uses them all."),
    unlisted.length > 0 && hint("A word with a ? counts, although the dictionary lacks it."),
    uncounted.length > 0 && [h("h3", "Not counted"), wordList(uncounted, hints, [], removable)],
  );
}

export function grid({ grid: cells }, askAbout) {
  const lengths = [...new Set(Object.values(cells).flatMap(Object.keys))].sort((a, b) => a - b);
  const cell = (letter, length, n) =>
    h(
      "button.ask",
      {
        type: "button",
        "aria-label": `${n}: nudge me about ${letter}${length}`,
        "data-key": letter + length,
        onclick: () => askAbout(letter + length),
      },
      n,
    );
  const line = (letter, counts) => [
    capitals(letter) || "All",
    ...counts.map((n, i) => (n ? cell(letter, lengths[i], n) : h("span.hint", "–"))),
    h("strong", sum(counts)),
  ];
  const rows = Object.entries(cells).map(([letter, row]) =>
    line(
      letter,
      lengths.map((n) => row[n] ?? 0),
    ),
  );
  const totals = line(
    "",
    lengths.map((n) => sum(Object.values(cells).map((row) => row[n] ?? 0))),
  );
  const columns = ["Letter", ...lengths, "All"];
  return [
    table("Words left by first letter and length", columns, [...rows, totals], "grid"),
    hint("Choose a count for a nudge about one of its words."),
  ];
}

export function pairs({ two_letter: counts }, askAbout) {
  const items = Object.entries(counts).map(([pair, n]) =>
    h(
      "li",
      h(
        "button.ask",
        { type: "button", title: "Nudge me", "data-key": pair, onclick: () => askAbout(pair) },
        h("strong", capitals(pair)),
        ` ${n}`,
      ),
    ),
  );
  return items.length ? h("ul.words", items) : hint("The pasted hints had no two-letter list.");
}
