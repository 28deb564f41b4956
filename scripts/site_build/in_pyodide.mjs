// Runs a script's `main` in Pyodide, on the archives that the site will serve. One JSON file holds
// its arguments, and then its result.

import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";

const [folder, stdLibURL, lexact, script, file] = argv.slice(2);
const { loadPyodide } = await import(`${folder}/pyodide.mjs`);
const env = { LEXACT_HOME: "/home/lexact" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.unpackArchive(new Uint8Array(readFileSync(lexact)), "zip");
pyodide.runPython(readFileSync(script, "utf8"));
pyodide.globals.set("given", readFileSync(file, "utf8"));
writeFileSync(file, pyodide.runPython("import json; json.dumps(main(**json.loads(given)))"));
