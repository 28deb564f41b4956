// How long a browser keeps the player's data, and what the player can do about it.

import { visit } from "../static/core/address.js";
import { recall, remember } from "../static/core/memory.js";
import { dismiss, notify } from "../static/core/notices.js";

const RISK =
  "Safari deletes a site's data after seven days without a visit, and any browser may when it is " +
  "short of space.";

const promised = async () => Boolean(await navigator.storage?.persist?.().catch(() => false));

export async function keeping() {
  const where = "Your data is in this browser, and nowhere else.";
  if (await promised()) return `${where} The browser has agreed to keep it until you clear it.`;
  return `${where} ${RISK} To keep it, export it now and then, and add Lexact to your Home Screen from the Share menu. That app starts empty: import your exports there.`;
}

/** Say so once, when the player has first stored something that the browser may not keep. */
export async function warnIfAtRisk() {
  if ((await promised()) || recall("told of risk")) return;
  remember("told of risk", true);
  const More = () => (dismiss("risk"), visit("#/stored"));
  notify("risk", "This browser may not keep your data.", { More, OK: () => dismiss("risk") });
}
