// The routes under jobs/, as the server has them. A job holds an engine until it ends.

import { pause } from "../static/core/dom.js";
import { tab } from "../static/core/memory.js";
import { withEngine } from "./engines.js";
import { crashed, refusal } from "./replies.js";

const MAX_RUNNING = 2;
const KEPT_JOBS = 8;
const KEPT_THROUGH_A_RELOAD = 1_500_000;
const CHECK_MS = 1000;
const GRACE_MS = 10_000;

/** @typedef {import("../static/core/jobs.js").Job} Status */

class Job {
  id = crypto.getRandomValues(new Uint32Array(2)).join("");
  /** @type {Omit<Status, "id" | "seconds"> & {seconds?: number}} */
  #known = { state: "running", progress: null, problem: null, result: null };
  #started = performance.now();
  #token = URL.createObjectURL(new Blob(["."], { type: "text/plain" }));
  #cancelled = false;
  #engine;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./engine.js").Call} call
   * @param {() => void} onProgress
   */
  constructor(engine, call, onProgress) {
    this.#engine = engine;
    this.ended = engine
      .ask({ ...call, token: this.#token }, (progress) => {
        this.#known.progress = progress;
        onProgress();
      })
      .catch((error) => (this.#cancelled ? refusal("", "CancelledError") : crashed(error)))
      .then((reply) => this.#end(reply));
  }

  /** @returns {Status} */
  get status() {
    return { id: this.id, seconds: (performance.now() - this.#started) / 1000, ...this.#known };
  }

  get running() {
    return this.#known.state === "running";
  }

  /** A task that does not stop when it is told to loses its engine. */
  cancel() {
    this.#cancelled = true;
    URL.revokeObjectURL(this.#token);
    setTimeout(() => this.running && this.#engine.stop(), GRACE_MS);
    return Promise.race([this.ended, pause(2 * CHECK_MS)]);
  }

  /** @param {import("./engine.js").Reply} reply */
  #end({ status, text }) {
    URL.revokeObjectURL(this.#token);
    const failure = this.#cancelled
      ? { state: "cancelled" }
      : { state: "failed", problem: JSON.parse(text) };
    const outcome = status === 200 ? { state: "done", result: JSON.parse(text) } : failure;
    Object.assign(this.#known, outcome, { seconds: this.status.seconds });
    if (status === 200 && text.length < KEPT_THROUGH_A_RELOAD)
      tab.remember("last job", this.status);
  }
}

/** @type {Job[]} */
let jobs = [];

const running = () => jobs.filter((job) => job.running);

/** @type {(value: object, status?: number) => import("./engine.js").Reply} */
const json = (value, status = 200) => ({ status, text: JSON.stringify(value) });

/**
 * Wait until the task has checked its input, so that bad input is refused here and now.
 * @param {import("./engine.js").Call} call
 */
export async function start(call) {
  if (running().length >= MAX_RUNNING) {
    const error = `The limit of ${MAX_RUNNING} running jobs is reached. Wait for one, or cancel it.`;
    return refusal(error, "BusyError", 429);
  }
  /** @type {Job} */
  const job = await new Promise((resolve, reject) =>
    withEngine("job", null, (engine) => {
      const begun = new Job(engine, call, () => resolve(begun));
      jobs = [...running(), ...jobs.filter((old) => !old.running).slice(-KEPT_JOBS), begun];
      Promise.race([begun.ended, pause(CHECK_MS)]).then(() => resolve(begun));
      return begun.ended;
    }).catch(reject),
  );
  const { problem } = job.status;
  return problem ? json(problem, problem.status) : json(job.status, 202);
}

/**
 * @param {string} [id]
 * @param {string} [verb]
 */
export async function control(id, verb) {
  if (!id) return json({ jobs: running().map((job) => job.status) });
  const job = jobs.find((job) => job.id === id);
  if (job?.running && verb === "cancel") await job.cancel();
  const status = job?.status ?? tab.recall("last job");
  if (status?.id === id) return json(status);
  return refusal("There is no such job: a reload ends them. Start it again.", "RequestError", 404);
}
