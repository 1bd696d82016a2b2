import { route } from "@/app/api/_http/define-route";
import { identify } from "@/app/api/_http/identify";
import { readBody } from "@/app/api/_http/read-body";
import { confirmLinkRequestSchema } from "@/lib/accounts/account-schema";
import { mailLink } from "@/lib/accounts/links";
import { canMailLinks } from "@/lib/platform/mail/outbox";
import { currentRuntime } from "@/lib/platform/runtime";
import { accountAnswer, noMail, signedOut } from "../answers";
import { letterFor } from "../letters";

export const POST = route(async (request) => {
  const visitor = await identify(request);
  if (!visitor || visitor.isGuest) return signedOut();
  const read = await readBody(request, confirmLinkRequestSchema);
  if (read.kind === "refused") return read.response;
  const runtime = currentRuntime();
  if (!canMailLinks(runtime.settings)) return noMail();
  const letter = letterFor("confirm", read.body.language);
  await mailLink(runtime, { purpose: "confirm", email: visitor.email }, letter);
  return accountAnswer(visitor);
});
