// The data folder, kept whole in IndexedDB. If that is full or denied, it lasts as long as the tab.

import { warnOfStorage } from "../static/core/notices.js";
import { warnIfAtRisk } from "./keeping.js";

const STORE = "folder";

/** @typedef {{revision: string, files: Record<string, Uint8Array>}} Folder */

/** @type {Folder} */
let held = { revision: "", files: {} };
/** The last revision seen in the database. It is older than `held` once a write has failed. */
let saved = "";

/** @type {(request: IDBRequest) => Promise<any>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore, revision: string) => Promise<Result>} use
 */
async function transaction(mode, use) {
  const opening = indexedDB.open("lexact", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  /** @type {IDBDatabase} */
  const database = await result(opening);
  try {
    const work = database.transaction(STORE, mode);
    const ended = new Promise((resolve, reject) => {
      work.oncomplete = resolve;
      work.onabort = () => reject(work.error);
    });
    const store = work.objectStore(STORE);
    const used = result(store.get("revision")).then((revision) => use(store, revision ?? ""));
    return (await Promise.all([used, ended]))[0];
  } finally {
    database.close();
  }
}

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/** @type {<Result>(step: () => Promise<Result>) => Promise<Result>} */
function inTurn(step) {
  const mine = last.then(step);
  last = mine;
  return mine;
}

/** The folder as it is now, with whatever other tabs have stored. */
export const read = () =>
  inTurn(async () => {
    await transaction("readonly", async (store, revision) => {
      if (revision === saved) return;
      held = { revision, files: (await result(store.get("files"))) ?? {} };
      saved = revision;
    }).catch(warnOfStorage);
    return held;
  });

/**
 * Store the files that were made from the revision `from`. Resolves to their own revision, or to
 * null if the folder has changed since.
 * @param {string} from
 * @param {Folder["files"]} files
 */
export const write = (from, files) =>
  inTurn(async () => {
    if (from !== held.revision) return null;
    const revision = crypto.getRandomValues(new Uint32Array(2)).join();
    try {
      const written = await transaction("readwrite", async (store, current) => {
        if (current !== saved) return false;
        await Promise.all([store.put(files, "files"), store.put(revision, "revision")].map(result));
        return true;
      });
      if (!written) return null;
      saved = revision;
      warnIfAtRisk();
    } catch {
      warnOfStorage();
    }
    held = { revision, files };
    return revision;
  });
