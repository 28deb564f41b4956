// The search for the best hives. The address holds its options, and the name of any uploaded list.

import { address, go } from "../core/address.js";
import { part, READING } from "../bee/state.js";

const OPTIONS = ["rules", "size", "with_letters", "without_letters", "by", "lowest"];

/** @type {File | undefined} The tab holds it, and sends it with each search. */
let file;

/** The uploaded list of that name, if the tab still has it. */
export const uploaded = (/** @type {string} */ name) => (name === file?.name ? file : undefined);

export const pick = (/** @type {File} */ picked) => ((file = picked), go({ file: picked.name }));

export function search() {
  const { state } = address();
  const reading = state.file ? part(state, READING) : {};
  const question = { top: state.top || 10, ...part(state, OPTIONS), ...reading };
  return { question, name: state.file, file: uploaded(state.file), reading };
}
