// Optimizing an opener, or verifying a tree. Its job outlives the page: the address holds its id.

import { changed, go, note } from "./address.js";
import { post, Refusal, upload } from "./api.js";
import { announce, count, fill, h, number, split } from "./dom.js";
import { download } from "./download.js";
import { explorer } from "./explorer.js";
import { find, follow, start } from "./jobs.js";
import { game, listField, modeField, word } from "./tiles.js";
import { bringIntoView } from "./view.js";
import {
  badge,
  bar,
  button,
  card,
  disclosure,
  empty,
  field,
  filePicker,
  form,
  hint,
  input,
  problem,
  restore,
  select,
  stats,
  submit,
  values,
  waiting,
  whenRefused,
} from "./widgets.js";

export const title = "Strategy tree";
export const lead = "Find the best guess for every position after an opener, and walk through it.";
export const styles = "analysis.css";

const FORMATS = {
  json: ["JSON", "json"],
  selby: ["Selby", "tree"],
  games: ["CSV", "csv"],
  dot: ["Graphviz", "dot"],
};
const CAPS = [["", "Usual"], ...[4, 5, 6, 7, 8].map((n) => [n, `${n} guesses`])];

/** A lower bound is rounded down, so that it stays true. */
const bound = (value) =>
  Number.isInteger(value) ? number(value) : number(Math.floor(value * 1e4) / 1e4, 4);

function histogram(distribution) {
  const most = Math.max(...Object.values(distribution));
  const rows = Object.entries(distribution).map(([length, games]) =>
    h(
      "li",
      h("span", count(Number(length), "guess", "guesses")),
      bar(games / most),
      h("span", number(games), h("span.unseen", " games")),
    ),
  );
  return rows.length > 0 && h("ul.histogram", rows);
}

function figures(result) {
  const cap = result.max_guesses ? `At most ${result.max_guesses} guesses.` : "No cap on guesses.";
  return [
    result.worst &&
      stats(
        ["Average", number(result.average, 4)],
        result.total && ["Total", number(result.total)],
        ["Longest", result.worst],
        ["Answers", number(result.answers)],
      ),
    histogram(result.distribution),
    hint(
      `${game(result)} ${cap}`,
      result.clues.length > 0 &&
        ` The figures count from after ${count(result.clues.length, "clue")}.`,
    ),
  ];
}

const heading = (text, mark) => h("div.row.spread", h("h2", text), mark);

function optimumCard(optimum, named) {
  if (!optimum.feasible) {
    const [name, text] =
      optimum.feasible === false
        ? [
            "No strategy always wins",
            `The search proved that none finds every answer within ${count(optimum.max_guesses, "guess", "guesses")}. Raise the cap, or try another opener. ${game(optimum)}`,
          ]
        : ["Stopped early", "The search had not yet found a whole tree."];
    announce(name);
    return card("", empty(name, text));
  }
  announce(
    `The tree of ${optimum.guess} is ready, with an average of ${number(optimum.average, 4)}.`,
  );
  const save = ([format, [label, extension]]) =>
    button(label, () => download(`${optimum.guess}.${extension}`, optimum.files[format]), "", {
      "aria-label": `Download as ${label}`,
    });
  return card(
    "",
    heading(
      [optimum.proven && !named ? "The best start is " : "The tree of ", word(optimum.guess)],
      optimum.proven
        ? badge(named ? "✓ proven best for this opener" : "✓ proven optimal", "good")
        : badge("best so far, not proven"),
    ),
    !optimum.proven &&
      optimum.lower_bound &&
      hint(
        `The search stopped early. No tree can have ${optimum.total ? "a total" : "an average"} below ${bound(optimum.lower_bound)}.`,
      ),
    figures(optimum),
    h(
      "div.field",
      h("span", "Download"),
      h("div.row.downloads", Object.entries(FORMATS).map(save)),
    ),
  );
}

function verdictCard(verdict) {
  announce(verdict.valid ? "The tree is valid." : "The tree is not valid.");
  return card(
    "",
    heading(verdict.name, verdict.valid ? badge("✓ valid", "good") : badge("✕ not valid", "bad")),
    verdict.valid
      ? hint("It finds every answer with legal guesses. That does not show that it is the best.")
      : problem({ message: verdict.reason }, `It fails for ${count(verdict.failed, "answer")}`),
    figures(verdict),
  );
}

/** The waiting card, and the way to update it from a job. */
function searching(label) {
  const wait = waiting(label, () => go({ run: "", job: "", file: "" }));
  const live = h("div.stack");
  const show = (job) => {
    const { openers, openers_left: left, best, lower_bound: lower } = job.progress ?? {};
    wait.show({
      ...job,
      progress: openers > 1 && { done: openers - left, total: openers },
    });
    if (!openers) return;
    fill(
      live,
      stats(
        ["Best so far", best ? word(best.guess) : "–"],
        best &&
          (best.total
            ? ["Its total", number(best.total)]
            : ["Its average", number(best.average, 4)]),
        ["Lower bound", lower ? bound(lower) : "–"],
        openers > 1 && ["Openers left", number(left)],
      ),
      best && hint("Cancel keeps the best tree so far."),
    );
  };
  return [card("", wait, live), show];
}

let finished;

export function mount(root) {
  let file;
  const summary = h("div.stack");
  const walk = h("div");
  const more = disclosure(
    "More options",
    h(
      "div.fields",
      field(
        "Minimize",
        select("objective", [
          ["average", "Average"],
          ["worst", "Longest game"],
        ]),
      ),
      field("Cap", select("cap", CAPS)),
    ),
    field("Start after these clues", input("clues", { placeholder: "crane:bybbg" })),
  );
  const fresh = { run: "", job: "", path: "", file: "" };
  const entry = form(
    (state) => go({ ...state, ...fresh, run: true }),
    field("Opener", input("opener", { placeholder: "Leave empty to try every word" })),
    h("div.fields.wide-first", listField("nyt-2022"), modeField()),
    more,
    submit("Optimize"),
  );
  const picker = filePicker("Upload a tree", (picked) => {
    file = picked;
    go({ ...values(entry), ...fresh, file: picked.name });
  });
  const verifying = card(
    "Verify a tree",
    hint(
      "JSON, Selby's format or one game a line. A text tree is played with the list, mode and cap above.",
    ),
    picker,
  );
  root.append(
    h(
      "div.columns.result-second",
      h("div.stack", card("", entry), verifying),
      h("div.stack", summary, walk),
    ),
  );

  async function findJob(state, { opener, list, mode, objective, cap, clues }, signal) {
    const known = state.job && (await find(state.job, signal));
    if (known) return known;
    const options = { list, mode, clues: split(clues), max_guesses: Number(cap) || null };
    if (!state.file) {
      const question = { ...options, objective, opener: opener || null };
      return start("wordle/optimize", () => post("wordle/optimize", question), signal);
    }
    if (file?.name !== state.file)
      throw new Refusal({ error: `Lexact keeps no copy of ${state.file}. Upload it again.` });
    return start("wordle/verify", () => upload("wordle/verify", options, file), signal);
  }

  let drawn;
  function draw(result, state) {
    if (drawn !== result)
      fill(summary, "valid" in result ? verdictCard(result) : optimumCard(result, state.opener));
    fill(walk, result.outline && explorer(result.outline, split(state.path)));
    if (drawn === result) walk.querySelector(".trail")?.scrollIntoView({ block: "nearest" });
    drawn = result;
  }

  return (state, signal) => {
    const options = restore(entry, state);
    if (state.objective || state.cap || state.clues) more.open = true;
    if (finished && finished.id === state.job) return draw(finished.result, state);
    drawn = null;
    fill(walk);
    if (!state.run && !state.file) {
      const example = h("a.button", { href: changed({ opener: "salet", run: true }) }, "Try SALET");
      return fill(
        summary,
        card(
          "",
          empty(
            "No tree yet",
            "Name an opener to get its best tree. With none, every word competes, which takes much longer.",
            example,
          ),
        ),
      );
    }
    const label = state.file
      ? "Replaying every answer"
      : options.opener
        ? `Optimizing ${options.opener}`
        : "Trying every opener";
    const [wait, show] = searching(label);
    fill(summary, wait);
    announce(label);
    bringIntoView(summary);
    findJob(state, options, signal)
      .then(async (job) => {
        if (job.id !== state.job) note({ job: job.id });
        finished = { id: job.id, result: await follow(job, signal, show) };
        draw(finished.result, state);
        bringIntoView(summary);
      })
      .catch(
        whenRefused((error) => {
          if (signal.aborted) return;
          const cancelled = error.kind === "CancelledError";
          fill(
            summary,
            card(
              "",
              cancelled
                ? empty("Cancelled", "Nothing is running now.")
                : problem(
                    error,
                    error.kind === "ConflictingGamesError" ? "The tree is not valid" : undefined,
                  ),
            ),
          );
        }),
      );
  };
}
