import type { MiddlewareHandler } from "hono";
import { timingSafeEqual } from "hono/utils/buffer";
import { problem } from "./problem";

/** The control API hands out each world's credentials. The suppliers' own routes check those. */
export function requirePasscode(passcode: string | undefined): MiddlewareHandler {
  return async ({ req }, next) => {
    const given = req.header("x-holdfast-passcode") ?? "";
    if (passcode === undefined || (await timingSafeEqual(passcode, given))) return next();
    return problem(403, "The control API needs its passcode in X-Holdfast-Passcode");
  };
}
