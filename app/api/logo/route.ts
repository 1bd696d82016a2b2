import { readFile } from "node:fs/promises";
import { route } from "@/app/api/_http/define-route";
import { problem } from "@/app/api/_http/problem";
import { currentRuntime } from "@/lib/platform/runtime";

export const GET = route(async () => {
  const { logo } = currentRuntime().settings.brand;
  if (!logo) return problem(404, "not_found", "No logo is set.");
  return new Response(await readFile(logo.file), {
    headers: {
      "content-type": logo.mediaType,
      "cache-control": "public, max-age=300",
    },
  });
});
