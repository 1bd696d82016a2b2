import { route } from "@/app/api/_http/define-route";
import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { resetLinkRequestSchema } from "@/lib/accounts/account-schema";
import { canMailResetLinks, mailResetLink } from "@/lib/accounts/reset-password";
import { currentRuntime } from "@/lib/platform/runtime";
import { formatterOfLocale } from "@/lib/replies/formatter";
import { say } from "@/lib/replies/statement";
import { accountAnswer } from "../answers";

export const POST = route(async (request) => {
  const read = await readBody(request, resetLinkRequestSchema);
  if (read.kind === "refused") return read.response;
  const runtime = currentRuntime();
  if (!canMailResetLinks(runtime)) {
    const detail = "Reset links need live mode, SMTP_URL and HOLDFAST_PUBLIC_URL.";
    return problem(409, "no_mail", detail);
  }
  const { write } = formatterOfLocale(read.body.language);
  const { name } = runtime.settings.brand;
  await mailResetLink(runtime, read.body.email, (link) => ({
    subject: write(say("profile.resetSubject", { name })),
    text: write(say("profile.resetText", { link })),
  }));
  return accountAnswer({});
});
