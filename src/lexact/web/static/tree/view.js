// Tree: the best guess for every position after an opener.

import { link } from "../core/address.js";
import { component, h } from "../core/dom.js";
import { useJob } from "../core/jobs.js";
import { number, percent } from "../core/text.js";
import { button, filePicker, form, select, submit, textField, toggle } from "../ui/controls.js";
import { gameNames, listField, modeField, rareField } from "../ui/game.js";
import { word } from "../ui/tiles.js";
import { card, empty, failure, hint, problem, stats, titleBar, waiting } from "../ui/widgets.js";
import { bound, optimumCard, verdictCard, walk } from "./cards.js";
import { asked, noteBest, option, reached, search, USUAL, verify } from "./state.js";

/** @typedef {import("./state.js").Asked} Asked */

const GOALS = [
  ["", "The fewest guesses"],
  ["worst", "The shortest longest game"],
  ...[2, 3, 4, 5, 6].map((n) => [`win-${n}`, `The most wins within ${n}`]),
];
const CAPS = [["", "Usual"], ...[4, 5, 6, 7, 8].map((n) => [`${n}`, `${n} guesses`])];

/** @type {(now: Asked, task?: import("../core/jobs.js").Task) => unknown} */
function searching({ state }, task) {
  const { openers, openers_left: left, best, lower_bound: lower } = task?.job?.progress ?? {};
  const label = state.file
    ? "Replaying every answer"
    : `Solving ${state.opener ?? (state.pair ? "every pair" : "every opener")}`;
  return card(
    "",
    waiting(label, task, openers > 1 ? 1 - left / openers : undefined),
    stats(
      best && ["Best so far", word(best.words.join(" "))],
      best &&
        (best.win_rate
          ? ["Its wins", percent(best.win_rate, 2)]
          : ["Its average", number(best.average, 4)]),
      lower && ["Lower bound", bound(lower)],
      openers > 1 && ["Openers left", number(left)],
    ),
    best && hint("Cancel keeps the best tree so far."),
  );
}

/** The best of the latest searches, which a reload or another search may have cut short. */
function earlier(/** @type {Asked} */ now) {
  const items = reached().map(([key, { words, average, proven }]) => {
    const state = Object.fromEntries(new URLSearchParams(key.split("?")[1]));
    const href = link("tree", { ...state, opener: words.join(" "), pair: "" });
    const game = gameNames({ ...USUAL, list: "nyt", ...state })
      .filter(Boolean)
      .join(", ");
    const about = `${number(average, 4)} guesses · ${game}${proven ? "" : " · best so far"}`;
    return href !== now.key && h("li", h("a", { href }, word(words.join(" "))), hint(about));
  });
  return items.some(Boolean) && card("Trees found", h("ul.entries", items));
}

export const tree = component(() => {
  const now = asked();
  const { state, uploaded } = now;
  const onNews = (/** @type {import("../core/jobs.js").Job} */ job) => noteBest(now.key, job);
  const found = useJob("wordle/optimize", state.run && !state.file ? now.question : null, {
    onNews,
  });
  const checked = useJob("wordle/verify", uploaded ? now.game : null, { file: uploaded });
  const { result, error, task } = state.file ? checked : found;
  function outcome() {
    if (state.file && !uploaded)
      return problem({ message: `Lexact keeps no copy of ${state.file}. Upload it again.` });
    if (error)
      return error.kind === "ConflictingGamesError"
        ? problem(error, "The tree is not valid")
        : failure(error, task);
    if (result)
      return [
        state.file ? verdictCard(result) : optimumCard(result, now, task),
        result.outline && walk(result.outline, now.path),
      ];
    if (state.run || state.file) return searching(now, task);
    const text = "Name an opener to get the best guess for every position after it.";
    return empty(
      "No tree yet",
      text,
      button("Try CRANE", () => search({ opener: "crane", pair: "" })),
    );
  }
  const [list, mode] = [option("list", USUAL.list), option("mode", USUAL.mode)];
  const title = titleBar(
    "Strategy tree",
    gameNames({ list: list.value, mode: mode.value }),
    listField(list),
    modeField(mode),
    select("Goal", option("objective"), GOALS),
    select("Cap", option("cap"), CAPS),
    textField("Start after these clues", option("clues"), "crane:bybbg"),
    toggle("Find the best pair", option("pair")),
    rareField(),
  );
  const entry = form(
    search,
    h(
      "div.row.joined",
      textField("Opener", option("opener"), "crane, or parse clint"),
      submit("Solve"),
    ),
    hint(
      now.stale && task
        ? "The result below is for the earlier choices. Press Solve."
        : "Several words are played whatever they show. With none, every word competes.",
    ),
  );
  const verifying = card(
    "Check a tree",
    hint("JSON, Selby's format or one game a line. A text tree is played with the options above."),
    h("div.row", filePicker("Upload a tree", verify)),
  );
  return [title, h("div.stack.narrow", card("", entry), outcome(), earlier(now), verifying)];
});
