import { loadSettings } from "./load-settings";
import { runParse } from "./parse";

export async function run(): Promise<void> {
  await runParse(process.stdin, process.stdout, loadSettings().model);
}
