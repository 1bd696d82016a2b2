#!/usr/bin/env node
// Everything in this folder runs before any package is installed, so it imports only Node.
import { pathToFileURL } from "node:url";
import { readCommandLine } from "./command-line.mjs";
import { exitWithNpm, fail, prepareProcess } from "./process.mjs";
import { bundleCommand, generateClient, installPackages } from "./stages.mjs";

prepareProcess();
const line = readCommandLine(process.argv.slice(2));
if (line.kind === "invalid") fail(line.problem);

if (line.kind === "text") {
  console.log(line.text);
} else {
  exitWithNpm();
  await installPackages({ forTests: false });
  if (line.command.usesDatabase) await generateClient();
  const { run } = await import(pathToFileURL(await bundleCommand(line.command.entry)).href);
  try {
    await run(line.invocation);
  } catch (error) {
    // Not `fail`: exiting at once would drop what stdout has not yet written.
    console.error(`holdfast: ${Object(error).message}`);
    process.stdout.write("", () => process.exit(1));
  }
}
