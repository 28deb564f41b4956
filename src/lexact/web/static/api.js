// The server's routes, and its jobs.

const MAX_UPLOAD = 20_000_000;
const POLL_MS = 120;
const KEPT_RESULTS = 8;

export class Refusal extends Error {
  constructor({ error, ...details }) {
    super(error);
    Object.assign(this, { conflict: [], corrections: [] }, details);
  }
}

async function send(path, options) {
  let response, reply;
  try {
    response = await fetch(`/api/${path}`, options);
    reply = await response.json();
  } catch {
    options.signal?.throwIfAborted();
    const error =
      response?.ok === false
        ? "The server failed. Its terminal says why."
        : "The server does not answer. Start it again with: lexact serve";
    throw new Refusal({ error, kind: "NetworkError" });
  }
  options.signal?.throwIfAborted();
  if (!response.ok) throw new Refusal(reply);
  return reply;
}

export const get = (path, signal) => send(path, { signal });

export function post(path, question, signal) {
  const headers = { "Content-Type": "application/json" };
  return send(path, { method: "POST", headers, body: JSON.stringify(question), signal });
}

/** The options go in the query, and the file, if there is one, is the body. */
export async function upload(path, options, file) {
  if (file?.size > MAX_UPLOAD) {
    const error = `${file.name} holds more than the limit of 20 MB. Use the command line.`;
    throw new Refusal({ error, kind: "LimitError" });
  }
  const body = await file?.arrayBuffer().catch(() => {
    throw new Refusal({ error: `${file.name} has moved or changed. Choose it again.` });
  });
  const pairs = Object.entries({ ...options, name: file?.name }).flatMap(([name, value]) =>
    [value]
      .flat()
      .filter(Boolean)
      .map((item) => [name, item]),
  );
  const headers = { "Content-Type": "application/octet-stream" };
  return send(`${path}?${new URLSearchParams(pairs)}`, { method: "POST", headers, body });
}

export const cancel = (id) =>
  send(`jobs/${encodeURIComponent(id)}/cancel`, { method: "POST", keepalive: true }).catch(
    () => {},
  );

/** Resolves to a job's result. Aborting only stops watching it. */
export async function follow(job, signal, onProgress) {
  for (; job.state === "running"; job = await get(`jobs/${job.id}`, signal)) {
    signal.throwIfAborted();
    onProgress(job);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  signal.throwIfAborted();
  if (job.state === "done") return job.result;
  throw new Refusal(job.problem ?? { error: "It was cancelled.", kind: "CancelledError" });
}

const results = new Map();
let previous = Promise.resolve();

/** Start a job and follow it; aborting cancels it. Recent results are reused by `key`. */
export async function run(key, start, signal, onProgress) {
  if (results.has(key)) return results.get(key);
  const mine = previous.then(async () => {
    signal.throwIfAborted();
    const job = await start();
    const stop = () => cancel(job.id);
    signal.addEventListener("abort", stop); // at once, in case the page is closing
    try {
      return await follow(job, signal, onProgress);
    } finally {
      signal.removeEventListener("abort", stop);
      if (signal.aborted) await stop();
    }
  });
  previous = mine.catch(() => {}); // one at a time, so that quick clicks never fill the server
  const result = await mine;
  if (key) results.set(key, result);
  if (results.size > KEPT_RESULTS) results.delete(results.keys().next().value);
  return result;
}

export const ask = (path, question, signal, onProgress) =>
  run(JSON.stringify([path, question]), () => post(path, question), signal, onProgress);
