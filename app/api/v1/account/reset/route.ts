import { route } from "@/app/api/_http/define-route";
import { readBody } from "@/app/api/_http/read-body";
import { passwordResetSchema } from "@/lib/accounts/account-schema";
import { resetPassword } from "@/lib/accounts/reset-password";
import { currentRuntime } from "@/lib/platform/runtime";
import { accountAnswer, linkExpired } from "../answers";

export const POST = route(async (request) => {
  const read = await readBody(request, passwordResetSchema);
  if (read.kind === "refused") return read.response;
  const setCookies = await resetPassword(currentRuntime(), read.body);
  return setCookies ? accountAnswer({ setCookies }) : linkExpired();
});
