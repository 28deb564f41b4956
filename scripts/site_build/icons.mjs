// Draws the home screen's icons from the page's own, with a margin that a round mask may cut.

import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";

const [folder, icon, out] = argv.slice(2);
const { initWasm, Resvg } = await import(`${folder}/index.mjs`);
await initWasm(readFileSync(`${folder}/index_bg.wasm`));
const svg = readFileSync(icon, "utf8").replace(/viewBox="[^"]*"/, 'viewBox="-11 -11 54 54"');
for (const value of [192, 512]) {
  const picture = new Resvg(svg, { background: "white", fitTo: { mode: "width", value } });
  writeFileSync(`${out}/icon-${value}.png`, picture.render().asPng());
}
