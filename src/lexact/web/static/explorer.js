// Walking through a tree by feedback.

import { go } from "./address.js";
import { announce, count, fill, h, number } from "./dom.js";
import { describe, tiles, word } from "./tiles.js";
import { badge, button, card, hint } from "./widgets.js";

const BRANCHES_AT_FIRST = 24;

/** `path` holds the feedbacks so far. What the tree lacks of it is ignored. */
export function explorer(root, path) {
  let node = root;
  const steps = [];
  for (const [depth, feedback] of path.entries()) {
    if (!Object.hasOwn(node.children, feedback)) break;
    const back = {
      type: "button",
      title: "Go back to this guess",
      "aria-label": `Back to ${describe(node.guess, feedback)}`,
      onclick: () => go({ path: path.slice(0, depth) }),
    };
    steps.push(
      h(
        "li",
        h("button.bare", back, tiles(node.guess, feedback, "small")),
        h("span.hint", count(node.answers, "word")),
      ),
    );
    node = node.children[feedback];
  }
  const here = path.slice(0, steps.length);
  const figures =
    node.worst > 1 && `: ${number(node.average, 3)} guesses on average, at most ${node.worst}`;
  const solved = node.wins && node.answers === 1;
  steps.push(
    h(
      "li",
      node.guess
        ? tiles(node.guess, solved ? "g".repeat([...node.guess].length) : "", "small")
        : badge("✕ the tree has no guess here", "bad"),
      h("span.hint", solved ? "The answer" : count(node.answers, "word"), figures),
    ),
  );
  if (here.length)
    announce(
      `${count(node.answers, "word")} left. ${node.guess ? `Guess ${node.guess}.` : "The tree has no guess here."}`,
    );

  const listed =
    !solved &&
    node.words.length === node.answers &&
    hint(`Still possible: ${node.words.join(", ")}.`);
  const up = button("Back", () => go({ path: here.slice(0, -1) }), "quiet", {
    disabled: !here.length,
  });
  return card(
    "",
    h("div.row.spread", h("h2", "Walk the tree"), up),
    h("ol.trail", steps),
    listed,
    branches(node, here),
  );
}

function branches(node, here) {
  const all = Object.entries(node.children).sort(
    ([a, x], [b, y]) => y.answers - x.answers || (a < b ? -1 : 1),
  );
  if (!all.length) return null;
  const branch = ([feedback, child]) =>
    h(
      "li",
      h(
        "button.branch",
        { type: "button", onclick: () => go({ path: [...here, feedback] }) },
        tiles(node.guess, feedback, "tiny"),
        h(
          "span",
          h("span.hint", `${number(child.answers)} → `),
          child.guess ? word(child.guess) : "none",
        ),
      ),
    );
  const region = h("div.stack");
  const draw = (shown) =>
    fill(
      region,
      h(
        "div",
        h("h3", "What did it show?"),
        hint("Under each feedback: the words left, and the next guess."),
      ),
      h("ul.branches", all.slice(0, shown).map(branch)),
      shown < all.length &&
        button(`Show all ${all.length} feedbacks`, () => draw(all.length), "quiet"),
    );
  draw(BRANCHES_AT_FIRST);
  return region;
}
