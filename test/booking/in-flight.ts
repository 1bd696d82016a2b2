import { createOnce } from "@/lib/platform/once";
import { relayTo } from "../suppliers/http-stub";
import type { TestWorld } from "../support/app";

/** The same world, in which `meanwhile` runs once: after Sabre acts on a call, before it replies. */
export async function duringCall(
  { scope }: TestWorld,
  path: RegExp,
  meanwhile: () => Promise<unknown>,
  { onTestFinished },
) {
  const { sabre } = scope.credentials;
  let ran: Promise<unknown> | undefined;
  const relay = await relayTo(
    sabre.baseUrl,
    ({ url }) => {
      if (path.test(url)) ran ??= meanwhile();
      return ran;
    },
    onTestFinished,
  );
  const credentials = { ...scope.credentials, sabre: { ...sabre, baseUrl: relay.url } };
  return { ...scope, credentials, once: createOnce() };
}
