import { route } from "@/app/api/_http/define-route";
import { readBody } from "@/app/api/_http/read-body";
import { signInSchema } from "@/lib/accounts/account-schema";
import { signIn } from "@/lib/accounts/sign-in";
import { currentRuntime } from "@/lib/platform/runtime";
import { signInAnswer } from "../answers";

export const POST = route(async (request) => {
  const read = await readBody(request, signInSchema);
  if (read.kind === "refused") return read.response;
  return signInAnswer(await signIn(currentRuntime(), request.headers, read.body));
});
