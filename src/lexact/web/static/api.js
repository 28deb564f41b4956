// The API's routes.

import { FAILURES, request } from "./transport.js";

const MAX_UPLOAD = 20_000_000;

export class Refusal extends Error {
  constructor({ error, ...details }) {
    super(error);
    Object.assign(this, { conflict: [], corrections: [] }, details);
  }
}

async function send(path, options) {
  let response, reply;
  try {
    response = await request(path, options);
    reply = await response.json();
  } catch {
    options.signal?.throwIfAborted();
    const error = response?.ok === false ? FAILURES.broken : FAILURES.silent;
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
