import { route } from "@/app/api/_http/define-route";
import { identify } from "@/app/api/_http/identify";
import { problem } from "@/app/api/_http/problem";
import { accessOf } from "@/lib/accounts/access";
import { homeScopeOf } from "@/lib/accounts/account";
import { localeSchema } from "@/lib/conversation/opening";
import { policyView } from "@/lib/conversation/view/policy-view";
import { currentRuntime } from "@/lib/platform/runtime";
import { policiesOpenTo } from "@/lib/policy/in-force";
import { formatterOfLocale } from "@/lib/replies/formatter";
import { kindsSoldBy } from "@/lib/suppliers/connect/registry";

/** The policies that a new conversation may choose from. Business is for members, and can be the only one. */
export const GET = route(async (request) => {
  const query = new URL(request.url).searchParams;
  const locale = localeSchema.safeParse(query.get("locale") || undefined);
  if (!locale.success)
    return problem(400, "invalid_request", "locale: Expected one such as en-US.");
  const runtime = currentRuntime();
  const sandbox = runtime.settings.mode === "sandbox";
  const world = query.get("world") || undefined;
  const visitor = await identify(request);
  const scope = world
    ? sandbox && (await runtime.scopeFor(world))
    : await homeScopeOf(runtime, visitor);
  if (!scope) return problem(404, "unknown_world", "world: There is no such sandbox world.");

  const formatter = formatterOfLocale(locale.data);
  const access = await accessOf(scope, visitor?.userId);
  const offered = new Set(Object.values(await policiesOpenTo(scope, access)));
  return Response.json({
    policies: [...offered].map((policy) => policyView(policy, formatter)),
    sandbox,
    access,
    sells: kindsSoldBy(scope),
  });
});
