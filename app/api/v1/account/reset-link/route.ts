import { route } from "@/app/api/_http/define-route";
import { readBody } from "@/app/api/_http/read-body";
import { resetLinkRequestSchema } from "@/lib/accounts/account-schema";
import { mailLink } from "@/lib/accounts/links";
import { canMailLinks } from "@/lib/platform/mail/outbox";
import { currentRuntime } from "@/lib/platform/runtime";
import { accountAnswer, noMail } from "../answers";
import { letterFor } from "../letters";

export const POST = route(async (request) => {
  const read = await readBody(request, resetLinkRequestSchema);
  if (read.kind === "refused") return read.response;
  const runtime = currentRuntime();
  if (!canMailLinks(runtime.settings)) return noMail();
  const { email, language } = read.body;
  await mailLink(runtime, { purpose: "reset", email }, letterFor("reset", language));
  return accountAnswer({});
});
