// Your data: what is stored, and how long it stays.

import { revision, save, undoChange, useReply } from "../core/api.js";
import { component, h, useEffect, useState } from "../core/dom.js";
import { complain } from "../core/notices.js";
import { count } from "../core/text.js";
import { keeping } from "../transport.js";
import { button, filePicker, select } from "../ui/controls.js";
import { card, failure, heading, hint, problem, titleBar, waiting } from "../ui/widgets.js";
import { clear, importFile, KINDS } from "./state.js";

/** @typedef {import("../core/api.js").Kind} Kind */
/** @typedef {import("../core/dom.js").View} View */

const DATE_ORDERS = [
  ["", "Choose"],
  ...["Day", "Month", "Year"].map((part) => [`${part.toLowerCase()}-first`, `${part} first`]),
];

const dataCard = component((/** @type {Kind} */ kind) => {
  const { name, unit, about } = KINDS[kind];
  const { last: stored, error } = useReply("stored/count", { kind }, kind);
  const [outcome, say] = useState(/** @type {View} */ (null));

  /** Dates that can be read in two ways bring up the choice between them. */
  async function read(/** @type {File} */ file, order = "") {
    say(waiting(`Reading ${file.name}`));
    const choice = select(
      "Order of dates",
      { value: "", set: (order) => read(file, order) },
      DATE_ORDERS,
    );
    await importFile(kind, file, order).then(
      (news) => say(h("p.notice", { role: "status" }, news)),
      (error) => say([problem(error), error.arguments?.includes("date_order") && choice]),
    );
  }
  const change = stored?.change;
  const undo = () => (say(null), undoChange(kind, change).catch(complain));
  const total = stored ? count(stored.count, unit) : "Counting…";
  return card(
    "",
    heading(name, h("strong", stored?.count === 0 ? "None stored" : [total, stored && " stored"])),
    stored?.built_in > 0 &&
      hint(`The site comes with ${count(stored.built_in, unit)}. Yours count as well.`),
    hint(about),
    h(
      "div.row",
      filePicker("Import", read, { "aria-label": `Import ${kind}` }),
      stored &&
        !stored.empty && [
          button("Export", () => save("stored/export", { kind }), "", {
            "aria-label": `Export ${kind}`,
          }),
          button(
            stored.count ? `Clear ${total}` : "Clear the rulings",
            () => (say(null), clear(kind, stored.count)),
          ),
        ],
    ),
    error ? failure(error) : outcome,
    change &&
      h("div.row.spread", hint(`Last change: ${change.name}.`), button("Undo", undo, "quiet")),
  );
});

export const stored = component(() => {
  const [where, setWhere] = useState("");
  useEffect(() => void keeping().then(setWhere), []);
  // Saving a real game also stores its answer.
  const answers = h("div", { key: revision("games") }, dataCard("answers"));
  const cards = [answers, dataCard("puzzles"), dataCard("games")];
  return [titleBar("Your data"), h("div.stack.narrow", where && [h("p.notice", where), cards])];
});
