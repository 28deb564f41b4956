// The frame around every page: the menu and the notices. It draws the page that the address names.

import { bee } from "./bee/view.js";
import { best } from "./best/view.js";
import { address, leftAt, link, visit } from "./core/address.js";
import { component, h, redraw, toTop, useEffect, useState } from "./core/dom.js";
import { recall, remember } from "./core/memory.js";
import { engine, notices, warnOfStorage } from "./core/notices.js";
import { games } from "./games/view.js";
import { helper } from "./helper/view.js";
import { openers } from "./openers/view.js";
import { saveFinished } from "./practice/state.js";
import { practice } from "./practice/view.js";
import { review } from "./review/view.js";
import { stored } from "./stored/view.js";
import { tree } from "./tree/view.js";
import { button, closeSheet, linkButton, openSheet, sheet, toggle } from "./ui/controls.js";
import { empty, icon, titleBar } from "./ui/widgets.js";
import { render } from "./vendor/preact.js";

/** In the order of the menu. A page has a name in the address for each game that it plays. */
const PAGES = [
  { label: "Solve", names: ["helper", "boards"], view: helper },
  { label: "Review", names: ["review"], view: review },
  { label: "Practice", names: ["play", "play-boards", "absurdle"], view: practice },
  { label: "Bee", names: ["bee"], view: bee },
  { label: "Your games", names: ["games"], view: games, about: "Stats of the games you saved" },
  { label: "Openers", names: ["openers"], view: openers, about: "How good is your first word?" },
  { label: "Tree", names: ["tree"], view: tree, about: "A whole strategy, and its cheat sheet" },
  { label: "Best hives", names: ["best"], view: best, about: "The Bee letters that score most" },
  { label: "Your data", names: ["stored"], view: stored, about: "Past answers and puzzles" },
];

const shownPage = () => PAGES.find(({ names }) => names.includes(address().page));

/** @param {(typeof PAGES)[number]} page The address at which it was left. */
function resumed({ names: [first] }) {
  const name = recall(`game ${first}`) ?? first;
  return link(name, leftAt(name));
}

let drawnName = "";

/** A page that is opened by its bare name goes on where it was left, unless it holds no game. */
function onAddress() {
  const { page, state } = address();
  const bare = Object.keys(state).length === 0 && ![drawnName, "games"].includes(page);
  visit(page ? link(page, bare ? leftAt(page) : state) : resumed(PAGES[0]), true);
  closeSheet();
}

/** @type {(name: string, on: string, off: string, now: unknown) => import("./core/address.js").Bound} */
const look = (name, on, off, now) => ({
  value: now ? "1" : "",
  set(value) {
    document.documentElement.dataset[name] = value ? on : off;
    redraw();
    try {
      localStorage.setItem(name, value ? on : off); // where theme.js looks for it
    } catch {
      warnOfStorage();
    }
  },
});

function menu() {
  const { theme, palette } = document.documentElement.dataset;
  const dark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  /** @type {(page: (typeof PAGES)[number], kind: string, ...face: unknown[]) => unknown} */
  const item = (page, kind, ...face) => {
    const current = page === shownPage() && "page";
    return h(
      `a.${kind}`,
      { href: resumed(page), "aria-current": current, onclick: closeSheet },
      face,
    );
  };
  const links = PAGES.map((page) =>
    item(page, page.about ? "roomy" : "", !page.about && icon(page.names[0]), page.label),
  );
  const others = PAGES.map(
    (page) => page.about && item(page, "", page.label, h("span.hint", page.about)),
  );
  const more = { type: "button", onclick: () => openSheet("More") };
  return [
    h(
      "nav.menu",
      { "aria-label": "Pages" },
      h("span.brand", h("img", { src: new URL("icon.svg", import.meta.url), alt: "" }), "Lexact"),
      links,
      h(`button.more.${shownPage()?.about ? "current" : ""}`, more, icon("more"), "More"),
    ),
    sheet(
      "More",
      h("div.others", others),
      toggle("Dark theme", look("theme", "dark", "light", dark)),
      toggle("Colour-blind palette", look("palette", "colour-blind", "", palette)),
    ),
  ];
}

const missing = () => [
  titleBar("No such page"),
  empty("Nothing here", "Lexact has no page of that name.", linkButton("Solve a Wordle", "#/")),
];

const app = component(() => {
  const [, setDrawn] = useState({});
  const [page, name] = [shownPage(), address().page];
  document.title = `${page?.label ?? "No such page"} · Lexact`;
  useEffect(() => addEventListener("redraw", () => setDrawn({})), []);
  useEffect(() => {
    drawnName = name;
    if (page) remember(`game ${page.names[0]}`, name);
    document.querySelector("main")?.focus({ preventScroll: true });
    toTop();
  }, [name]);
  const items = [...notices].map(([key, { text, actions }]) => {
    const buttons = Object.entries(actions).map(([label, act]) => button(label, act, "quiet"));
    return h("div", { key }, h("p", text), buttons);
  });
  return [
    menu(),
    h("main", { key: name, tabindex: -1, "data-page": page?.names[0] }, (page?.view ?? missing)()),
    h("aside.notices", { "aria-label": "Notices" }, items),
    engine.loaded !== null && h("div.loading", { style: { "--share": engine.loaded } }),
  ];
});

addEventListener("hashchange", onAddress);
onAddress();
render(app(), /** @type {HTMLElement} */ (document.getElementById("app")));
saveFinished();
