// npm runs this before it packs the project, as it does to install it from a git URL. What is
// built here ships, so that an installed copy needs no sources and builds nothing.
import { COMMANDS } from "./commands.mjs";
import { inProject, prepareProcess } from "./process.mjs";
import { buildApp, buildKit, bundleCommand, generateClient, installPackages } from "./stages.mjs";

prepareProcess();
const { npm_command: command, npm_config_local_prefix: prefix } = process.env;
// npm also runs it after an install in a checkout, where each command builds what it needs.
const isCheckoutInstall = ["install", "ci"].includes(command ?? "") && prefix === inProject();

if (!isCheckoutInstall) {
  await installPackages({ forTests: true });
  await generateClient();
  for (const { entry } of Object.values(COMMANDS)) await bundleCommand(entry);
  await buildKit();
  await buildApp();
}
