// Runs describe.py in Pyodide, on the archives that the site will serve.

import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";

const [folder, stdLibURL, lexact, out] = argv.slice(2);
const { loadPyodide } = await import(`${folder}/pyodide.mjs`);
const env = { LEXACT_HOME: "/home/lexact" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.unpackArchive(new Uint8Array(readFileSync(lexact)), "zip");
pyodide.runPython(readFileSync(new URL("describe.py", import.meta.url), "utf8"));
writeFileSync(out, pyodide.runPython("describe()"));
