import { createOnce } from "@/lib/platform/once";
import { relayTo } from "../suppliers/http-stub";
import type { TestWorld } from "../support/app";

/** The same world, in which `meanwhile` runs after Sabre has acted on a call and before it replies. */
export async function duringCall(
  { scope }: TestWorld,
  path: RegExp,
  meanwhile: () => Promise<unknown>,
  { onTestFinished },
) {
  const { sabre } = scope.credentials;
  const relay = await relayTo(
    sabre.baseUrl,
    async ({ url }) => path.test(url) && (await meanwhile()),
    onTestFinished,
  );
  const credentials = { ...scope.credentials, sabre: { ...sabre, baseUrl: relay.url } };
  return { ...scope, credentials, once: createOnce() };
}
