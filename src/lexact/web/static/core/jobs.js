// Long work. It goes on when its page is left, and a notice then leads back to it. A tab has one
// task for each route: starting another cancels the first.

import { visit } from "./address.js";
import { ask, Refusal, revision, send, upload } from "./api.js";
import { pause, redraw, useEffect, useState } from "./dom.js";
import { tab } from "./memory.js";
import { dismiss, notify } from "./notices.js";

const POLL_MS = 150;
const BRIEF_SECONDS = 2;

/**
 * A job, as the API describes it.
 * @typedef {object} Job
 * @property {string} id
 * @property {"running" | "done" | "cancelled" | "failed"} state
 * @property {number} seconds
 * @property {any} progress
 * @property {any} problem
 * @property {any} result
 */
/** @typedef {{file?: File | null, reads?: import("./api.js").Kind, onNews?: (job: Job) => void}} How */

/** One question, and the job that works on it. */
export class Task {
  /** @type {Job | undefined} */
  job;
  /** @type {any} */
  result;
  /** @type {Refusal | undefined} */
  error;
  stopping = false;
  /** @type {{title: string, address: string} | undefined} Its page, once that has been left. */
  left;

  /** @type {Promise<unknown>} */
  ended = Promise.resolve();

  constructor(/** @type {string} */ path, /** @type {string} */ key) {
    this.path = path;
    this.key = key;
  }

  /** @type {(begin: () => Promise<Job>, onNews: How["onNews"]) => Promise<void>} */
  async run(begin, onNews) {
    try {
      // A job of the server outlasts a reload.
      const [key, id] = tab.recall(`job ${this.path}`) ?? [];
      const kept = key === this.key && (await send(`jobs/${id}`).catch(() => null));
      /** @type {Job | null} */
      let job = kept || (this.stopping ? null : await begin());
      if (job) tab.remember(`job ${this.path}`, [this.key, job.id]);
      for (let told = false; job; job = await send(`jobs/${job.id}`)) {
        this.job = job;
        onNews?.(job);
        if (job.state !== "running") break;
        this.#show();
        if (this.stopping && !told) told = Boolean(await ask(`jobs/${job.id}/cancel`));
        else await pause(POLL_MS);
      }
      this.result = job?.result;
      if (!this.result) throw new Refusal(job?.problem ?? { error: "", kind: "CancelledError" });
    } catch (error) {
      this.error = /** @type {Refusal} */ (error);
      tab.remember(`job ${this.path}`, null);
    }
    this.#show();
  }

  /** A search that keeps its best result still ends with one. */
  cancel = () => ((this.stopping = true), this.#show());

  /** Drop it, so that its question is worked on afresh. */
  forget = () => (tasks.delete(this.path), tab.remember(`job ${this.path}`, null));

  #show() {
    const { path, left, job } = this;
    if (tasks.get(path) !== this || !left || !job || job.seconds < BRIEF_SECONDS) return redraw();
    const Show = () => visit(left.address);
    const state = this.stopping ? "is stopping…" : `is working, ${Math.floor(job.seconds)} s`;
    if (this.error?.kind === "CancelledError") dismiss(path);
    else if (this.result || this.error)
      notify(path, `${left.title} has finished`, { Show, Dismiss: () => dismiss(path) });
    else notify(path, `${left.title} ${state}`, { Show, Cancel: this.cancel });
  }
}

/** @type {Map<string, Task>} By route. */
const tasks = new Map();

/**
 * The reply to a question that takes a job, unless the question is null. With `file`, even a null
 * one, it is an upload.
 * @type {(path: string, question: object | null, how?: How) => import("./api.js").Reply<any> & {task?: Task}}
 */
export function useJob(path, question, { file, reads, onNews } = {}) {
  const stamp = [file?.name, file?.size, file?.lastModified, reads && revision(reads)];
  const key = question && JSON.stringify([question, stamp]);
  const task = tasks.get(path)?.key === key ? tasks.get(path) : undefined;
  const [shown] = useState({ last: undefined, title: "", address: "" });
  useEffect(() => {
    if (!key) return;
    Object.assign(shown, { title: document.title.split(" · ")[0], address: location.hash });
    const old = tasks.get(path);
    if (old?.key === key) return;
    const begun = new Task(path, key);
    const begin = () => (file === undefined ? ask(path, question) : upload(path, question, file));
    tasks.set(path, begun);
    begun.ended = Promise.resolve(old?.ended).then(() => begun.run(begin, onNews));
    old?.cancel();
    redraw();
  });
  useEffect(() => {
    if (!task) return;
    task.left = undefined;
    dismiss(path);
    return () => void (task.left = task.result || task.error ? undefined : { ...shown });
  }, [task]);
  shown.last = key ? (task?.result ?? shown.last) : undefined;
  return { task, result: task?.result, last: shown.last, error: task?.error };
}
