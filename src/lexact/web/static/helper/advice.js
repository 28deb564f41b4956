// What Solve says: the best guess, the other guesses, the words left, or what is wrong.

import { link } from "../core/address.js";
import { useReply } from "../core/api.js";
import { component, h } from "../core/dom.js";
import { capitals, count, guesses, number, percent } from "../core/text.js";
import { button, disclosure, linkButton, pressable } from "../ui/controls.js";
import { grade, pastAnswers } from "../ui/game.js";
import { colourName, guessOf, meaning, tiles, word } from "../ui/tiles.js";
import {
  announce,
  awaited,
  badge,
  card,
  growing,
  heading,
  hint,
  problem,
  table,
} from "../ui/widgets.js";
import { choose, recolour, restart, reveal } from "./actions.js";
import { question } from "./state.js";

/** @typedef {import("./state.js").Game} Game */
/** @typedef {import("./state.js").Advice} Advice */
/** @typedef {import("./state.js").Guess} Guess */
/** @typedef {import("../core/dom.js").View} View */
/** @typedef {import("../core/api.js").Refusal} Refusal */

const SHOWN = 4;

/** @param {Refusal} error Without its offer of other colours. */
const cause = ({ kind, message }) => ({ kind, message: message.split(" Did you mean")[0] });

/** @type {(advice: Advice, text: string, face?: View, kind?: string) => View} Puts it on the board. */
function pick(advice, text, face = word(text), kind = "bare") {
  const only = (advice.boards ?? [advice]).map((own) => own.left === 1 && own.candidates[0]?.word);
  const sure = [...only.keys()].filter((board) => only[board] === text);
  return pressable(kind, kind === "bare" ? `Play ${text}` : null, () => choose(text, sure), face);
}

/** @type {(guess: Guess, advice: Advice) => string} What a guess does. */
function purpose({ chance, largest, expected }, { boards, clues, left }) {
  if (!clues.length)
    return `Games that start with it take ${number(expected, 2)} guesses on average.`;
  if (boards && chance === 1) return "It is sure to solve a board.";
  const solves = chance ? `It solves a board ${percent(chance, 0)} of the time. ` : "";
  if (boards) return `${solves}Expect ${number(expected, 1)} more guesses in all.`;
  if (chance === 1) return "It is the only word left.";
  const rest =
    largest === 1
      ? `tells all ${left} words apart`
      : `leaves at most ${number(largest)} of the ${number(left)} words`;
  if (!chance) return `It cannot be the answer, but it ${rest}.`;
  return `It is the answer ${percent(chance, 0)} of the time, and it ${rest}.`;
}

/** @type {(guess: Guess, advice: Advice) => string} How a guess stands against the first suggestion. */
function worth(guess, { within }) {
  if (within) return `It wins within ${within} ${percent(guess.win_rate)} of the time.`;
  const risk = guess.risk >= 0.001 ? `, and loses ${percent(guess.risk)} of games` : "";
  return `It needs ${number(guess.expected, 2)} guesses from here on average${risk}.`;
}

/** @type {(guess: Guess, now: Game) => View} */
function outcomes(guess, { turns, most }) {
  const items = guess.outcomes.slice(0, SHOWN).map(({ feedback, left, probability, next }) => {
    const then = next && (turns + 1 < most ? [`${number(left)} left, then `, word(next)] : "Lost");
    const chance = hint(percent(probability, 0));
    return h("li", tiles(guess.word, feedback, "tiny"), chance, h("p", then ?? "Solved"));
  });
  return h("ul.outcomes", { "aria-label": `The likeliest outcomes of ${guess.word}` }, items);
}

const afterwards = component((/** @type {Game} */ now, /** @type {string} */ text) => {
  const reply = useReply(...question(now, { top: 0, tried: [text], explain: true }), "answers");
  return awaited(reply, "Following each outcome", ({ tried }) => outcomes(tried[0], now));
});

/** The word in the box, before it is played. It blames no tile, since the game has not taken it. */
export const rating = component((/** @type {Game} */ now) => {
  const explain = !now.quiet && now.turns > 0;
  const reply = useReply(...question(now, { top: 0, tried: [now.word], explain }), "answers");
  const view = (/** @type {Advice} */ advice) => {
    const [guess] = advice.tried;
    const why = !now.quiet && (guess.reason ?? (now.turns > 0 && purpose(guess, advice)));
    const said = h("p", { role: "status" }, why, " ", worth(guess, advice));
    const mark = guess.grade && grade(guess.grade);
    const after = guess.outcomes?.length > 1 && outcomes(guess, now);
    return h(
      "section.card.tried",
      heading(["Your guess: ", meaning(guess.word)], mark),
      said,
      after,
    );
  };
  const refused = (/** @type {Refusal} */ error) =>
    error.kind === "ClueError" && problem(cause(error), `${capitals(now.word)} cannot be played`);
  return awaited(reply, "Weighing it", view, refused);
});

/** @type {(advice: Advice) => View} */
function ranking(advice) {
  const { within, suggestions, boards } = advice;
  const rows = suggestions.map((guess) => [
    pick(advice, guess.word),
    (guess.proven ? "" : "~") + number(guess.expected, 3),
    percent(guess.chance, 0),
    percent(within ? guess.win_rate : guess.risk),
  ]);
  const [now, last] = [boards ? "Solves" : "Wins now", within ? `In ${within}` : "Loses"];
  const penalty = `A lost game counts as ${advice.loss_penalty} more.`;
  const order = within ? `A win within ${within} comes first.` : penalty;
  const key = `Guesses to go is an average, this guess included. ${order} A ~ is not proven.`;
  return [
    table("Best guesses", ["Guess", "Guesses to go", now, last], rows, "suggestions"),
    hint(key),
  ];
}

/** @type {(now: Game, advice: Advice) => View} */
function bestCard(now, advice) {
  const [[best], { best_common: familiar, common }] = [advice.suggestions, advice];
  const rival = familiar && familiar.word !== best.word && pick(advice, familiar.word);
  const others = ["Other good guesses", best.proven && badge("✓ proven", "good")];
  const goesOn = advice.left > 1 && now.turns > 0;
  return h(
    "section.card.best",
    announce(`Best guess: ${best.word}.`),
    h(
      "div.row.spread",
      h("div", h("h2", "Best guess"), common && best.common && hint("of familiar words")),
      pick(advice, best.word, tiles(best.word, "", "lead")),
    ),
    h("p", purpose(best, advice), " ", meaning(best.word, "Meaning")),
    advice.safe && h("p", best.risk === 0 ? "It is sure to win." : "No sure win was found."),
    common && !best.common && h("p", "It is a rare word, but no familiar one comes close."),
    rival && h("p", "The best familiar guess is ", rival, ". ", worth(familiar, advice)),
    advice.better_left_out && hint("A better word was left out, since it gives offence."),
    h(
      "div.steps",
      disclosure(others, () => ranking(advice)),
      goesOn && disclosure("What to play after it", () => afterwards(now, best.word)),
    ),
  );
}

/** @type {(advice: Advice, board: import("./state.js").Board) => View} */
function wordsLeft(advice, { candidates }) {
  const chip = (/** @type {import("./state.js").Candidate} */ { word: text, probability }) => {
    const style = { "--share": probability / candidates[0].probability };
    const face = [word(text), h("span.hint", percent(probability, 0))];
    return h("li", { style }, pick(advice, text, face, "chance"));
  };
  return growing(candidates.length, 12, (shown) =>
    h("ul.chances", candidates.slice(0, shown).map(chip)),
  );
}

/** @type {(advice: Advice) => View} */
function wordsCard(advice) {
  const { boards, left, likely, history, others } = advice;
  const each = boards?.map(
    (own, i) =>
      !own.solved && [
        disclosure(`Board ${i + 1}: ${count(own.left, "word")}`, () => wordsLeft(advice, own)),
        own.off_list && h("p.complaint", "Only unusual words fit it. Check its colours."),
      ],
  );
  if (each) return card("Words left", h("div.steps", each));
  return card(
    "",
    heading(`${count(left, "word")} left`, likely < left && badge(`${number(likely)} likely`)),
    wordsLeft(advice, advice),
    history > 0 && hint(`The answers of ${count(history, "past day")} count as less likely.`),
    others > 0 && hint(`${count(others, "other word fits", "other words fit")} in today's game.`),
  );
}

/** @type {(now: Game, advice: Advice) => View} */
function endCard({ won, turns, most, several, clues, list, mode, quiet }, { left, candidates }) {
  const words = clues.slice(0, turns).map(guessOf);
  const answer = won ? words.at(-1) : left === 1 && !quiet && candidates[0].word;
  const href = link("review", { words: words.join(" "), answer, lost: !won, list, mode });
  const title = won ? `Solved in ${guesses(turns)}` : "Lost";
  const review = !several && linkButton("Review this game", href, "primary");
  const next = h("div.row", review, button("Start another", restart));
  return card(title, announce(title), !won && hint(`The game allows ${most} guesses.`), next);
}

/** @param {Refusal} error Clues that cannot be right, with the colours that would mend them. */
function doubt(error) {
  const offers = error.corrections.slice(0, SHOWN).map(({ index, tiles: places, clue }) => {
    const { guess, feedback } = clue;
    const steps = places.map(
      (at) => `the ${capitals(guess[at])} in place ${at + 1} ${colourName(feedback[at])}`,
    );
    const mend = () => recolour(error.board ?? 0, index, feedback, false);
    const face = [tiles(guess, feedback, "small"), `Make ${steps.join(" and ")}`];
    return pressable("offer", null, mend, face);
  });
  const [first] = error.corrections;
  if (!first)
    return /Clue|Contradiction|NoWord/.test(error.kind) && problem(error, "Check the board");
  const title = `A tile of ${capitals(first.clue.guess)} is probably wrong`;
  return problem(cause(error), title, h("div.offers", offers));
}

/** @type {(now: Game, reply: import("../core/api.js").Reply<Advice>) => View} */
export function adviceCards(now, reply) {
  const view = (/** @type {Advice} */ advice) => {
    if (now.over) return reply.result && endCard(now, advice);
    const show = button("Show them for this turn", reveal);
    const note = hint("No spoilers: the words and the best guesses stay hidden.");
    if (now.hidden) return card(now.turns ? `${count(advice.left, "word")} left` : "", note, show);
    if (advice.suggestions.length === 0) return null; // the last reply only counted
    return [bestCard(now, advice), advice.clues[0] && wordsCard(advice), pastAnswers(advice)];
  };
  return awaited(reply, "Looking for the best guess", view, doubt);
}
