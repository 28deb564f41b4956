// Shows the page that the address names.

import { current, link } from "./address.js";
import { fill, h } from "./dom.js";
import { keepDrafts, restoreDraft } from "./drafts.js";
import { showOtherJobs } from "./jobs.js";
import { drawMenu, markMenu, resume } from "./menu.js";
import { HOME, PAGES } from "./pages.js";
import { watchActions } from "./view.js";
import { empty } from "./widgets.js";

const missing = {
  title: "No such page",
  lead: "The address names a page that Lexact does not have.",
  mount(root) {
    const home = h("a.button", { href: link(HOME) }, "Open the Wordle helper");
    root.append(h("div.card", empty("Nothing here", "Choose a page from the menu.", home)));
    return () => {};
  },
};
const main = document.getElementById("main");
let shown, update, controller;

function show() {
  const bare = !current().page;
  if (bare) history.replaceState(null, "", link(HOME));
  const { name, game, page = missing } = PAGES.find(({ name }) => name === current().page) ?? {};
  const arriving = page !== shown;
  controller?.abort();
  controller = new AbortController();
  if (arriving || bare) resume(name, page);
  if (arriving) {
    document.title = `${page.title} · Lexact`;
    document.body.dataset.game = game ?? "";
    const root = h("div.page");
    document.onkeydown = null;
    fill(main, h("div.title", h("h1", page.title), h("p", page.lead)), root);
    if (shown) main.focus({ preventScroll: true });
    scrollTo(0, 0);
    update = page.mount(root);
    shown = page;
  }
  markMenu();
  update(current().state, controller.signal);
  if (arriving) restoreDraft(main);
}

const loadStyles = (name) =>
  new Promise((onload) =>
    document.head.append(
      h("link", {
        rel: "stylesheet",
        href: new URL(name, import.meta.url),
        onload,
        onerror: onload,
      }),
    ),
  );

document.querySelector(".skip").addEventListener("click", (event) => {
  event.preventDefault(); // the address holds the game
  main.focus();
});
drawMenu();
keepDrafts(main);
watchActions(main);
await Promise.all([...new Set(PAGES.flatMap(({ page }) => page.styles ?? []))].map(loadStyles));
addEventListener("hashchange", show);
addEventListener("addressnoted", markMenu);
addEventListener("pagehide", () => controller.abort());
addEventListener("pageshow", (event) => event.persisted && show());
show();
showOtherJobs();
