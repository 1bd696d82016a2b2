/**
 * @typedef {object} Command
 * @property {string} summary
 * @property {string} entry The file in cli/ whose `run` is given the {@link Invocation}.
 * @property {Record<string, Option>} [options]
 * @property {"read" | "write"} [file] What it does with the file that it is given.
 * @property {boolean} [usesDatabase] Its bundle holds Prisma's generated client.
 */

/**
 * @typedef {object} Option
 * @property {string} [value] What the help calls its value. A switch has none.
 * @property {string} help
 * @property {string} [fallback]
 */

/** @typedef {{ options: Record<string, string | undefined>, file: string }} Invocation */

/** @type {Option} */
const HOST = { value: "HOST", help: "The address to listen on", fallback: "127.0.0.1" };

/** @type {Option} */
const STOPPED_DATA = {
  value: "DIR",
  help: "The data folder, with its app stopped",
  fallback: ".holdfast",
};

/** @type {Record<string, Option>} */
const SERVER_OPTIONS = {
  port: { value: "N", help: "The port to listen on; 0 takes a free one", fallback: "3000" },
  host: HOST,
  data: {
    value: "DIR",
    help: "Where the database and the sandbox are kept",
    fallback: ".holdfast",
  },
};

/** @type {Record<string, Command>} */
export const COMMANDS = {
  start: {
    summary: "Build what has changed, migrate and serve the app",
    entry: "start",
    options: SERVER_OPTIONS,
    usesDatabase: true,
  },
  dev: {
    summary: "Serve the app, and reload pages and routes as they are edited",
    entry: "dev",
    options: SERVER_OPTIONS,
    usesDatabase: true,
  },
  sandbox: {
    summary: "Serve the simulated suppliers alone",
    entry: "sandbox",
    options: {
      port: { value: "N", help: "The port to listen on; without it, a free one" },
      host: HOST,
      data: { value: "DIR", help: "Where worlds are kept; without it, in memory" },
    },
  },
  parse: {
    summary: "Read conversations as JSON lines on stdin, and print what was understood",
    entry: "parse-command",
  },
  bench: {
    summary: "Play seeded scenarios through the engine and a baseline agent, and score both",
    entry: "bench",
    options: {
      scenarios: { value: "N", help: "How many to play", fallback: "200" },
      seed: { value: "N", help: "The same seed gives the same scenarios", fallback: "1" },
      json: { help: "Print the figures as JSON" },
      stream: { help: "Print the figures so far as a JSON line after each scenario" },
    },
    usesDatabase: true,
  },
  doctor: {
    summary: "Check the settings, database, cache, model and each supplier's credentials",
    entry: "doctor",
  },
  "admin create": {
    summary: "Make an admin, or reset one's password, and print the password",
    entry: "admin-create",
    options: {
      email: { value: "ADDRESS", help: "What the admin signs in with (required)" },
      name: { value: "NAME", help: "The name that the audit trail records" },
      data: STOPPED_DATA,
    },
    usesDatabase: true,
  },
  backup: {
    summary: "Write the database and the sandbox's worlds to one new file",
    entry: "backup",
    options: { data: STOPPED_DATA },
    file: "write",
    usesDatabase: true,
  },
  restore: {
    summary: "Load a backup into a new data folder, or an empty database at DATABASE_URL",
    entry: "restore",
    options: {
      data: STOPPED_DATA,
      revocations: {
        value: "FILE",
        help: "Another data folder's revocations.jsonl, to replay as well",
      },
    },
    file: "read",
    usesDatabase: true,
  },
  "audit verify": {
    summary: "Check that an exported audit trail is whole, or name its first bad event",
    entry: "audit-verify",
    file: "read",
  },
  "policy check": {
    summary: "Print a policy file's rules as understood, or what is wrong with it",
    entry: "policy-check",
    file: "read",
  },
};
