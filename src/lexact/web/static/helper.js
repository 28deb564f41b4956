// The Wordle helper: a board to colour, and advice on it.

import { go, link } from "./address.js";
import { adviceCards, doubtCard } from "./advice.js";
import { post } from "./api.js";
import { announce, capitals, fill, h, split } from "./dom.js";
import { COLOURS, listField, modeField } from "./tiles.js";
import {
  button,
  card,
  form,
  input,
  keepTyping,
  liveForm,
  load,
  restore,
  submit,
  toggle,
  whenRefused,
} from "./widgets.js";

export const title = "Wordle helper";
export const lead = "Type a guess, tap its tiles to match your game, and see what to play next.";
export const styles = "play.css";
export const preferences = ["quiet", "safe"];

const LENGTH = 5;
const ROWS = 6;
const GRAY = "b".repeat(LENGTH);
const NEXT = { b: "y", y: "g", g: "b" };

const recoloured = (feedback, at) => [...feedback].with(at, NEXT[feedback[at]] ?? "b").join("");

function row(number, clue, onTap, suspects = []) {
  const [guess, feedback = ""] = clue.split(":");
  const tile = (at) => {
    const letter = [...guess][at];
    if (!letter) return h("span.tile.blank");
    const colour = feedback[at] in COLOURS ? feedback[at] : "b";
    const suspect = suspects.includes(at);
    return h(
      `button.tile.${colour}.${suspect ? "suspect" : ""}`,
      {
        type: "button",
        "data-key": `${number}.${at}`,
        "aria-label": `${capitals(letter)}, guess ${number + 1}, letter ${at + 1}: ${COLOURS[colour]}${suspect ? ", probably wrong" : ""}`,
        onclick: () => onTap(guess, recoloured(feedback.padEnd(LENGTH, "b"), at)),
      },
      capitals(letter),
    );
  };
  return h(
    "div.tiles",
    Array.from({ length: LENGTH }, (_, at) => tile(at)),
  );
}

export function mount(root) {
  let clues = [],
    options,
    signal,
    suspect,
    unchecked;
  let colours = GRAY;

  const board = h("div.board", {
    role: "group",
    "aria-label": "Board. Press a tile to change its colour.",
  });
  const advice = h("div.stack");
  const complaint = h("p.complaint", { id: "complaint", role: "alert" });
  const typed = input("guess", {
    "aria-label": "Your guess",
    "aria-describedby": "complaint",
    placeholder: "Type a guess",
    enterkeyhint: "done",
    oninput: onType,
  });
  const add = submit("Add");
  const undo = button(
    "Undo",
    () => (typed.value ? draft("") : go({ clues: clues.slice(0, -1) })),
    "quiet",
  );
  const restart = button("New game", () => (draft(""), go({ clues: "" })), "quiet");
  const spoilers = liveForm(toggle("quiet", "No spoilers"));
  const settings = liveForm(
    h("div.fields.wide-first", listField("nyt"), modeField()),
    toggle("safe", "Put a sure win before speed"),
  );
  const legend = h(
    "p.legend",
    { "aria-hidden": true },
    [
      ["g", "right place"],
      ["y", "elsewhere"],
      ["b", "absent"],
    ].map(([colour, text]) => h("span", h(`i.tile.${colour}`), text)),
  );
  root.append(
    h(
      "div.columns.result-second",
      h(
        "div.stack",
        card(
          "",
          board,
          legend,
          form(addClue, h("div.row.joined", typed, add), complaint),
          h("div.row.spread.tight", spoilers, h("div", undo, restart)),
        ),
        card("", settings),
      ),
      advice,
    ),
  );

  keepTyping(board, typed);
  board.addEventListener("click", (event) => event.target.matches(".blank") && typed.focus());

  const solved = () => clues.at(-1)?.endsWith(`:${"g".repeat(LENGTH)}`) ?? false;
  const typedWord = () =>
    typed.value
      .trim()
      .toLowerCase()
      .split(/[:=\s]/)[0];

  /** A letter that is green in an earlier row starts green. Colours may be typed too. */
  function onType() {
    const spelled = typed.value
      .trim()
      .toLowerCase()
      .match(/[:=\s]([byg]*)$/)?.[1];
    const known = (at) =>
      clues.some((clue) => clue[at] === typedWord()[at] && clue[LENGTH + 1 + at] === "g");
    colours =
      spelled?.padEnd(LENGTH, "b") ??
      [...GRAY]
        .map((_, at) => (known(at) ? "g" : at < typedWord().length ? colours[at] : "b"))
        .join("");
    complaint.textContent = "";
    drawBoard();
  }

  function draft(text) {
    typed.value = text;
    colours = GRAY;
    onType();
  }

  function drawBoard() {
    const rows = clues.map((clue, i) =>
      row(
        i,
        clue,
        (guess, feedback) =>
          go({ clues: clues.with(i, `${guess}:${feedback}`) }, { replace: true }),
        suspect?.index === i ? suspect.tiles : [],
      ),
    );
    if (!solved()) {
      const next = row(clues.length, `${typedWord()}:${colours}`, (guess, feedback) => {
        [typed.value, colours] = [guess, feedback];
        drawBoard();
      });
      next.classList.add("draft");
      rows.push(next);
    }
    while (rows.length < ROWS)
      rows.push(
        h(
          "div.tiles.unused",
          [...GRAY].map(() => h("span.tile.blank")),
        ),
      );
    fill(board, rows);
    typed.disabled = add.disabled = solved();
    undo.disabled = restart.disabled = !clues.length && !typed.value;
  }

  /**
   * A well-formed clue goes on the board at once, since the engine may still be loading. If its
   * word is then refused, `takeBack` returns it to the box. Any other clue is checked first.
   */
  function addClue({ guess }) {
    if (!guess) return void (complaint.textContent = "Type a five-letter word first.");
    const clue = /[:=\s]/.test(guess)
      ? guess
      : `${guess}:${colours.padEnd([...guess].length, "b").slice(0, [...guess].length)}`;
    const accept = (all) => (draft(""), go({ clues: all }));
    if (/^[a-z]{5}:[byg]{5}$/i.test(clue)) {
      unchecked = { clue: clue.toLowerCase(), guess, colours };
      return accept([...clues, unchecked.clue]);
    }
    const question = { clues: [...clues, clue], list: options.list, mode: options.mode, top: 0 };
    post("wordle/next", question, signal).then(
      (counted) => accept(counted.clues),
      whenRefused((error) => (complaint.textContent = error.message)),
    );
  }

  /** Doubtful colours stay on the board, to be pointed at. */
  function takeBack(error) {
    const added = unchecked;
    unchecked = null;
    if (error.kind !== "ClueError" || !added || added.clue !== clues.at(-1) || typed.value) return;
    [typed.value, colours] = [added.guess, added.colours];
    go({ clues: clues.slice(0, -1) }, { replace: true });
    complaint.textContent = error.message;
  }

  function choose(word) {
    draft(word);
    announce(`${word} is on the board. Colour its tiles, then press Add.`);
    board.scrollIntoView({ block: "nearest" });
    if (matchMedia("(hover: hover)").matches) typed.focus();
  }

  function showAdvice(reveal) {
    const { list, mode, safe } = options;
    const hidden = options.quiet && !reveal;
    const work = async (stop) => {
      const result = await post(
        "wordle/next",
        { clues, list, mode, safe, top: hidden ? 0 : 5 },
        stop,
      );
      unchecked = null;
      if (String(result.clues) !== String(clues)) go({ clues: result.clues }, { replace: true });
      const words = result.clues.map((clue) => clue.split(":")[0]).join(" ");
      const review = link("review", { words, list, mode });
      return adviceCards(result, { hidden, review, choose, reveal: () => showAdvice(true) });
    };
    const onRefusal = (error) => {
      [suspect] = error.corrections;
      drawBoard();
      takeBack(error);
      const mend = ({ index, clue }) =>
        go({ clues: clues.with(index, `${clue.guess}:${clue.feedback}`) });
      return doubtCard(error, hidden, mend);
    };
    load(advice, "Looking for the best guesses", signal, work, onRefusal);
  }

  return (state, newSignal) => {
    [clues, options, signal, suspect] = [
      split(state.clues),
      { ...restore(settings, state), ...restore(spoilers, state) },
      newSignal,
      null,
    ];
    complaint.textContent = "";
    drawBoard();
    showAdvice(false);
  };
}
