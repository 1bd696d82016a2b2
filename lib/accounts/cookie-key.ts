import { createHash, randomBytes } from "node:crypto";
import type { Runtime } from "@/lib/platform/runtime";
import { installationSecret } from "@/lib/platform/secrets";

type CookieKey = { secret: string; prefix: string };

/** Cookies ignore ports, so two installations on one host each need a `prefix` of their own. */
export function cookieKeyOf(runtime: Runtime): Promise<CookieKey> {
  return runtime.once("cookie-key", async () => {
    const generate = (): string => randomBytes(32).toString("hex");
    const secret = await installationSecret(runtime.db, "cookie-key", generate);
    const fingerprint = createHash("sha256").update(secret).digest("hex").slice(0, 8);
    return { secret, prefix: `holdfast-${fingerprint}` };
  });
}
