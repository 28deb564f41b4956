// The Bee's definitions. They are fetched when a question first needs them, and then kept offline.

import { build, SITE } from "./build.js";

/** @type {Promise<Uint8Array> | undefined} */
let loaded;

/** @type {(path: string, body: RequestInit["body"]) => Promise<Uint8Array> | undefined} */
export function definitionsFor(path, body) {
  const { define, reveal } =
    path.startsWith("bee/") && typeof body === "string" && JSON.parse(body);
  if (!define && reveal !== "clue") return undefined;
  return (loaded ??= load().catch(() => {
    loaded = undefined;
    throw new Error("The definitions did not arrive. Check your connection.");
  }));
}

/** On plain HTTP or without storage there is no cache, and they last as long as the tab. */
async function load() {
  const { file, size } = (await build()).definitions;
  const url = new URL(file, SITE).href;
  const cache = await globalThis.caches?.open(`lexact-definitions ${SITE}`).catch(() => undefined);
  const kept = await cache?.match(url);
  const bytes = await (kept ?? (await fetch(url))).arrayBuffer();
  if (bytes.byteLength !== size) throw new Error(`${file} did not arrive whole`);
  if (cache && !kept) {
    for (const older of await cache.keys()) await cache.delete(older);
    await cache.put(url, new Response(bytes)).catch(() => {});
  }
  return new Uint8Array(bytes);
}
