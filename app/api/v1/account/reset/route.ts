import { route } from "@/app/api/_http/define-route";
import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { passwordResetSchema } from "@/lib/accounts/account-schema";
import { resetPassword } from "@/lib/accounts/reset-password";
import { currentRuntime } from "@/lib/platform/runtime";
import { accountAnswer } from "../answers";

export const POST = route(async (request) => {
  const read = await readBody(request, passwordResetSchema);
  if (read.kind === "refused") return read.response;
  if (await resetPassword(currentRuntime().db, read.body)) return accountAnswer({});
  return problem(410, "link_expired", "That link has expired or been used. Ask for a new one.");
});
