// Openers: the exact ranking, with a plot against a quick measure. The other views are in measures.js.

import { address, inAddress, link } from "../core/address.js";
import { useReply } from "../core/api.js";
import { component, h, useMemo, useState } from "../core/dom.js";
import { useJob } from "../core/jobs.js";
import { capitals, count, number, percent } from "../core/text.js";
import { button, disclosure, tabs, textField, toggle } from "../ui/controls.js";
import { gameNames, listField, modeField, rareField } from "../ui/game.js";
import { awaited, card, hint, table, titleBar } from "../ui/widgets.js";
import { letters, measureField, measures, opener, simulated } from "./measures.js";
import { scatter } from "./scatter.js";
import { asked, MEASURES, VIEWS } from "./state.js";

/** @typedef {import("./state.js").Asked} Asked */
/**
 * The replies of wordle/rank and wordle/compare.
 * @typedef {Record<"rank" | "risk" | "guesses_lost", number | null>} Figures
 * @typedef {Figures & {guess: string, average: number, rank_between: number[] | null, common: boolean}} Row
 * @typedef {{rows: Row[], fitting: number, openers: number, notice: string | null}} Ranked
 */

/** @type {(now: Asked, ranked: Ranked) => import("../core/dom.js").View} */
function rankingTable(now, { rows, openers, notice }) {
  const risky = rows.some((row) => row.risk);
  const lines = rows.map(({ guess, rank, rank_between: between, guesses_lost: lost, ...row }) => {
    const place = (between ?? [rank]).map((n) => (n ? number(n) : "–")).join("–");
    const behind = lost === null ? "–" : lost ? `+${number(lost, 4)}` : "best";
    const figures = [number(row.average, 4), ...(risky ? [percent(row.risk ?? 0, 2)] : []), behind];
    return [[h("span.rank", place), " ", opener(guess, now)], ...figures];
  });
  const columns = ["Opener", "Guesses", ...(risky ? ["Loses"] : []), "Behind"];
  const rare = rows.filter((row) => now.common && !row.common).map((row) => capitals(row.guess));
  const key = [
    "Guesses is a game's average, with the best play after that word. ",
    `Behind is how many more it needs than the best${risky ? ", where a loss is 20 more" : ""}. `,
    openers > 0 && `Ranks are among ${count(openers, now.common ? "familiar word" : "word")}.`,
  ];
  return [
    lines[0] && table("Openers", columns, lines, "ranking"),
    rare[0] && hint(`Rare, and so left out of the ranking of familiar words: ${rare.join(", ")}.`),
    notice && h("p.notice", notice),
    lines[0] && hint(key),
  ];
}

const plot = component((/** @type {Asked} */ { list, mode, common, against: by, named }) => {
  const reply = useReply("wordle/plot", { list, mode, common, by });
  const { label, means, digits } = MEASURES[by];
  const marked = useMemo(() => {
    /** @type {import("./scatter.js").Point[]} */
    const points = reply.last?.points ?? [];
    const sign = MEASURES[reply.last?.by]?.lower ? 1 : -1;
    return [points, points.toSorted((a, b) => sign * (a.x - b.x))];
  }, [reply.last]);
  const view = () =>
    marked[0].length === 0
      ? hint("No ranking ships for this game.")
      : scatter({
          marked,
          labels: ["Ten best", `Ten best by ${label.toLowerCase()}`],
          titles: [means, "Guesses on average"],
          describe: ({ x, y }) =>
            `${number(y, 4)} guesses, ${label.toLowerCase()} ${number(x, digits)}`,
          sought: named[0],
        });
  return [
    measureField(inAddress("against", "entropy")),
    awaited(reply, "Measuring every opener", view),
  ];
});

const letterFields = () =>
  h(
    "div.fields",
    textField("With letters", inAddress("has")),
    textField("Without letters", inAddress("lacks")),
    textField("Only these letters", inAddress("only")),
    toggle("No repeats", inAddress("distinct")),
  );

const exact = component((/** @type {Asked} */ now) => {
  const { list, mode, common, named, find } = now;
  const [top, setTop] = useState(10);
  const [game, history] = [{ list, mode, common }, Boolean(now.state.history)];
  const listed = useReply("wordle/rank", named[0] ? null : { ...game, top, find, ...now.letters });
  const compared = useJob("wordle/compare", named[0] ? { ...game, words: named, history } : null);
  const view = (/** @type {Ranked} */ ranked) => [
    rankingTable(now, ranked),
    ranked.rows.length < ranked.fitting &&
      button(`Show more of ${number(ranked.fitting)}`, () => setTop(top * 4), "quiet"),
  ];
  // A pattern is wrong until it has been typed in full, which is no cause for alarm.
  const unfinished = (/** @type {import("../core/api.js").Refusal} */ error) =>
    error.status === 422 && hint(error.message);
  const filtered = Object.values(now.letters).some(Boolean);
  return [
    card(
      "",
      textField("Find or compare openers", inAddress("find"), "adieu house, or s.[ai].e"),
      named[0] && list === "nyt" && toggle("Allow for past answers (slower)", inAddress("history")),
      !named[0] && disclosure(filtered ? "By letters (on)" : "By letters", letterFields),
      awaited(named[0] ? compared : listed, "Looking it up", view, unfinished),
    ),
    card(
      "",
      disclosure("How well does a quick measure predict it?", () => plot(now)),
    ),
  ];
});

export function openers() {
  const now = asked();
  const body = { exact, ranking: measures, letters, games: simulated }[now.view] ?? exact;
  const to = (/** @type {string} */ view) => link("openers", { ...address().state, view });
  const views = tabs(
    "Views",
    Object.entries(VIEWS).map(([view, name]) => [name, to(view), view === now.view]),
  );
  return [
    titleBar("Openers", gameNames(now), listField(), modeField(), rareField()),
    h("div.stack.narrow", views, body(now)),
  ];
}
