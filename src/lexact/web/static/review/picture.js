// A screenshot, by the photo picker, a paste or a drop. A canvas decodes it, and Python reads it.

import { address, go, link, visit } from "../core/address.js";
import { upload } from "../core/api.js";
import { h } from "../core/dom.js";
import { tab } from "../core/memory.js";
import { dismiss, notify } from "../core/notices.js";
import { split } from "../core/text.js";
import { button, field, filePicker, form, input, submit } from "../ui/controls.js";
import { chosenGame } from "../ui/game.js";
import { guessOf, isWin, LENGTH, partsOf, row, ROWS, tiles } from "../ui/tiles.js";
import { card, hint } from "../ui/widgets.js";

/** @typedef {import("../core/dom.js").View} View */
/** @typedef {{guess: string, feedback: string}} Clue */
/** @typedef {{clue: Clue, doubt: string | null, choices: Clue[]}} Row */

// As in wordle/_boards/picture.py.
const [MAX_BYTES, MAX_PIXELS, READ_PIXELS] = [25e6, 50e6, 2e6];

const text = (/** @type {Clue} */ { guess, feedback }) => `${guess}:${feedback}`;

async function decoded(/** @type {File} */ file) {
  const large =
    "The picture is past the limit of 25 MB and 50 million pixels: crop it to the board.";
  if (file.size > MAX_BYTES) throw new Error(large);
  const image = await createImageBitmap(file).catch(() => {
    throw new Error("That file is damaged, or is no picture: take a new screenshot.");
  });
  try {
    if (image.width * image.height > MAX_PIXELS) throw new Error(large);
    const scale = Math.min(1, Math.sqrt(READ_PIXELS / (image.width * image.height)));
    const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, width, height);
    return pen.getImageData(0, 0, width, height);
  } finally {
    image.close();
  }
}

/** The options that a board takes along from this page. */
const options = () => ({ list: address().state.list, mode: address().state.mode });

/** A game that is over goes to its review, and any other to advice. */
function proceed(/** @type {string[]} */ clues) {
  const [words, won] = [clues.map(guessOf), isWin(clues.at(-1))];
  const outcome = won ? { answer: words.at(-1) } : { lost: true };
  const over = { words: words.join(" "), colours: clues.flatMap(partsOf), ...outcome };
  tab.remember("picture", `${clues}`);
  tab.remember("row of helper", null);
  if (won || clues.length >= ROWS) visit(link("review", { ...over, ...options() }));
  else visit(link("helper", { clues, ...options() }));
}

async function read(/** @type {File} */ file) {
  notify("picture", "Reading the picture…", {});
  try {
    const { width, height, data } = await decoded(file);
    const question = { width, height, list: chosenGame().list };
    /** @type {{rows: Row[]}} */
    const { rows } = await upload("wordle/picture", question, new File([data], ""));
    const clues = rows.map(({ clue }) => text(clue));
    dismiss("picture");
    tab.remember("doubts", rows);
    if (rows.some(({ doubt }) => doubt)) visit(link("review", { check: clues, ...options() }));
    else proceed(clues);
  } catch (error) {
    notify("picture", /** @type {Error} */ (error).message);
  }
}

export const picturePicker = () => filePicker("Read a screenshot", read, { accept: "image/*" });

/** While a page shows the clues that were read, it says so and offers to mend them. */
export const readFromPicture = (/** @type {string[]} */ clues) =>
  tab.recall("picture") === `${clues}` &&
  h(
    "p.hint.read",
    "Read from your screenshot. ",
    h("a", { href: link("review", { check: clues, ...options() }) }, "Mend a misread row"),
  );

/** @type {(clue: string, index: number, clues: string[]) => View} */
function checkedRow(clue, index, clues) {
  const [word, [colours]] = [guessOf(clue), partsOf(clue)];
  const set = (/** @type {string} */ mended) => go({ check: clues.with(index, mended) }, true);
  const type = (/** @type {string} */ typed) =>
    set(`${typed.toLowerCase().replace(/[^a-z?]/g, "")}:${colours}`);
  /** @type {Partial<Row>} */
  const { doubt, choices = [] } = tab.recall("doubts")?.[index] ?? {};
  const choice = (/** @type {Clue} */ one) =>
    button(tiles(one.guess, one.feedback, "tiny"), () => set(text(one)), "", {
      "aria-pressed": text(one) === clue,
    });
  const about = { required: true, pattern: `[a-z]{${LENGTH}}`, title: `${LENGTH} letters` };
  return h(
    "li.turn",
    doubt && h("p.doubt", choices.length ? `Which is row ${index + 1}?` : doubt),
    choices.length > 0 && h("div.row", choices.map(choice)),
    h(
      "div.checked",
      row(clue, { name: `row ${index + 1}`, onTap: (mended) => set(`${word}:${mended}`) }),
      field(`Row ${index + 1}`, input({ value: word, set: type }, about)),
    ),
  );
}

/** What was read, with the rows that it is unsure of, to be mended before anything is made of it. */
export function checkCard() {
  const clues = split(address().state.check);
  const rows = h("ol.turns", clues.map(checkedRow));
  return card(
    "Is this your game?",
    hint("Type over a wrong word, and tap a tile to change its colour."),
    form(() => proceed(clues), rows, submit("Go on")),
  );
}

/** @type {(event: Event, given?: DataTransfer | null) => void} */
function take(event, given) {
  const [file] = given?.files ?? [];
  if (!["helper", "review"].includes(address().page) || !given?.types.includes("Files")) return;
  event.preventDefault();
  if (file && event.type !== "dragover") read(file);
}
addEventListener("paste", (event) => take(event, event.clipboardData));
addEventListener("dragover", (event) => take(event, event.dataTransfer));
addEventListener("drop", (event) => take(event, event.dataTransfer));
