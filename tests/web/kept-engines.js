// Loading Python takes seconds. So the site's real workers live in one tab that outlasts the tests,
// and in every other tab `Worker` borrows one of them. test_site.py does without this.

/** @typedef {{worker: Worker, borrower: string, busy: boolean}} Kept */

const bus = new BroadcastChannel("engines");

function keep() {
  /** @type {Kept[]} */
  let all = [];

  /** @type {(borrower: string, url: string) => Promise<Kept>} */
  async function lend(borrower, url) {
    const { held = [] } = await navigator.locks.query();
    const free = all.find((kept) => !kept.busy && held.every(({ name }) => name !== kept.borrower));
    if (free) return Object.assign(free, { borrower });
    const kept = { worker: new Worker(url, { type: "module" }), borrower, busy: false };
    kept.worker.onmessage = ({ data }) => {
      kept.busy = "progress" in data;
      bus.postMessage({ to: kept.borrower, reply: data });
    };
    all.push(kept);
    return kept;
  }

  /** @param {{from: string, url: string, message?: object}} data With no message, it ends. */
  async function pass({ from, url, message }) {
    const kept = all.find(({ borrower }) => borrower === from) ?? (await lend(from, url));
    if (message) {
      kept.busy = true;
      kept.worker.postMessage(message);
    } else if (kept.busy) {
      kept.worker.terminate();
      all = all.filter((other) => other !== kept);
    }
  }

  let turn = Promise.resolve();
  bus.onmessage = ({ data }) => (turn = turn.then(() => pass(data)));
  const forgetEverything = () =>
    new Promise((onsuccess) => {
      localStorage.clear();
      Object.assign(indexedDB.deleteDatabase("lexact"), { onsuccess });
    });
  Object.assign(window, { forgetEverything });
}

class Borrowed {
  name = crypto.randomUUID();
  onmessage = (/** @type {object} */ event) => void event;
  giveBack = () => {};

  /** @param {URL} url */
  constructor(url) {
    this.url = String(url);
    // The browser frees the lock when this tab closes or reloads.
    navigator.locks.request(
      this.name,
      () => new Promise((free) => (this.giveBack = () => free(0))),
    );
    bus.addEventListener("message", ({ data }) => {
      if (data.to === this.name) this.onmessage({ data: data.reply });
    });
  }

  /** @param {object} [message] */
  postMessage(message) {
    bus.postMessage({ from: this.name, url: this.url, message });
  }

  terminate() {
    this.postMessage();
    this.giveBack();
  }
}

if (location.pathname.endsWith("licences.txt")) keep();
else Object.assign(window, { Worker: Borrowed });
