import { route } from "@/app/api/_http/define-route";
import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { signUpSchema } from "@/lib/accounts/account-schema";
import { signUp } from "@/lib/accounts/sign-in";
import { currentRuntime } from "@/lib/platform/runtime";
import { signInAnswer } from "../answers";

export const POST = route(async (request) => {
  const read = await readBody(request, signUpSchema);
  if (read.kind === "refused") return read.response;
  const runtime = currentRuntime();
  const { world } = read.body;
  if (world !== undefined && !(runtime.sandbox && (await runtime.scopeFor(world)))) {
    return problem(404, "unknown_world", "world: There is no such sandbox world.");
  }
  const organizationId = world ?? runtime.defaultOrganizationId;
  return signInAnswer(
    await signUp(runtime, request.headers, { ...read.body, organizationId }),
    201,
  );
});
