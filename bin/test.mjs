import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { ensureChromium } from "./chromium.mjs";
import { ensureServers } from "./debian.mjs";
import { exitWithNpm, fail, prepareProcess, programOf, runProgram } from "./process.mjs";
import { buildApp, generateClient, installPackages } from "./stages.mjs";

const CRUISED = ["app", "bin", "cli", "components", "lab", "lib", "messages", "sandbox", "testing"];

/** @typedef {{ title: string, command: () => string[], needsApp?: boolean, isLong?: boolean }} Check */

/** @type {(project: string, title: string) => Check} */
const vitestCheck = (project, title) => ({
  title,
  command: () => [...programOf("vitest"), "run", `--project=${project}`],
  needsApp: true,
});

/** @type {Record<string, Check>} */
const CHECKS = {
  lint: {
    title: "Lint and format",
    command: () => [...programOf("@biomejs/biome", "biome"), "check", "--error-on-warnings"],
  },
  types: { title: "Types", command: () => programOf("typescript-native", "tsc") },
  imports: {
    title: "Import rules",
    command: () => [...programOf("dependency-cruiser", "depcruise"), ...CRUISED],
  },
  unused: { title: "Unused code", command: () => programOf("knip") },
  vitest: vitestCheck("usual", "Unit and integration tests"),
  browser: {
    title: "Browser tests",
    command: () => [...programOf("@playwright/test", "playwright"), "test"],
    needsApp: true,
  },
  recovery: { ...vitestCheck("recovery", "Simulated trips and crashes"), isLong: true },
  cluster: { ...vitestCheck("cluster", "Three processes under failure"), isLong: true },
  package: { ...vitestCheck("package", "The installed package"), isLong: true },
};

const USAGE = `Usage: npm test -- [--specs DIR] [${Object.keys(CHECKS).join("] [")}]

Installs what it needs, then runs the checks named, or all but the long ones.

  --specs DIR   The suppliers' API specifications, for the contract tests`;

/** @returns {{ names: string[], specs?: string }} */
function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      options: { specs: { type: "string" }, help: { type: "boolean", short: "h" } },
      allowPositionals: true,
    });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const unknown = positionals.find((name) => !Object.hasOwn(CHECKS, name));
    if (unknown) fail(`There is no check named ${unknown}.\n${USAGE}`);
    const specs = values.specs && resolve(process.env.INIT_CWD ?? ".", values.specs);
    if (specs && !existsSync(specs)) fail(`--specs names ${specs}, which does not exist.`);
    const isFull = process.env.HOLDFAST_TEST_FULL === "1";
    const usual = Object.keys(CHECKS).filter((name) => isFull || !CHECKS[name]?.isLong);
    return { names: positionals.length > 0 ? positionals : usual, specs };
  } catch (error) {
    return fail(`${Object(error).message}\n${USAGE}`);
  }
}

prepareProcess();
const { names, specs = process.env.SUPPLIER_SPECS_DIR } = readArguments();
exitWithNpm();
await installPackages({ forTests: true });
await generateClient();
if (["browser", "cluster", "package"].some((name) => names.includes(name))) await ensureChromium();
if (names.includes("cluster")) await ensureServers();

const env = { NODE_ENV: "test", ...(specs && { SUPPLIER_SPECS_DIR: specs }) };
/** @type {string[]} */
const summary = [];
const chosen = Object.entries(CHECKS).filter(([name]) => names.includes(name));

/** @type {(check: Check, showOutput: boolean) => Promise<void>} */
async function runCheck({ title, command }, showOutput) {
  console.log(`… ${title}`);
  const startedMs = performance.now();
  const { succeeded, output } = await runProgram(command(), { env, showOutput });
  const seconds = ((performance.now() - startedMs) / 1000).toFixed(1);
  summary.push(`${succeeded ? "✓" : "✗"} ${title} (${seconds} s)`);
  if (succeeded) return;
  console.log(output);
  process.exitCode = 1;
}

const readers = chosen.filter(([, { needsApp }]) => !needsApp);
const runners = chosen.filter(([, { needsApp }]) => needsApp);
const reading = new Map(readers.map(([name, check]) => [name, runCheck(check, false)]));
// The build uses one core, so the readers run beside it: all but types, whose inputs it rewrites.
await reading.get("types");
if (runners.length > 0) await buildApp();
await Promise.all(reading.values());
for (const [, check] of runners) await runCheck(check, true);
if (names.includes("vitest") && !specs) {
  summary.push("- The contract tests were skipped. To run them: npm test -- --specs DIR");
}
console.log(`\n${summary.join("\n")}`);
console.log(`${process.exitCode ? "Failed" : "Passed"} in ${Math.round(process.uptime())} s`);
