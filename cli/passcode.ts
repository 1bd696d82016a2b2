import { randomBytes } from "node:crypto";
import type { Settings } from "@/lib/platform/settings";
import { isLoopback } from "./front-door";

/** The sandbox's passcode. Where one is needed and none is set, this makes one and says so. */
export function passcodeFor({ safety }: Settings, host: string): string | undefined {
  if (safety.sandboxPasscode || isLoopback(host)) return safety.sandboxPasscode;
  const passcode = randomBytes(9).toString("base64url");
  console.error(
    `Other machines can reach ${host}, so the sandbox's controls need a passcode.\n` +
      `Until the next start it is ${passcode}. To keep one, set HOLDFAST_SANDBOX_PASSCODE.`,
  );
  return passcode;
}
