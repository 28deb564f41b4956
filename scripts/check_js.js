// Checks every JavaScript file with Prettier, ESLint and tsc: `npm install && npm run check`.
// With --write, as in `npm run format`, it first renews the copy of Preact, and Prettier mends
// what it can.
/// <reference types="node" />
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

import js from "@eslint/js";
import { ESLint } from "eslint";
import globals from "globals";
import ts from "typescript";

const VENDOR = "src/lexact/web/static/vendor";

/** The page's copy of Preact is npm's, but for one import that a browser could not resolve. */
function vendored() {
  const copies = [
    ["dist/preact.mjs", `${VENDOR}/preact.js`],
    ["hooks/dist/hooks.mjs", `${VENDOR}/hooks.js`],
    ["LICENSE", "src/lexact/data/page/LICENSE-preact"],
  ];
  return copies.every(([source, copy]) => {
    const text = readFileSync(`node_modules/preact/${source}`, "utf8")
      .replace('from"preact"', 'from"./preact.js"')
      .replace(/\/\/# sourceMappingURL.*\n?/, "");
    if (process.argv.includes("--write")) writeFileSync(copy, text);
    const same = readFileSync(copy, "utf8") === text;
    if (!same) console.error(`${copy} differs from npm's. Renew it with: npm run format`);
    return same;
  });
}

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
 * A worker is checked by itself, since its globals clash with those of a page.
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

const files = everyFile().filter((file) => !file.startsWith(VENDOR));
const workers = files.filter((file) => /worker[^/]*$/.test(file));
const others = files.filter((file) => !workers.includes(file));
const passed = [
  vendored(),
  formatted(files),
  await linted(files),
  typed(others, "dom"),
  typed(workers, "webworker"),
];
process.exitCode = passed.every(Boolean) ? 0 : 1;
