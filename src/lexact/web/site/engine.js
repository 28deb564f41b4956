// One worker, as the page sees it.

import { build, UNREACHABLE } from "./build.js";
import * as folder from "./folder.js";

/**
 * @typedef {{module: string, address: string, body: Uint8Array, token?: string, definitions?: Uint8Array}} Call
 * @typedef {{status: number, text: string}} Reply
 */

export class Engine {
  /** What it is doing. */
  task = /** @type {"nothing" | "call" | "job"} */ ("nothing");
  /** In bytes. WebAssembly never gives memory back. */
  heap = 0;
  /** Why it has stopped, if it has. */
  stopped = "";
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** The revision of the data folder that the worker holds. */
  #revision = /** @type {string | null} */ (null);
  /** @type {(error: Error) => void} */
  #fail = () => {};

  /** @param {(share: number) => void} onLoading */
  constructor(onLoading) {
    this.#worker.onerror = () => this.stop(UNREACHABLE);
    // Pyodide avoids a crash on iOS if it sees a touch screen, which only the page can tell it.
    const { maxTouchPoints } = navigator;
    this.ready = build().then((boot) => this.#send({ boot, maxTouchPoints }, onLoading));
    this.ready.catch(() => this.stop());
  }

  stop(cause = "The engine has stopped.") {
    this.stopped ||= cause;
    this.#worker.terminate();
    this.#fail(new Error(this.stopped));
  }

  /**
   * If another tab or worker changed the stored data while this call did, it runs again on theirs.
   * @param {Call} call
   * @param {(progress: object) => void} onProgress
   * @returns {Promise<Reply>}
   */
  async ask(call, onProgress) {
    await this.ready;
    for (;;) {
      const { revision, files } = await folder.read();
      const news = revision === this.#revision ? {} : { files };
      const reply = await this.#send({ call: { ...call, ...news } }, onProgress);
      this.heap = reply.heap;
      this.#revision = reply.files ? await folder.write(revision, reply.files) : revision;
      if (this.#revision !== null) return reply;
    }
  }

  /** @type {(message: object, onProgress: (progress: any) => void) => Promise<any>} */
  #send = (message, onProgress) =>
    new Promise((resolve, reject) => {
      this.#fail = reject;
      if (this.stopped) return this.stop();
      this.#worker.onmessage = ({ data }) => {
        if ("progress" in data) return onProgress(data.progress);
        if ("done" in data) return resolve(data.done);
        this.stop(data.failed);
      };
      this.#worker.postMessage(message);
    });
}
