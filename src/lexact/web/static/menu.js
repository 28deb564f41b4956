// The menu, and where each page was left.

import { current, link } from "./address.js";
import { fill, h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { HOME, PAGES } from "./pages.js";

const menu = /** @type {HTMLElement} */ (document.getElementById("menu"));

/** @type {(name: string) => import("./pages.js").State} */
const leftAt = (name) => recall(`page ${name}`) ?? {};

export function drawMenu() {
  const games = [...new Set(PAGES.map(({ game }) => game))];
  const links = (/** @type {string} */ game) =>
    PAGES.filter((entry) => entry.game === game).map(({ name, label }) =>
      h("a", { "data-page": name }, label),
    );
  fill(
    menu,
    games.map((game) =>
      h("div", { role: "group", "aria-label": game }, h("span.hint", game), links(game)),
    ),
  );
  menu.addEventListener("click", () => menu.togglePopover(false));
}

/** Remember this page's state, and let each link lead back to where its page was left. */
export function markMenu() {
  const { page, state } = current();
  if (PAGES.some(({ name }) => name === page)) remember(`page ${page}`, state);
  for (const item of menu.querySelectorAll("a")) {
    const name = String(item.dataset.page);
    item.setAttribute("aria-current", name === page ? "page" : "false");
    item.href = link(name, leftAt(name));
  }
  document.querySelector(".brand")?.setAttribute("href", link(HOME, leftAt(HOME)));
}

/**
 * On arriving at a page: a bare address goes on where it was left, and any other keeps the page's
 * preferences.
 * @param {string} name
 * @param {import("./pages.js").Page} page
 */
export function resume(name, { preferences = [] }) {
  const { state } = current();
  const bare = Object.keys(state).length === 0;
  const kept = Object.entries(leftAt(name)).filter(
    ([key]) => bare || (preferences.includes(key) && !(key in state)),
  );
  if (kept.length > 0)
    history.replaceState(null, "", link(name, { ...state, ...Object.fromEntries(kept) }));
}
