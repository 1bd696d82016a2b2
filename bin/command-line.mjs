import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { COMMANDS } from "./commands.mjs";

/** @import { Command, Invocation } from "./commands.mjs" */

/**
 * @typedef {{ kind: "run", command: Command, invocation: Invocation }
 *   | { kind: "text", text: string }
 *   | { kind: "invalid", problem: string }} CommandLine
 */

const HELP_WORDS = ["--help", "-h"];
const LAST_PORT = 65_535;

/**
 * @param {string[]} args
 * @returns {CommandLine}
 */
export function readCommandLine(args) {
  if (args[0] === "help") return readCommandLine([...args.slice(1), "--help"]);
  if (args[0] === "--version" || args[0] === "-v") {
    const { version } = JSON.parse(
      readFileSync(new URL("../package.json", import.meta.url), "utf8"),
    );
    return { kind: "text", text: version };
  }
  const wantsHelp = args.length === 0 || args.some((arg) => HELP_WORDS.includes(arg));
  const found = Object.entries(COMMANDS).find(([name]) =>
    name.split(" ").every((word, index) => args[index] === word),
  );
  if (!found) {
    if (wantsHelp) return { kind: "text", text: overview() };
    const names = Object.keys(COMMANDS).join(", ");
    return { kind: "invalid", problem: `"${args.join(" ")}" is no command. Use one of: ${names}.` };
  }
  const [name, command] = found;
  if (wantsHelp) return { kind: "text", text: helpFor(name, command) };
  const invocation = readInvocation(command, args.slice(name.split(" ").length));
  if (typeof invocation !== "string") return { kind: "run", command, invocation };
  return { kind: "invalid", problem: `${invocation}. Usage: ${usageOf(name, command)}` };
}

/**
 * @param {Command} command
 * @param {string[]} args
 * @returns {Invocation | string} The invocation, or what is wrong with it.
 */
function readInvocation({ options: known = {}, file: use }, args) {
  const names = Object.keys(known);
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: Object.fromEntries(
      names.map((name) => [name, { type: known[name]?.value ? "string" : "boolean" }]),
    ),
  });
  const options = Object.fromEntries(names.map((name) => [name, known[name]?.fallback]));
  for (const [name, value] of Object.entries(values)) {
    if (!names.includes(name)) return `There is no option --${name}`;
    if (!known[name]?.value) {
      if (value !== true) return `--${name} takes no value`;
    } else if (typeof value !== "string" || /^(--|$)/.test(value)) return `--${name} needs a value`;
    options[name] = String(value);
  }
  const { port = "0" } = options;
  if (!/^\d+$/.test(port) || Number(port) > LAST_PORT) {
    return `--port must be a number from 0 to ${LAST_PORT}, not "${port}"`;
  }
  const extra = positionals[use ? 1 : 0];
  if (extra !== undefined) return `"${extra}" was not expected`;
  const [file = ""] = positionals;
  return use && !file ? `Name the file to ${use}` : { options, file };
}

/** @returns {string} */
function overview() {
  const rows = Object.entries(COMMANDS).map(([name, { summary }]) => row(name, summary));
  const ending = "`holdfast <command> --help` lists a command's options.";
  return ["Usage: holdfast <command>", "", ...rows, "", ending].join("\n");
}

/**
 * @param {string} name
 * @param {Command} command
 * @returns {string}
 */
function helpFor(name, command) {
  const rows = Object.entries(command.options ?? {}).map(([option, { value, help, fallback }]) =>
    row(spelled(option, value), fallback ? `${help} (default ${fallback})` : help),
  );
  const lines = [`Usage: ${usageOf(name, command)}`, "", `${command.summary}.`, "", ...rows];
  return lines.join("\n").trimEnd();
}

/**
 * @param {string} name
 * @param {Command} command
 * @returns {string}
 */
function usageOf(name, { options = {}, file }) {
  const flags = Object.entries(options).map(([option, { value }]) => `[${spelled(option, value)}]`);
  return ["holdfast", name, ...flags, ...(file ? ["FILE"] : [])].join(" ");
}

/** @type {(option: string, value?: string) => string} */
const spelled = (option, value) => (value ? `--${option} ${value}` : `--${option}`);

/** @type {(term: string, meaning: string) => string} */
const row = (term, meaning) => `  ${term.padEnd(15)}${meaning}`;
