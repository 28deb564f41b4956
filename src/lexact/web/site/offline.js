// The page's side of the service worker.

import { notify } from "../static/core/notices.js";
import { SITE, VERSION } from "./build.js";

/** Call it once the engine has loaded, so that its files are not downloaded twice at once. */
export async function keepForOffline() {
  let registration;
  try {
    navigator.serviceWorker.addEventListener("message", ({ data }) => offerIfNew(data));
    navigator.serviceWorker.startMessages();
    registration = await navigator.serviceWorker.register(new URL("service-worker.js", SITE));
  } catch {
    return; // on plain HTTP or without storage, the site needs its host
  }
  // An app on the home screen is seldom loaded afresh.
  document.addEventListener("visibilitychange", () => registration?.update().catch(() => {}));
}

/** @param {string} version */
function offerIfNew(version) {
  if (new URL(version, SITE).href === VERSION.href) return;
  notify("update", "A new version of Lexact is ready.", { Reload: () => location.reload() });
}
