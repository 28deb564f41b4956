// Shows the page that the address names. A page's `mount(main)` builds what never changes, and
// returns `update(state, signal)`; the signal aborts when the state changes again.

import { current } from "./address.js";
import * as bee from "./bee.js";
import * as best from "./best.js";
import { fill, h } from "./dom.js";
import * as helper from "./helper.js";
import * as openers from "./openers.js";
import * as review from "./review.js";
import * as tree from "./tree.js";
import { empty } from "./widgets.js";

const missing = {
  title: "No such page",
  lead: "The address names a page that Lexact does not have.",
  mount(root) {
    const home = h("a.button", { href: "#/helper" }, "Open the Wordle helper");
    root.append(h("div.card", empty("Nothing here", "Choose a page from the menu.", home)));
    return () => {};
  },
};
const pages = new Map(Object.entries({ helper, review, openers, tree, bee, best }));
const main = document.getElementById("main");
let shown, update, controller;

/** Each link of the menu leads back to where its page was left. */
function markMenu() {
  for (const item of document.querySelectorAll("nav [data-page]")) {
    const here = item.dataset.page === (current().page || "helper");
    item.setAttribute("aria-current", here ? "page" : "false");
    if (here && current().page) item.href = location.hash;
  }
}

function show() {
  const { page: name, state } = current();
  const page = pages.get(name || "helper") ?? missing;
  controller?.abort();
  controller = new AbortController();
  if (page !== shown) {
    document.title = `${page.title} · Lexact`;
    document.body.dataset.game = page === bee || page === best ? "bee" : "wordle";
    const root = h("div.page");
    fill(main, h("div.title", h("h1", page.title), h("p", page.lead)), root);
    if (shown) main.focus({ preventScroll: true });
    scrollTo(0, 0);
    update = page.mount(root);
    shown = page;
  }
  markMenu();
  update(state, controller.signal);
}

document.querySelector(".skip").addEventListener("click", (event) => {
  event.preventDefault(); // the address holds the game
  main.focus();
});
addEventListener("hashchange", show);
addEventListener("addressnoted", markMenu);
addEventListener("pagehide", () => controller.abort());
addEventListener("pageshow", (event) => event.persisted && show());
show();
