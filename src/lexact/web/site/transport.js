// How the API is reached on the static site. It takes the place of static/transport.js.

import { day } from "../static/core/text.js";
import { build, VERSION } from "./build.js";
import { definitionsFor } from "./definitions.js";
import { warmUp, withEngine } from "./engines.js";
import * as folder from "./folder.js";
import * as jobs from "./jobs.js";
import { crashed } from "./replies.js";

export { keeping } from "./keeping.js";

/** @type {(path: string, options: RequestInit) => Promise<Response>} */
export async function request(address, { body, signal }) {
  const [path] = address.split("?");
  const [first, ...rest] = path.split("/");
  if (first === "jobs") return respond(await jobs.control(...rest));
  const { routes, ahead, days } = await build();
  const known = (days?.includes(day()) ?? true) && (await answeredAhead(ahead, path, body));
  if (known) return fetch(new URL(known.file, VERSION), { signal });
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  const definitions = await definitionsFor(path, body);
  const call = { module: routes[path].module, address, body: bytes, definitions };
  if (routes[path].job) return respond(await jobs.start(call));
  const ask = (/** @type {import("./engine.js").Engine} */ engine) =>
    engine.ask(call, () => {}).catch(crashed);
  return respond(await withEngine("call", signal, ask));
}

/** @param {import("./engine.js").Reply} reply */
const respond = ({ status, text }) => new Response(text, { status });

/**
 * @param {import("./build.js").Ahead[]} answers
 * @param {string} path
 * @param {RequestInit["body"]} body
 */
async function answeredAhead(answers, path, body) {
  if (typeof body !== "string") return undefined;
  const known = answers.find(
    (answer) =>
      answer.path === path &&
      JSON.stringify({ ...answer.defaults, ...JSON.parse(body) }) ===
        JSON.stringify(answer.question),
  );
  const { files } = known ? await folder.read() : { files: {} };
  return known?.unless.some((name) => name in files) ? undefined : known;
}

warmUp();
