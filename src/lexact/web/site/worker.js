// The Web Worker that holds Python. It takes one message at a time, and ends each with `done` or
// `failed`.

import { UNREACHABLE, VERSION } from "./build.js";

const HOME = "/home/lexact";
const MAX_HEAP = 350_000_000;
const POLL_MS = 50;

/** @typedef {Record<string, Uint8Array>} Files */

/** @type {any} */
let pyodide;
/** @type {any} */
let answer;
let heap = 0;

/** The smallest module that has a SIMD instruction. */
const SIMD = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

/** @param {{boot: import("./build.js").Build, maxTouchPoints: number}} message */
async function boot({ boot: build, maxTouchPoints }) {
  if (answer) return {};
  if (typeof WebAssembly !== "object")
    throw "Lexact needs WebAssembly, which is off in this browser. In Lockdown Mode, allow this site.";
  if (!WebAssembly.validate(Uint8Array.from(atob(SIMD), (c) => c.charCodeAt(0))))
    throw "Lexact needs WebAssembly's SIMD, which this browser or device lacks.";
  Object.assign(navigator, { maxTouchPoints });
  const folder = new URL(build.pyodide, VERSION).href;
  const [files, { loadPyodide }] = await Promise.all([
    downloadAll(build.downloads),
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
  ]).catch(() => Promise.reject(UNREACHABLE));
  // Pyodide would wait for ever on a download that failed, and needs a type that hosts may lack.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => {
    const packed = files.get(`${url}.packed`)?.stream();
    return new Response(packed?.pipeThrough(new DecompressionStream("gzip")), { headers });
  };
  capHeap();
  const env = { LEXACT_HOME: HOME };
  pyodide = await loadPyodide({ indexURL: folder, lockFileContents: build.lock, env });
  pyodide.unpackArchive(await (await fetch(new URL("lexact.zip", VERSION))).arrayBuffer(), "zip");
  files.clear();
  answer = pyodide.pyimport("lexact.web._browser").answer;
  return {};
}

/** @param {Record<string, number>} sizes */
async function downloadAll(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const report = throttled(() => postMessage({ progress: loaded / total }));
  /** @type {(name: string) => Promise<[string, Blob]>} */
  const download = async (name) => {
    const url = new URL(name, VERSION).href;
    const reader = (await fetch(url)).body?.getReader();
    const chunks = [];
    for (let part; (part = await reader?.read())?.value; report()) {
      chunks.push(part.value);
      loaded += part.value.length;
    }
    const file = new Blob(chunks);
    if (file.size !== sizes[name]) throw new Error(`${name} did not arrive whole`);
    return [url, file];
  };
  const files = new Map(await Promise.all(Object.keys(sizes).map(download)));
  postMessage({ progress: 1 });
  return files;
}

/** A phone kills a tab that grows too large. Past the cap, Python raises MemoryError instead. */
function capHeap() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    heap = this.buffer.byteLength + pages * 65_536;
    if (heap > MAX_HEAP) throw new RangeError("Past the cap");
    return grow.call(this, pages);
  };
}

/**
 * A function that skips the calls that follow one too closely.
 * @template Result
 * @param {(value: string) => Result} act
 */
function throttled(act) {
  let next = 0;
  return (value = "") => {
    if (performance.now() < next) return undefined;
    const result = act(value);
    next = performance.now() + POLL_MS;
    return result;
  };
}

/**
 * A busy worker hears no message, and a static host gives it no shared memory. But it can see
 * whether a blob's URL still loads, and the page revokes that URL to say stop.
 * @param {string} token
 */
function isRevoked(token) {
  const request = new XMLHttpRequest();
  request.open("GET", token, false);
  try {
    request.send();
  } catch {
    return true;
  }
  return request.status !== 200;
}

/** @type {(folder?: string) => string[]} */
const stored = (folder = HOME) =>
  pyodide.FS.readdir(folder).flatMap((/** @type {string} */ name) => {
    const path = `${folder}/${name}`;
    if (name.startsWith(".") || name.endsWith(".lock")) return [];
    return pyodide.FS.isDir(pyodide.FS.stat(path).mode) ? stored(path) : [path];
  });

/** This changes whenever a stored file does. */
const fingerprint = () =>
  JSON.stringify(
    stored().map((path) => {
      const { ino, size, mtime } = pyodide.FS.stat(path);
      return [path, ino, size, mtime];
    }),
  );

/** @param {Files} files */
function replaceFolder(files) {
  pyodide.FS.mkdirTree(HOME);
  for (const path of stored()) pyodide.FS.unlink(path);
  for (const [name, content] of Object.entries(files)) {
    pyodide.FS.mkdirTree(`${HOME}/${name}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`${HOME}/${name}`, content);
  }
}

const readFolder = () =>
  Object.fromEntries(
    stored().map((path) => [path.slice(HOME.length + 1), pyodide.FS.readFile(path)]),
  );

/** @param {import("./engine.js").Call & {files?: Files}} call */
function reply({ module, address, body, token, files, definitions }) {
  if (definitions) pyodide.FS.writeFile("lexact/data/bee/definitions.tsv.gz", definitions);
  if (files) replaceFolder(files);
  const before = fingerprint();
  const report = throttled((progress) => postMessage({ progress: JSON.parse(progress) }));
  const poll = throttled(() => token !== undefined && isRevoked(token));
  let stopping = false;
  const pair = answer(module, address, body, report, () => (stopping ||= poll() ?? false));
  const [status, text] = pair.toJs();
  pair.destroy();
  const changed = fingerprint() === before ? undefined : readFolder();
  return { status, text, files: changed, heap };
}

onmessage = async ({ data }) => {
  try {
    postMessage({ done: data.boot ? await boot(data) : reply(data.call) });
  } catch (error) {
    if (typeof error !== "string") console.warn(error);
    const last = String(error).trim().split("\n").at(-1); // of a traceback
    const cause = typeof error === "string" ? error : `The engine failed: ${last}`;
    const short = /out of memory|could not allocate/i.test(cause);
    postMessage({ failed: short ? "The device is short of memory. Close other tabs." : cause });
  }
};
