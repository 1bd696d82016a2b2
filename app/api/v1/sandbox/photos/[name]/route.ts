import { route } from "@/app/api/_http/define-route";
import { problem } from "@/app/api/_http/problem";
import { noSandbox, toResponse } from "@/app/api/v1/sandbox/control";
import { currentRuntime } from "@/lib/platform/runtime";

const TIMEOUT_MS = 5000;

export const GET = route<{ name: string }>(async (_, { name }) => {
  const { sandbox } = currentRuntime();
  if (!sandbox) return noSandbox();
  const missing = problem(404, "not_found", "The sandbox has no such picture.");
  if (!/^[\d-]+\.svg$/.test(name)) return missing;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const picture = await fetch(`${sandbox.url}/photos/${name}`, { signal }).catch(() => null);
  if (!picture) return toResponse({ kind: "unreachable" });
  if (!picture.ok) return missing;
  return new Response(picture.body, {
    headers: { "content-type": "image/svg+xml", "cache-control": "private, max-age=86400" },
  });
});
