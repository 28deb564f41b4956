// The workers. There is one, and another only while jobs keep the others busy.

import { redraw } from "../static/core/dom.js";
import { dismiss, engine as status, notify } from "../static/core/notices.js";
import { Engine } from "./engine.js";
import { keepForOffline } from "./offline.js";

const PATIENCE_MS = 700;
const KEPT_HEAP = 200_000_000;

/** @type {Engine[]} */
let engines = [];
const changes = new EventTarget();

/** The page's own progress covers any later load. */
let loadedOnce = false;

/** @param {number | null} share */
function showLoading(share) {
  status.loaded = loadedOnce ? null : share;
  redraw();
}

function add() {
  const engine = new Engine(showLoading);
  engines.push(engine);
  showLoading(0);
  engine.ready.then(loaded, ({ message }) => {
    showLoading(null);
    notify("engine", message, { Reload: () => location.reload() });
  });
  return engine;
}

function loaded() {
  if (!loadedOnce) keepForOffline();
  loadedOnce = true;
  showLoading(null);
  dismiss("engine");
}

/** Start loading, unless an engine is there. */
export function warmUp() {
  if (engines.every((engine) => engine.stopped)) add();
}

/**
 * Short calls take turns. Nothing waits long behind a job.
 * @param {"call" | "job"} task
 * @param {AbortSignal | null} [signal]
 */
async function take(task, signal) {
  const impatient = performance.now() + PATIENCE_MS;
  for (;;) {
    signal?.throwIfAborted();
    engines = engines.filter((engine) => !engine.stopped);
    const onlyJobs = engines.every((engine) => engine.task === "job");
    const another = onlyJobs && (engines.length === 0 || performance.now() >= impatient);
    const engine = another ? add() : engines.find((engine) => engine.task === "nothing");
    if (engine) return Object.assign(engine, { task });
    await new Promise((resolve) => {
      changes.addEventListener("change", resolve, { once: true });
      setTimeout(resolve, PATIENCE_MS);
    });
  }
}

/** @param {Engine} engine */
function release(engine) {
  const spare = engines.some((other) => other.task === "nothing" && !other.stopped);
  engine.task = "nothing";
  if (spare || engine.heap > KEPT_HEAP) {
    engine.stop();
    warmUp();
  }
  changes.dispatchEvent(new Event("change"));
}

/**
 * Lend an engine for a task.
 * @template Result
 * @param {"call" | "job"} task
 * @param {AbortSignal | null | undefined} signal
 * @param {(engine: Engine) => Promise<Result>} use
 */
export async function withEngine(task, signal, use) {
  const engine = await take(task, signal);
  try {
    await engine.ready;
    signal?.throwIfAborted();
    return await use(engine);
  } finally {
    release(engine);
  }
}
