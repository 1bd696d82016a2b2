import { route } from "@/app/api/_http/define-route";
import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { signUpSchema } from "@/lib/accounts/account-schema";
import { mailLink } from "@/lib/accounts/links";
import { signUp } from "@/lib/accounts/sign-in";
import { canMailLinks } from "@/lib/platform/mail/outbox";
import { currentRuntime } from "@/lib/platform/runtime";
import { signInAnswer } from "../answers";
import { letterFor } from "../letters";

export const POST = route(async (request) => {
  const read = await readBody(request, signUpSchema);
  if (read.kind === "refused") return read.response;
  const runtime = currentRuntime();
  const { world, email, language } = read.body;
  if (world !== undefined && !(runtime.sandbox && (await runtime.scopeFor(world)))) {
    return problem(404, "unknown_world", "world: There is no such sandbox world.");
  }
  const organizationId = world ?? runtime.defaultOrganizationId;
  const result = await signUp(runtime, request.headers, { ...read.body, organizationId });
  if (result.kind === "entered" && canMailLinks(runtime.settings)) {
    await mailLink(runtime, { purpose: "confirm", email }, letterFor("confirm", language));
  }
  return signInAnswer(result, 201);
});
