import { execFile } from "node:child_process";
import { SETTING_NAMES } from "@/lib/platform/settings";

/** Every setting is blanked first, so that none of this machine's own can name a real host. */
export function doctor(
  settings: Record<string, string>,
): Promise<{ code: number; output: string }> {
  const blank = Object.fromEntries(SETTING_NAMES.map((name) => [name, ""]));
  const env = { ...process.env, ...blank, ...settings };
  return new Promise((resolve) => {
    execFile("node", ["bin/holdfast.mjs", "doctor"], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    );
  });
}
