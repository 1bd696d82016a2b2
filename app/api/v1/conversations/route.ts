import { route } from "@/app/api/_http/define-route";
import { identify, identifyOrSignIn, withCookies } from "@/app/api/_http/identify";
import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { accessOf } from "@/lib/accounts/access";
import { homeScopeOf } from "@/lib/accounts/account";
import { openingSchema } from "@/lib/conversation/opening";
import { listConversations } from "@/lib/conversation/ownership";
import { startConversation } from "@/lib/conversation/start-conversation";
import { loadView } from "@/lib/conversation/view/load-view";
import { currentRuntime } from "@/lib/platform/runtime";

export const POST = route(async (request) => {
  const read = await readBody(request, openingSchema);
  if (read.kind === "refused") return read.response;
  const { world, ...opening } = read.body;
  const runtime = currentRuntime();
  const visitor = await identify(request);
  const scope =
    world === undefined
      ? await homeScopeOf(runtime, visitor)
      : runtime.sandbox && (await runtime.scopeFor(world));
  if (!scope) return problem(404, "unknown_world", "world: There is no such sandbox world.");
  if ((await accessOf(scope, visitor?.userId)) === "none") {
    return visitor?.isGuest === false
      ? problem(403, "members_only", "Only members can book here. An admin can make you one.")
      : problem(401, "signed_out", "Only members can book here. Sign in to continue.");
  }

  const { userId, setCookies } = await identifyOrSignIn(request);
  const id = await startConversation(scope, { ...opening, userId });
  const headers = { location: `/api/v1/conversations/${id}` };
  return withCookies(
    Response.json(await loadView(scope, id), { status: 201, headers }),
    setCookies,
  );
});

export const GET = route(async (request) => {
  const visitor = await identify(request);
  if (!visitor) return Response.json({ conversations: [] });
  return Response.json(await listConversations(currentRuntime(), visitor.userId));
});
