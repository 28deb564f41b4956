// Optimizing an opener, or verifying a tree. Its job outlives the page: the address holds its id.

import { go, note } from "./address.js";
import { post, Refusal, upload } from "./api.js";
import { announce, fill, h, number, percent, split } from "./dom.js";
import { explorer } from "./explorer.js";
import { addressOfJob, find, follow, start } from "./jobs.js";
import { markedWhenStale } from "./stale.js";
import { listField, modeField, word } from "./tiles.js";
import { bound, optimumCard, verdictCard } from "./tree-cards.js";
import { bringIntoView } from "./view.js";
import {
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
  toggle,
  values,
  waiting,
  whenRefused,
} from "./widgets.js";

export const title = "Strategy tree";
export const lead = "Find the best guess for every position after an opener, and walk through it.";
export const styles = "analysis.css";

const GOALS = [
  ["average", "Least average"],
  ["worst", "Shortest longest game"],
  ...[2, 3, 4, 5, 6].map((n) => [`win-${n}`, `Most wins within ${n}`]),
];
const CAPS = [["", "Usual"], ...[4, 5, 6, 7, 8].map((n) => [n, `${n} guesses`])];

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
        ["Best so far", best ? word(best.words.join(" ")) : "–"],
        best && best.win_rate !== null && ["Its wins", percent(best.win_rate, 2)],
        best &&
          (best.total
            ? ["Its total", number(best.total)]
            : ["Its average", number(best.average, 4)]),
        lower && ["Lower bound", bound(lower)],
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
    toggle("common", "Common words only"),
    toggle("pair", "Find the best pair"),
    field("Cap", select("cap", CAPS)),
    field("Start after these clues", input("clues", { placeholder: "crane:bybbg" })),
  );
  const fresh = { run: "", job: "", path: "", file: "", stopped: "" };
  const search = (changes) => go({ ...values(entry), ...changes, ...fresh, run: true });
  const entry = form(
    search,
    field("Opener", input("opener", { placeholder: "salet, or parse clint" })),
    hint("Several words are played whatever they show. With none, every word competes."),
    h("div.fields.wide-first", listField("nyt-2022"), modeField()),
    field("Goal", select("objective", GOALS)),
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
      markedWhenStale(entry, h("div.stack.tree-result", summary, walk)),
    ),
  );

  async function findJob(state, given, signal) {
    const { opener, list, mode, objective, cap, clues, pair, common } = given;
    const known = state.job && (await find(state.job, signal));
    if (known) return known;
    // A bookmark is searched again unasked only if that is quick, and gives the same tree.
    if (state.job && !state.file && (state.stopped || pair || !(opener || clues)))
      throw new Refusal({ error: "", kind: "Gone" });
    const options = { list, mode, clues: split(clues), max_guesses: Number(cap) || null };
    if (!state.file) {
      const [words, within] = [split(opener), Number(objective.match(/^win-(\d)$/)?.[1])];
      const question = {
        ...options,
        ...(within ? { objective: "win-rate", within } : { objective }),
        ...(words.length > 1 ? { fixed: words } : { opener: words[0] }),
        pair,
        common,
      };
      return start("wordle/optimize", () => post("wordle/optimize", question), signal);
    }
    if (file?.name !== state.file)
      throw new Refusal({ error: `Lexact keeps no copy of ${state.file}. Upload it again.` });
    return start("wordle/verify", () => upload("wordle/verify", options, file), signal);
  }

  function failure(error) {
    const again = button("Search again", () => search());
    if (error.kind === "CancelledError") return empty("Cancelled", "Nothing is running now.");
    if (error.kind === "Gone")
      return empty(
        "This result is gone",
        "Lexact keeps only its latest results, and none once it has been closed.",
        again,
      );
    return problem(
      error,
      error.kind === "ConflictingGamesError" ? "The tree is not valid" : undefined,
    );
  }

  let drawn, asked, options;
  function draw(result, state) {
    if (drawn !== result)
      fill(summary, "valid" in result ? verdictCard(result) : optimumCard(result, state));
    fill(walk, result.outline && explorer(result.outline, split(state.path)));
    if (drawn === result) walk.querySelector(".trail")?.scrollIntoView({ block: "nearest" });
    drawn = result;
  }

  return (state, signal) => {
    const running = addressOfJob("wordle/optimize");
    if (!state.run && !state.file && running?.includes("run=1")) return location.replace(running);
    // Walking the tree leaves alone what has been typed since.
    const question = JSON.stringify(Object.keys(values(entry)).map((name) => state[name]));
    if (question !== asked || !state.job) options = restore(entry, state);
    else setTimeout(() => entry.dispatchEvent(new Event("input"))); // the result is still stale
    asked = question;
    if (state.common || state.pair || state.cap || state.clues) more.open = true;
    if (finished && finished.id === state.job) return draw(finished.result, state);
    drawn = null;
    fill(walk);
    if (!state.run && !state.file) {
      const example = button("Try SALET", () => search({ opener: "salet", pair: false }));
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
        : `Trying every ${options.pair ? "pair" : "opener"}`;
    const [wait, show] = searching(label);
    fill(summary, wait);
    announce(label);
    bringIntoView(summary);
    findJob(state, options, signal)
      .then(async (job) => {
        if (job.id !== state.job) note({ job: job.id });
        finished = { id: job.id, result: await follow(job, signal, show) };
        if (finished.result.proven === false) note({ stopped: true });
        draw(finished.result, state);
        bringIntoView(summary);
      })
      .catch(
        whenRefused((error) => {
          if (signal.aborted) return;
          if (error.kind === "CancelledError") note({ stopped: true });
          fill(summary, card("", failure(error)));
          bringIntoView(summary);
        }),
      );
  };
}
