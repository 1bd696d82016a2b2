// Runs a program for as long as the pipe on stdin stays open. The system closes that pipe when
// our parent ends, even by SIGKILL, which no signal handler could see.
import { spawn, spawnSync } from "node:child_process";

const GRACE_MS = 2_000;
const isWindows = process.platform === "win32";
const [program = "", ...args] = process.argv.slice(2);

const child = spawn(program, args, {
  stdio: ["ignore", "inherit", "inherit"],
  // On Windows, npm is a batch file.
  shell: isWindows && program === "npm",
});
let isOrphaned = false;

/** This process leads a group that holds the program and all that it started. */
function killGroup() {
  if (isWindows) spawnSync("taskkill", ["/pid", String(process.pid), "/t", "/f"]);
  else process.kill(-process.pid, "SIGKILL");
}

child.on("error", (error) => {
  console.error(`Cannot run ${program}: ${error.message}`);
  process.exit(1);
});
child.on("exit", (code) => (isOrphaned ? killGroup() : process.exit(code ?? 1)));

process.stdin.resume().on("close", () => {
  isOrphaned = true;
  if (isWindows) return killGroup();
  // First as by Ctrl-C, so that a test runner can stop what it started in other groups.
  process.on("SIGINT", () => {});
  process.kill(-process.pid, "SIGINT");
  setTimeout(killGroup, GRACE_MS);
});
