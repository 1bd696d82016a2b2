import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { rmdir } from "node:fs/promises";
import { join } from "node:path";
import { fingerprint } from "./fingerprint.mjs";
import { lockFolder } from "./lock.mjs";
import { fail, inProject, programOf, runProgram, stage } from "./process.mjs";

const INSTALLED = "node_modules/.package-lock.json";
const COMMON_SOURCES = ["package-lock.json", "tsconfig.json", "prisma", "lab", "lib", "messages"];
const COMMAND_SOURCES = [...COMMON_SOURCES, "bin", "cli", "sandbox"];
const APP_SOURCES = [
  ...COMMON_SOURCES,
  "app",
  "components",
  "sandbox",
  "next.config.mjs",
  "postcss.config.mjs",
];

const KIT_SOURCES = [...COMMON_SOURCES, "components", "sandbox", "testing"];

/** @returns {boolean} A copy that npm installed has its builds, and no sources. */
export function isPrebuilt() {
  return !existsSync(inProject("cli"));
}

/**
 * Installs the locked packages, unless they are there already, whoever installed them.
 * @param {{ forTests: boolean }} purpose
 * @returns {Promise<void>}
 */
export function installPackages({ forTests }) {
  return whenStale(
    "packages",
    "Installing packages",
    () => lacksPackages(forTests),
    () => {
      // npm records what it installed last of all, so without that record it was cut short.
      const how = existsSync(inProject(INSTALLED))
        ? ["install", "--no-save", "--include=dev"]
        : ["ci", forTests ? "--include=dev" : "--omit=dev"];
      // No package needs its install script, and Prisma's would download from another host.
      const flags = ["--ignore-scripts", "--include=optional", "--no-audit", "--no-fund"];
      return mustRun("Installing packages", ["npm", ...how, ...flags]);
    },
  );
}

/** @type {(forTests: boolean) => boolean} */
function lacksPackages(forTests) {
  /** @type {(path: string) => Record<string, Record<string, unknown>>} */
  const packagesIn = (path) => JSON.parse(readText(path) ?? "{}").packages ?? {};
  const installed = packagesIn(INSTALLED);
  return Object.entries(packagesIn("package-lock.json")).some(([path, wanted]) => {
    const mayBeAbsent = wanted.optional || wanted.devOptional || (wanted.dev && !forTests);
    return path !== "" && !mayBeAbsent && installed[path]?.version !== wanted.version;
  });
}

/** @returns {Promise<void>} */
export function generateClient() {
  const product = "lib/platform/database/generated/client.ts";
  const name = "Generating the database client";
  return whenChanged(
    { id: "client", name, sources: ["package-lock.json", "prisma"], product },
    () =>
      // Prisma would download its schema engine, which this does not use. Any file will do.
      mustRun(name, [...programOf("prisma"), "generate"], {
        PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      }),
  );
}

/**
 * Each command is a bundle of its own, and loads nothing that only another needs.
 * @param {string} entry
 * @returns {Promise<string>} The bundle's path.
 */
export async function bundleCommand(entry) {
  const product = `dist/${entry}.mjs`;
  const name = "Building the command";
  await whenChanged({ id: entry, name, sources: COMMAND_SOURCES, product }, () =>
    bundle(name, `cli/${entry}.ts`, product),
  );
  return inProject(product);
}

/** @returns {Promise<void>} `holdfast/testing`, as others import it. */
export function buildKit() {
  const [name, entry, product] = ["Building the test kit", "testing/index.ts", "dist/testing.mjs"];
  return whenChanged({ id: "kit", name, sources: KIT_SOURCES, product }, async () => {
    await bundle(name, entry, product);
    const flags = ["--no-check", "--no-banner", "--export-referenced-types=false"];
    const output = ["--out-file", "dist/testing.d.mts"];
    await mustRun(name, [...programOf("dts-bundle-generator"), ...flags, ...output, entry]);
  });
}

/** @type {(name: string, entry: string, product: string) => Promise<void>} */
async function bundle(name, entry, product) {
  const { build, stop } = await import("esbuild");
  const draft = inProject(`${product}.new`);
  await build({
    absWorkingDir: inProject(),
    entryPoints: [entry],
    outfile: draft,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
    logLevel: "error",
  }).catch(() => fail(`${name} failed.`));
  await stop();
  // Another process may be reading the old one.
  renameSync(draft, inProject(product));
}

/** @returns {Promise<void>} */
export function buildApp() {
  const name = "Building the app";
  return whenChanged({ id: "app", name, sources: APP_SOURCES, product: ".next/BUILD_ID" }, () =>
    // Turbopack's output holds symbolic links, which `npm pack` drops.
    tidyingAfterNext(inProject(), () =>
      mustRun(name, [...programOf("next"), "build", "--webpack"], { NODE_ENV: "production" }),
    ),
  );
}

/**
 * In a container or CI, Next makes an empty `cache` in its working folder for the telemetry that
 * we have turned off.
 * @param {string} workingFolder
 * @param {() => Promise<void>} runNext
 * @returns {Promise<void>}
 */
export async function tidyingAfterNext(workingFolder, runNext) {
  const stray = join(workingFolder, "cache");
  const wasThere = existsSync(stray);
  await runNext();
  if (!wasThere) await rmdir(stray).catch(() => {});
}

/**
 * Makes a product if it is missing, or was made from other sources.
 * @param {{ id: string, name: string, sources: string[], product: string }} target
 * @param {() => Promise<void>} make
 * @returns {Promise<void>}
 */
function whenChanged({ id, name, sources, product }, make) {
  const stamp = `dist/${id}.stamp`;
  const current = fingerprint(inProject(), sources);
  const isStale = () => !existsSync(inProject(product)) || readText(stamp) !== current;
  return whenStale(id, name, isStale, async () => {
    // With no stamp, a build that is cut short is never taken for a whole one.
    rmSync(inProject(stamp), { force: true });
    await make();
    writeFileSync(inProject(stamp), current);
  });
}

/**
 * Of several commands started at once, one does the work and the others wait for it.
 * @param {string} id
 * @param {string} name
 * @param {() => boolean} isStale
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
async function whenStale(id, name, isStale, work) {
  if (isPrebuilt() || !isStale()) return;
  mkdirSync(inProject("dist"), { recursive: true });
  await stage(name, async () => {
    const lock = await lockFolder(inProject("dist"), id, Number.POSITIVE_INFINITY);
    if (isStale()) await work();
    lock?.release();
  });
}

/** @type {(name: string, command: string[], env?: Record<string, string>) => Promise<void>} */
async function mustRun(name, command, env) {
  const { succeeded, output } = await runProgram(command, { env });
  if (succeeded) return;
  console.error(output.trimEnd());
  fail(`${name} failed.`);
}

/** @type {(path: string) => string | undefined} */
function readText(path) {
  return existsSync(inProject(path)) ? readFileSync(inProject(path), "utf8") : undefined;
}
