// What the Tree page says of a tree that it has found or checked, and the walk through it.

import { go } from "../core/address.js";
import { bringIntoView, download, h } from "../core/dom.js";
import { count, guesses, number, percent } from "../core/text.js";
import { button, pressable } from "../ui/controls.js";
import { describe, tiles, word } from "../ui/tiles.js";
import {
  badge,
  card,
  empty,
  growing,
  heading,
  hint,
  histogram,
  problem,
  stats,
} from "../ui/widgets.js";

/** @typedef {Record<string, any>} Result That of wordle/optimize or wordle/verify. */
/** @typedef {import("../core/dom.js").View} View */
/**
 * @typedef {Record<"answers" | "average" | "worst", number> & {words: string[], wins: boolean}} Figures
 * @typedef {Figures & {guess: string, children: {[feedback: string]: Outline}}} Outline
 */

const FORMATS = {
  json: ["JSON", "json"],
  selby: ["Selby", "tree"],
  games: ["CSV", "csv"],
  dot: ["Graphviz", "dot"],
};
const SHEET_FORMATS = { html: "To print", csv: "CSV", md: "Markdown" };

/** A lower bound is rounded down, so that it stays true. */
export const bound = (/** @type {number} */ value) =>
  Number.isInteger(value) ? number(value) : number(Math.floor(value * 1e4) / 1e4, 4);

/** @param {Result} result */
function figures(result) {
  const { worst, within, win_rate: wins, average, total, risk, shares } = result;
  const { distribution, clues, history, max_guesses: cap } = result;
  /** @type {[string, number][]} */
  const sizes = Object.entries(shares ?? distribution);
  return [
    worst &&
      stats(
        within && [`Won within ${within}`, percent(wins, 2)],
        ["Average", number(average, 4)],
        total && ["Total", number(total)],
        risk && ["Loses", percent(risk, 2)],
        ["Longest", worst],
      ),
    histogram(
      sizes.map(([n, size]) => [guesses(Number(n)), size, shares ? percent(size) : number(size)]),
    ),
    hint(
      cap && `At most ${cap} guesses. `,
      shares && "A likely answer counts for more. ",
      history > 0 && `The answers of ${count(history, "past day")} count for less. `,
      clues[0] && `The figures count from after ${count(clues.length, "clue")}.`,
    ),
  ];
}

/** @type {(title: string, buttons: View[]) => View} */
const downloads = (title, buttons) => h("div.field", h("span", title), h("div.row", buttons));

/** @type {(optimum: Result, now: import("./state.js").Asked, task?: import("../core/jobs.js").Task) => View} */
export function optimumCard(optimum, { words: named, question }, task) {
  const { feasible, proven, words, cheat_sheet: sheet } = optimum;
  const { lower_bound: lower, win_rate_bound: most } = optimum;
  const again = task && !proven && button("Search again", task.forget);
  if (feasible === null)
    return empty("Stopped early", "The search had not yet found a whole tree.", again);
  const kind = named[0] ? ` that starts with ${named.join(" ")}` : " of this kind";
  const proof = `The search proved that none finds every answer within ${optimum.max_guesses} guesses. Raise the cap.`;
  if (!feasible) return empty(`No strategy${kind} always wins`, proof);
  const best = `The best ${question.common ? "familiar " : ""}${question.pair ? "pair" : "start"} is `;
  const mark = proven
    ? badge(named[0] ? "✓ proven for this start" : "✓ proven", "good")
    : badge("best so far, not proven");
  const sheets = Object.entries(SHEET_FORMATS).map(([ending, label]) =>
    button(label, () => download(`${words[0]}-cheat-sheet.${ending}`, sheet.files[ending]), "", {
      "aria-label": `Cheat sheet: ${label}`,
    }),
  );
  const trees = Object.entries(FORMATS).map(([format, [label, ending]]) =>
    button(label, () => download(`${words.join("-")}.${ending}`, optimum.files[format]), "", {
      "aria-label": `Download as ${label}`,
    }),
  );
  return card(
    "",
    heading([proven && !named[0] ? best : "The tree of ", word(words.join(" "))], mark),
    !proven && lower && hint(`No tree can do better than ${bound(lower)}.`),
    !proven && most && most < 1 && hint(`No tree can win more than ${percent(most, 2)}.`),
    again,
    figures(optimum),
    sheet?.common &&
      hint(
        `The walk, the sheet and the files keep to familiar second guesses, and so average ${number(sheet.average, 4)}.`,
      ),
    sheet && downloads("Cheat sheet: the second guess for each pattern", sheets),
    downloads("The whole tree", trees),
  );
}

/** @param {Result} verdict */
export const verdictCard = (verdict) =>
  card(
    "",
    heading(verdict.name, verdict.valid ? badge("✓ valid", "good") : badge("✕ not valid", "bad")),
    verdict.valid
      ? hint("It finds every answer with legal guesses. That does not show that it is the best.")
      : problem({ message: verdict.reason }, `It fails for ${count(verdict.failed, "answer")}`),
    verdict.notice && h("p.notice", verdict.notice),
    figures(verdict),
  );

const follow = (/** @type {string[]} */ path) => (go({ path }), bringIntoView(".trail"));

/** @type {(root: Outline, path: string[]) => View} The path holds the colours so far. */
export function walk(root, path) {
  let node = root;
  const steps = [];
  for (const [depth, feedback] of path.entries()) {
    if (!Object.hasOwn(node.children, feedback)) break;
    const [name, face] = [describe(node.guess, feedback), tiles(node.guess, feedback, "small")];
    const back = pressable("bare", `Back to ${name}`, () => follow(path.slice(0, depth)), face);
    steps.push(h("li", back, hint(count(node.answers, "word"))));
    node = node.children[feedback];
  }
  const { guess, answers, worst, average, words, children } = node;
  const [here, solved] = [path.slice(0, steps.length), node.wins && answers === 1];
  const ahead = worst > 1 && `: ${number(average, 3)} guesses on average, at most ${worst}`;
  const face = guess
    ? tiles(guess, solved ? "g".repeat(guess.length) : "", "small")
    : badge("✕ the tree has no guess here", "bad");
  const branches = Object.entries(children).sort(
    ([a, x], [b, y]) => y.answers - x.answers || (a < b ? -1 : 1),
  );
  const branch = (/** @type {[string, Outline]} */ [feedback, child]) => {
    const then = [h("span.hint", `${number(child.answers)} → `), word(child.guess ?? "none")];
    const parts = [tiles(guess, feedback, "tiny"), h("span", then)];
    return h(
      "li",
      pressable("branch", null, () => follow([...here, feedback]), parts),
    );
  };
  const up = button("Back", () => follow(here.slice(0, -1)), "quiet", { disabled: !here[0] });
  const left = h(
    "p.hint",
    { role: "status" },
    solved ? "The answer" : count(answers, "word"),
    ahead,
  );
  return card(
    "",
    heading("Walk the tree", up),
    h("ol.trail", steps, h("li", face, left)),
    !solved && words.length === answers && hint(`Still possible: ${words.join(", ")}.`),
    branches[0] &&
      hint("What did it show? Under each pattern are the words left and the next guess."),
    growing(branches.length, 24, (shown) => h("ul.branches", branches.slice(0, shown).map(branch))),
  );
}
