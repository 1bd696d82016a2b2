import { route } from "@/app/api/_http/define-route";
import { identify } from "@/app/api/_http/identify";
import { readBody } from "@/app/api/_http/read-body";
import { passwordChangeSchema } from "@/lib/accounts/account-schema";
import { changePassword } from "@/lib/accounts/sign-in";
import { currentRuntime } from "@/lib/platform/runtime";
import { signedOut, signInAnswer } from "../answers";

export const POST = route(async (request) => {
  const visitor = await identify(request);
  if (!visitor || visitor.isGuest) return signedOut();
  const read = await readBody(request, passwordChangeSchema);
  if (read.kind === "refused") return read.response;
  const change = { ...read.body, userId: visitor.userId };
  return signInAnswer(await changePassword(currentRuntime(), request.headers, change));
});
