import { route } from "@/app/api/_http/define-route";
import { problem } from "@/app/api/_http/problem";
import { localeSchema } from "@/lib/conversation/opening";
import { policyView } from "@/lib/conversation/view/policy-view";
import { currentRuntime } from "@/lib/platform/runtime";
import { policyNameSchema } from "@/lib/policy/name";
import { voiceOfLocale } from "@/lib/replies/voice";

export const GET = route(async (request) => {
  const locale = localeSchema.safeParse(
    new URL(request.url).searchParams.get("locale") || undefined,
  );
  if (!locale.success)
    return problem(400, "invalid_request", "locale: Expected one such as en-US.");
  const voice = voiceOfLocale(locale.data);
  return Response.json({
    policies: policyNameSchema.options.map((name) => policyView(name, voice)),
    sandbox: currentRuntime().settings.mode === "sandbox",
  });
});
