// Long work. A job goes on when its page is left, and a notice then leads back to it.
// A tab has one job for each route: starting another cancels the first.

import { get, post, Refusal, upload } from "./api.js";
import { h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { action, dismiss, notify } from "./notices.js";

const POLL_MS = 120;
const OTHERS_POLL_MS = 700;
const KEPT_RESULTS = 8;

/**
 * @typedef {object} Job
 * @property {string} id
 * @property {"running" | "done" | "cancelled" | "failed"} state
 * @property {number} seconds
 * @property {any} progress
 * @property {any} problem
 * @property {any} result
 */

/** @typedef {(job: Job) => void} OnProgress */

/**
 * By route, the jobs whose end this tab has not yet shown. `key` tells questions apart.
 * @typedef {{id: string, key: string, title: string, address: string, ended?: boolean}} Started
 * @type {Record<string, Started>}
 */
const started = recall("jobs") ?? {};

/** @type {Map<string, AbortSignal>} */
const watchers = new Map();

/** @type {Set<string>} */
const stopped = new Set();

/** @type {Map<string, unknown>} */
const results = new Map();

const save = () => remember("jobs", started, { tabOnly: true });
const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} id */
function forget(id) {
  for (const path in started) if (started[path].id === id) delete started[path];
  dismiss(id);
  save();
}

/**
 * Resolves to null if the job is no longer kept.
 * @type {(id: string, signal?: AbortSignal) => Promise<Job | null>}
 */
export const find = (id, signal) =>
  get(`jobs/${encodeURIComponent(id)}`, signal).catch((error) => {
    if (error.status !== 404) throw error;
    forget(id);
    return null;
  });

/**
 * A job that keeps its best result still ends as done.
 * @param {string} id
 */
export async function cancel(id) {
  stopped.add(id);
  await post(`jobs/${encodeURIComponent(id)}/cancel`).catch(() => {});
}

/** @type {Promise<unknown>} */
let starting = Promise.resolve();

/**
 * Start a job with `send`. One starts at a time, so that quick clicks never fill the engine.
 * @param {string} path
 * @param {() => Promise<Job>} send
 * @param {AbortSignal} signal
 * @returns {Promise<Job>}
 */
export function start(path, send, signal, key = "") {
  const mine = starting.then(async () => {
    signal.throwIfAborted();
    const old = started[path];
    if (old) forget(old.id);
    if (old && !old.ended) await cancel(old.id);
    const job = await send();
    if (signal.aborted) await cancel(job.id); // nobody has seen it
    signal.throwIfAborted();
    const title = document.querySelector("h1")?.textContent ?? "";
    started[path] = { id: job.id, key, title, address: location.hash };
    return job;
  });
  starting = mine.catch(() => {});
  return mine;
}

/**
 * Resolves to a job's result. Aborting only stops watching it.
 * @param {Job} job
 * @param {AbortSignal} signal
 * @param {OnProgress} onProgress
 */
export async function follow(job, signal, onProgress) {
  watchers.set(job.id, signal);
  dismiss(job.id);
  for (const own of Object.values(started)) if (own.id === job.id) own.address = location.hash;
  save();
  for (; job.state === "running"; job = await get(`jobs/${job.id}`, signal)) {
    signal.throwIfAborted();
    onProgress(job);
    await pause(POLL_MS);
  }
  signal.throwIfAborted();
  forget(job.id);
  if (job.state === "done") return job.result;
  throw new Refusal(job.problem ?? { error: "It was cancelled.", kind: "CancelledError" });
}

/**
 * A recent result for this key, or that of the job that is already on it, or of a new one.
 * @param {string} path
 * @param {string} key
 * @param {() => Promise<Job>} send
 * @param {AbortSignal} signal
 * @param {OnProgress} onProgress
 */
async function run(path, key, send, signal, onProgress) {
  if (results.has(key)) return results.get(key);
  const known = started[path]?.key === key ? await find(started[path].id, signal) : null;
  const job = known ?? (await start(path, send, signal, key));
  const result = await follow(job, signal, onProgress);
  if (!stopped.has(job.id)) results.set(key, result);
  if (results.size > KEPT_RESULTS) results.delete([...results.keys()][0]);
  return result;
}

/**
 * The result of a job whose question is JSON.
 * @type {(path: string, question: object, signal: AbortSignal, show: OnProgress) => Promise<any>}
 */
export const ask = (path, question, signal, show) =>
  run(path, JSON.stringify([path, question]), () => post(path, question), signal, show);

/**
 * The result of a job that takes an upload.
 * @param {string} path
 * @param {object} options
 * @param {File | undefined} file
 * @param {AbortSignal} signal
 * @param {OnProgress} show
 * @returns {Promise<any>}
 */
export function askWithFile(path, options, file, signal, show) {
  const key = JSON.stringify([path, options, file?.name, file?.size, file?.lastModified]);
  return run(path, key, () => upload(path, options, file), signal, show);
}

/** Where this tab's job on a route is shown, until it has been seen to end. */
export const addressOfJob = (/** @type {string} */ path) => started[path]?.address;

/** For when the stored data has changed. */
export const forgetResults = () => results.clear();

/** @param {Started} own */
async function showOther(own) {
  const job = await find(own.id);
  if (!job || isWatched(own) || !Object.values(started).includes(own)) return;
  if (job.state === "cancelled") return forget(own.id);
  own.ended = job.state !== "running";
  const news = own.ended ? "has finished" : `is working, ${Math.floor(job.seconds)} s`;
  const stop = async () => {
    await cancel(own.id);
    await showOther(own).catch(() => {});
  };
  notify(
    own.id,
    h("p", h("strong", own.title), ` ${news}`),
    h(
      "div",
      h("a.button.quiet", { href: own.address, "data-key": "show" }, "Show"),
      own.ended ? action("Dismiss", () => forget(own.id)) : action("Cancel", stop),
    ),
  );
}

const isWatched = (/** @type {Started} */ { id }) => watchers.get(id)?.aborted === false;

/** Keep a notice up for each job that no page is showing. */
export async function showOtherJobs() {
  for (;;) {
    for (const own of Object.values(started))
      if (!own.ended && !isWatched(own)) await showOther(own).catch(() => forget(own.id));
    await pause(OTHERS_POLL_MS);
  }
}
