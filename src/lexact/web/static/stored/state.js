// The stored data of each kind, and the changes to it. Each can be taken back.

import { changeWithUndo, changing, upload } from "../core/api.js";
import { count } from "../core/text.js";

/** @typedef {import("../core/api.js").Kind} Kind */

export const KINDS = {
  answers: {
    name: "Past Wordle answers",
    unit: "day",
    about:
      "A word that has been the answer counts as less likely. Import CSV, JSON, or lines such as 2021-06-19 cigar.",
  },
  puzzles: {
    name: "Past Bee puzzles",
    unit: "puzzle",
    about:
      "They teach which words the editor takes. Import JSON or CSV with date, center, outer and answers, or a day's letters and then its answers.",
  },
  games: {
    name: "Saved games",
    unit: "game",
    about: "Real games and practice, with their reviews' figures.",
  },
};

/** @type {(kind: Kind, file: File, order: string) => Promise<string>} It gives the news. */
export async function importFile(kind, file, order) {
  const sending = upload("stored/import", { kind, date_order: order }, file);
  const { added, notice } = await changing(kind, sending);
  return `New or corrected: ${count(added, KINDS[kind].unit)}. ${notice ?? ""}`;
}

/** @type {(kind: Kind, shown: number) => unknown} Nothing goes, unless that many are stored. */
export const clear = (kind, shown) =>
  changeWithUndo(kind, `Cleared ${count(shown, KINDS[kind].unit)}.`, "stored/clear", {
    kind,
    shown,
  });
