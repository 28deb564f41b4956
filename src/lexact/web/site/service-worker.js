// Keeps the site for use offline. The build fills in SITE.
//
// Whatever is in a folder never changes, since the folder is named after its content. So only the
// page itself is asked of the host, and that alone picks the version.

const SITE = { version: "", files: [""] };
const PATIENCE_MS = 2000;

/** @type {any} */
const worker = self;
const PREFIX = `lexact ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

async function install() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ file) => {
    const fixed = file.includes("/") && file !== "./";
    const known = fixed && (await caches.match(file));
    await (known ? cache.put(file, known) : cache.add(new Request(file, fixed ? {} : FRESH)));
  };
  await Promise.all(SITE.files.map(keep));
  await worker.skipWaiting();
}

/** @type {RequestInit} */
const FRESH = { cache: "no-cache" };

/** The version before this one stays, for the tabs that are still open. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const tab of await worker.clients.matchAll()) tab.postMessage(SITE.version);
}

/** @param {Request} request */
async function newestPage(request) {
  const kept = await caches.match("./", { cacheName: CACHE });
  const fresh = fetch(request.url, { ...FRESH, redirect: "manual" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const good = (/** @type {Response} */ response) => (response.status < 400 ? response : kept);
  return Promise.race([fresh.then(good, () => kept), late]);
}

/** @param {Request} request */
async function respond(request) {
  const page = new URL(request.url).pathname.replace(/index\.html$/, "");
  if (page === new URL(worker.registration.scope).pathname) return newestPage(request);
  const kept = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return kept ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(respond(event.request));
