// Asking the API's routes, and following the stored data that their replies depend on.

import { request } from "../transport.js";
import { download, redraw, useEffect, useState } from "./dom.js";
import { recall, remember } from "./memory.js";
import { complain, offerUndo } from "./notices.js";

const MAX_UPLOAD = 20_000_000;
const BY_GET = /\/(letters|stats|count|export)$/;

/** @typedef {"answers" | "puzzles" | "games"} Kind Past Wordle answers, Bee puzzles or saved games. */
/** @typedef {{index: number, tiles: number[], clue: {guess: string, feedback: string}}} Correction */
/**
 * Where a question stands. `last` is the latest result, perhaps of an earlier question.
 * @template Result
 * @typedef {{result?: Result, last?: Result, error?: Refusal}} Reply
 */

export class Refusal extends Error {
  kind = "";
  status = 0;
  /** @type {Correction[]} */
  corrections = [];
  /** @type {string[]} The library's names for what it is about. */
  arguments = [];
  /** @type {number | null} */
  board = null;

  /** @param {{error: string} & Partial<Refusal>} problem */
  constructor({ error, ...details }) {
    super(error);
    Object.assign(this, details);
  }
}

/** @type {(path: string, options?: RequestInit) => Promise<any>} */
export async function send(path, options = {}) {
  const response = await request(path, options).catch(({ message }) => {
    throw new Refusal({ error: message, kind: "NetworkError" });
  });
  const broken = { error: "Lexact failed. Reload the page, and try again.", kind: "InternalError" };
  const reply = await response.json().catch(() => null);
  if (!response.ok || !reply) throw new Refusal(reply ?? broken);
  return reply;
}

/** Empty values are left out, and a list repeats its name. */
function query(/** @type {object} */ values) {
  const pairs = Object.entries(values).flatMap(([name, all]) => [all].flat().map((v) => [name, v]));
  return new URLSearchParams(pairs.filter(([, value]) => value));
}

/** @type {(path: string, question?: object, signal?: AbortSignal) => Promise<any>} */
export function ask(path, question = {}, signal) {
  if (BY_GET.test(path)) return send(`${path}?${query(question)}`, { signal });
  const headers = { "Content-Type": "application/json" };
  return send(path, { method: "POST", headers, body: JSON.stringify(question), signal });
}

/** @type {(path: string, options: object, file?: File | null) => Promise<any>} The file is the body. */
export async function upload(path, options, file) {
  if (file && file.size > MAX_UPLOAD)
    throw new Refusal({ error: `${file.name} is over the limit of 20 MB. Choose a smaller file.` });
  const body = await file?.arrayBuffer().catch(() => {
    throw new Refusal({ error: `${file.name} has moved or changed. Choose it again.` });
  });
  const headers = { "Content-Type": "application/octet-stream" };
  return send(`${path}?${query({ ...options, name: file?.name })}`, {
    method: "POST",
    headers,
    body,
  });
}

/** @type {(kind: Kind) => unknown} It differs after each change that any tab makes to that data. */
export const revision = (kind) => recall(`revision ${kind}`);

/** @type {(kind: Kind, asking: Promise<any>) => Promise<any>} Tell every tab, once it is done. */
export const changing = (kind, asking) =>
  asking.finally(() => remember(`revision ${kind}`, Math.random()));

/** @typedef {{name: string, id: string}} Change */

/** @type {(kind: Kind, change: Change) => Promise<unknown>} Take back that change, or nothing. */
export const undoChange = (kind, { name, id }) =>
  changing(kind, ask("stored/undo", { kind, id })).then(() => offerUndo(`Took back ${name}.`));

/** @type {(kind: Kind, news: string, path: string, question: object) => Promise<void>} */
export const changeWithUndo = (kind, news, path, question) =>
  changing(kind, ask(path, question)).then(
    ({ change }) => offerUndo(news, () => undoChange(kind, change).catch(complain)),
    complain,
  );

/** @type {(path: string, question: object) => Promise<void>} Offer the file that a route gives. */
export const save = (path, question) =>
  ask(path, question).then(({ name, text }) => download(name, text), complain);

let attempts = 0;
export const tryAgain = () => (attempts++, redraw());

/**
 * The reply to a question, unless that is null. It is asked again when any tab changes the data
 * that it `reads`.
 * @type {(path: string, question: object | null, reads?: Kind) => Reply<any>}
 */
export function useReply(path, question, reads) {
  const key = question && JSON.stringify([path, question, reads && revision(reads), attempts]);
  const [known, setKnown] = useState(/** @type {Reply<any> & {key?: string}} */ ({}));
  useEffect(() => {
    if (!key) return;
    const asking = new AbortController();
    const show = (/** @type {Reply<any>} */ reply) =>
      asking.signal.aborted || setKnown(({ last }) => ({ key, last, ...reply }));
    ask(path, question, asking.signal).then(
      (result) => show({ result, last: result }),
      (error) => show({ error }),
    );
    return () => asking.abort();
  }, [key]);
  return known.key === key ? known : { last: key ? known.last : undefined };
}
