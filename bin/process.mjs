import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const OLDEST_NODE = "20.19";
const PARENT_CHECK_MS = 500;

/**
 * Bundles hold their own copy of this file, so its place on disk says nothing.
 * @param {string[]} segments
 * @returns {string}
 */
export function inProject(...segments) {
  return join(process.env.HOLDFAST_ROOT ?? process.cwd(), ...segments);
}

/** The first thing that each entry point in this folder does. */
export function prepareProcess() {
  if (process.versions.node.localeCompare(OLDEST_NODE, "en", { numeric: true }) < 0) {
    fail(`Node ${OLDEST_NODE} or newer is needed, and this is ${process.versions.node}.`);
  }
  process.env.HOLDFAST_ROOT = join(fileURLToPath(import.meta.url), "../..");
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  process.env.CHECKPOINT_DISABLE = "1";
  // A reader such as `head` may leave before the output ends.
  process.stdout.on("error", (error) => {
    if (error.code === "EPIPE") process.exit(0);
    throw error;
  });
}

/**
 * @param {string} problem
 * @returns {never}
 */
export function fail(problem) {
  console.error(`holdfast: ${problem}`);
  process.exit(1);
}

/**
 * Announces a piece of work on stderr, and then how long it took.
 * @template Result
 * @param {string} name
 * @param {() => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function stage(name, work) {
  const startedMs = performance.now();
  console.error(`… ${name}`);
  const result = await work();
  console.error(`✓ ${name} (${((performance.now() - startedMs) / 1000).toFixed(1)} s)`);
  return result;
}

/**
 * Runs a program in the project's folder. It and its children end when this process does.
 * @param {string[]} command
 * @param {{ env?: Record<string, string>, showOutput?: boolean }} [options]
 * @returns {Promise<{ succeeded: boolean, output: string }>}
 */
export async function runProgram(command, { env, showOutput } = {}) {
  const outlet = showOutput ? "inherit" : "pipe";
  const child = spawn(process.execPath, [inProject("bin/tether.mjs"), ...command], {
    cwd: inProject(),
    env: { ...process.env, ...env },
    stdio: ["pipe", outlet, outlet],
    detached: process.platform !== "win32",
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }
  const [exitCode] = await once(child, "close");
  return { succeeded: exitCode === 0, output };
}

/**
 * The command that runs an installed package's program.
 * @param {string} packageName
 * @param {string} [program]
 * @returns {string[]}
 */
export function programOf(packageName, program = packageName) {
  const folder = inProject("node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return [process.execPath, join(folder, typeof bin === "string" ? bin : bin[program])];
}

/** npm runs a script through a shell, which passes no signal on: killing npm would orphan us. */
export function exitWithNpm() {
  const { npm_package_json: manifest, npm_lifecycle_event: script = "" } = process.env;
  const isOwnScript = manifest === inProject("package.json") && /^(start|dev|test)\b/.test(script);
  // As by `npx holdfast`, which quotes the name, or by a script of the project that installed it.
  const isRunByName = /^["']?holdfast\b/.test(process.env.npm_lifecycle_script ?? "");
  if (!isOwnScript && !isRunByName) return;
  const lineage = lineageOfProcess();
  const check = setInterval(() => {
    if (lineageOfProcess() === lineage) return;
    clearInterval(check);
    process.kill(process.pid, "SIGTERM");
  }, PARENT_CHECK_MS).unref();
}

/** @returns {string} Our parent, and where that is npm's shell and Linux tells, its parent. */
function lineageOfProcess() {
  const status = `/proc/${process.ppid}/stat`;
  try {
    const shell =
      existsSync(status) && /\((?:ba|da)?sh\) \S (\d+)/.exec(readFileSync(status, "utf8"));
    return `${process.ppid} ${shell ? shell[1] : ""}`;
  } catch {
    return "gone";
  }
}
