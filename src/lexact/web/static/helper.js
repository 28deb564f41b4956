// The Wordle helper: a board to colour, and advice on it.

import { go, link } from "./address.js";
import { bestCard, countCard, detailCards, endCard, triedCard } from "./advice.js";
import { post } from "./api.js";
import { fillBoard, guessOf, isWin, LENGTH, row, ROWS } from "./board.js";
import { announce, fill, h, split } from "./dom.js";
import { doubtCard } from "./doubt.js";
import { outcomes } from "./guess.js";
import { worded } from "./messages.js";
import { legend, listField, modeField } from "./tiles.js";
import {
  button,
  card,
  field,
  form,
  input,
  keepTyping,
  liveForm,
  load,
  restore,
  select,
  submit,
  toggle,
} from "./widgets.js";

export const title = "Wordle helper";
export const lead = "Type a guess, tap its tiles to match your game, and see what to play next.";
export const styles = "play.css";
export const preferences = ["quiet", "safe", "rare", "within"];

const AIMS = [["", "Speed"], ...["2", "3", "4"].map((n) => [n, `A win in ${n}`])];

export function mount(root) {
  let clues = [],
    options,
    signal,
    suspect,
    unchecked,
    rating;
  let taps = [];

  const board = h("div.board", {
    role: "group",
    "aria-label": "Board. Press a tile to change its colour.",
  });
  const [tried, verdict, details] = ["rating", "answer", "details"].map((name) =>
    h(`div.stack.${name}`),
  );
  const complaint = h("p.complaint", { id: "complaint", role: "alert" });
  const typed = input("guess", {
    "aria-label": "Your guess",
    "aria-describedby": "complaint",
    placeholder: "Type a guess",
    enterkeyhint: "done",
    oninput: onType,
  });
  const add = submit("Add");
  const rate = button("Rate", showRating, "", { title: "How good is this guess?" });
  const undo = button(
    "Undo",
    () => (typed.value ? draft("") : go({ clues: clues.slice(0, -1) })),
    "quiet",
  );
  const restart = button("New game", () => (draft(""), go({ clues: "" })), "quiet");
  const mode = liveForm(modeField());
  const settings = liveForm(
    toggle("quiet", "No spoilers"),
    toggle("rare", "Suggest rare words too"),
    toggle("safe", "Put a sure win before speed"),
    h("div.fields", listField("nyt"), field("Aim for", select("within", AIMS))),
  );
  root.append(
    h(
      "div.columns.helper",
      h(
        "div.stack",
        h(
          "section.card.game",
          board,
          legend(),
          form(addClue, h("div.row.joined", typed, rate, add), complaint),
          h("div.row.spread.tight.actions", mode, h("div", undo, restart)),
        ),
        h("section.card.settings", settings),
      ),
      h("div.stack", tried, verdict, details),
    ),
  );

  keepTyping(board, typed);
  board.addEventListener("click", (event) => event.target.matches(".blank") && typed.focus());

  const won = () => isWin(clues.at(-1)) && clues.length <= ROWS;
  const over = () => won() || clues.length >= ROWS;
  /** The word in the box, and any colours typed after it. */
  const entry = () => {
    const [word, ...rest] = typed.value
      .trim()
      .toLowerCase()
      .split(/[:=\s,]+/);
    return [word, rest.join("")];
  };

  /** A letter that is green in an earlier row starts green. A tap lasts as long as its letter. */
  function colours() {
    const [word, spelled] = entry();
    const known = (at) =>
      clues.some((clue) => clue[at] === word[at] && clue[LENGTH + 1 + at] === "g");
    const colour = (_, at) => taps[at]?.colour ?? (known(at) ? "g" : "b");
    return spelled || Array.from({ length: LENGTH }, colour).join("");
  }

  function onType() {
    const [word] = entry();
    taps = taps.map((tap, at) => (tap?.letter === word[at] ? tap : undefined));
    fill(complaint);
    dropRating();
    drawBoard();
  }

  function draft(text) {
    [typed.value, taps] = [text, []];
    onType();
  }

  /** Colours that were typed become taps, and so does the one tile pressed. */
  function tapDraft(feedback, pressed) {
    const [word, spelled] = entry();
    for (const [at, colour] of [...feedback].entries())
      if (spelled || at === pressed) taps[at] = { letter: word[at], colour };
    typed.value = word;
    drawBoard();
  }

  function drawBoard() {
    const rows = clues.map((clue, i) =>
      row(i, clue, {
        onTap: (feedback) =>
          go({ clues: clues.with(i, `${guessOf(clue)}:${feedback}`) }, { replace: true }),
        suspects: suspect?.index === i ? suspect.tiles : [],
      }),
    );
    if (!over())
      rows.push(row(clues.length, `${entry()[0]}:${colours()}`, { onTap: tapDraft, draft: true }));
    fillBoard(board, rows);
    board.classList.toggle("begun", clues.length > 0);
    typed.disabled = add.disabled = rate.disabled = over();
    undo.disabled = restart.disabled = !clues.length && !typed.value;
  }

  /** Whether the box holds enough to go on with. If it is empty, it only takes the focus. */
  function hasWord() {
    const letters = [...entry()[0]].length;
    if (!typed.value.trim()) typed.focus();
    else if (letters !== LENGTH) fill(complaint, `A guess has ${LENGTH} letters, not ${letters}.`);
    return letters === LENGTH;
  }

  /**
   * A clue goes on the board at once, since the engine may still be loading. If it is then
   * refused, `takeBack` returns it to the box.
   */
  function addClue() {
    if (!hasWord()) return;
    unchecked = { clue: `${entry()[0]}:${colours()}`, text: typed.value, taps };
    draft("");
    go({ clues: [...clues, unchecked.clue] });
  }

  /** Doubtful colours stay on the board, to be pointed at. */
  function takeBack(error) {
    const added = unchecked;
    unchecked = null;
    if (error.kind !== "ClueError" || error.corrections.length > 0) return;
    if (!added || added.clue !== clues.at(-1) || typed.value) return;
    [typed.value, taps] = [added.text, added.taps];
    go({ clues: clues.slice(0, -1) }, { replace: true });
    fill(complaint, worded(error));
  }

  function choose(word) {
    draft(word);
    announce(`${word} is on the board. Colour its tiles, then press Add.`);
    board.scrollIntoView({ block: "nearest" });
    if (matchMedia("(hover: hover)").matches) typed.focus();
  }

  /** An aim that is out of reach gives way to the usual one. */
  function question(more) {
    const { list, mode, safe, rare, quiet } = options;
    const within = !safe && options.within > clues.length ? Number(options.within) : null;
    return { clues, list, mode, safe, common: !rare, within, spoilers: !quiet, ...more };
  }

  function dropRating() {
    rating?.abort();
    fill(tried);
  }

  function showRating() {
    dropRating();
    if (!hasWord()) return;
    rating = new AbortController();
    const asked = question({ top: 0, tried: [entry()[0]], explain: !options.quiet });
    const work = async (stop) => triedCard(await post("wordle/next", asked, stop), options.quiet);
    load(tried, "Weighing your guess", AbortSignal.any([signal, rating.signal]), work, pointAt);
  }

  function explain(word, region) {
    const asked = question({ top: 0, tried: [word], explain: true });
    const work = async (stop) => outcomes((await post("wordle/next", asked, stop)).tried[0]);
    load(region, "Following each outcome", signal, work);
  }

  function pointAt(error) {
    [suspect] = error.corrections;
    drawBoard();
    return doubtCard(error, ({ index, clue }) =>
      go({ clues: clues.with(index, `${clue.guess}:${clue.feedback}`) }),
    );
  }

  function reviewLink({ clues: played, list, mode, common, left, candidates }) {
    const known = left === 1 && !isWin(played.at(-1)) && !options.quiet;
    const answer = known ? candidates[0].word : "";
    const words = played.map(guessOf).join(" ");
    return link("review", { words, answer, lost: !isWin(played.at(-1)), list, mode, common });
  }

  function showAdvice(reveal) {
    const hidden = options.quiet && !reveal;
    const asked = question(hidden || over() ? { top: 0 } : {});
    details.setAttribute("aria-busy", true);
    const work = async (stop) => {
      const result = await post("wordle/next", asked, stop).finally(
        () => signal === own && fill(details),
      );
      unchecked = null;
      if (String(result.clues) !== String(clues)) go({ clues: result.clues }, { replace: true });
      if (over()) return endCard(result, won(), reviewLink(result));
      if (hidden) return countCard(result, () => showAdvice(true));
      fill(details, detailCards(result, choose));
      return bestCard(result, choose, explain);
    };
    const own = signal;
    if (hidden) for (const region of [verdict, details]) fill(region);
    load(verdict, "Looking for the best guess", signal, work, (error) => {
      const doubt = pointAt(error);
      takeBack(error);
      return doubt;
    });
  }

  return (state, newSignal) => {
    [clues, options, signal, suspect] = [
      split(state.clues),
      { ...restore(settings, state), ...restore(mode, state) },
      newSignal,
      null,
    ];
    settings.elements.within.disabled = options.safe;
    fill(complaint);
    dropRating();
    drawBoard();
    showAdvice(false);
  };
}
