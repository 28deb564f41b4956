// Checks every JavaScript file with Prettier, ESLint and tsc: `npm install && npm run check`.
// With --write, as in `npm run format`, Prettier mends what it can first.
/// <reference types="node" />
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

import js from "@eslint/js";
import { ESLint } from "eslint";
import globals from "globals";
import ts from "typescript";

/** Files older than these checks, which only Prettier holds. Never add to them. */
const UNTYPED = `address advice api app bee-cards bee best dom explorer helper honeycomb openers
  review scatter theme tiles tree widgets`
  .split(/\s+/)
  .map((name) => `src/lexact/web/static/${name}.js`);

/** Tracked or not, unless git ignores them. */
function everyFile() {
  const patterns = ["*.js", "*.mjs"];
  const listed = execFileSync("git", ["ls-files", "-coz", "--exclude-standard", ...patterns]);
  return listed.toString().split("\0").filter(existsSync);
}

/** @param {string[]} files */
function formatted(files) {
  const action = process.argv.includes("--write") ? "--write" : "--check";
  const prettier = ["node_modules/prettier/bin/prettier.cjs", "--log-level=warn", action, ...files];
  return spawnSync(process.execPath, prettier, { stdio: "inherit" }).status === 0;
}

/** @param {string[]} files */
async function linted(files) {
  const eslint = new ESLint({
    overrideConfigFile: true,
    overrideConfig: [
      js.configs.recommended,
      { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
      { languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
      { ignores: ["src/**"], languageOptions: { globals: globals.node } },
    ],
  });
  const report = await (await eslint.loadFormatter()).format(await eslint.lintFiles(files));
  process.stdout.write(report);
  return report === "";
}

/**
 * An untyped file is read for what it exports, and its own faults are not reported. A worker is
 * checked by itself, since its globals clash with those of a page.
 * @param {string[]} files
 * @param {string} scope The library that declares their globals.
 */
function typed(files, scope) {
  const program = ts.createProgram(files, {
    allowJs: true,
    checkJs: true,
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    lib: ["lib.es2023.d.ts", `lib.${scope}.d.ts`, `lib.${scope}.iterable.d.ts`],
    types: [],
  });
  const faults = files.flatMap((f) => ts.getPreEmitDiagnostics(program, program.getSourceFile(f)));
  process.stdout.write(ts.formatDiagnostics(faults, ts.createCompilerHost({})));
  return faults.length === 0;
}

const files = everyFile();
const checked = files.filter((file) => !UNTYPED.includes(file));
const workers = checked.filter((file) => /worker[^/]*$/.test(file));
const others = checked.filter((file) => !workers.includes(file));
const passed = [
  formatted(files),
  await linted(checked),
  typed(others, "dom"),
  typed(workers, "webworker"),
];
process.exitCode = passed.every(Boolean) ? 0 : 1;
