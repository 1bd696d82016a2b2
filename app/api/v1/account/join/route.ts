import { route } from "@/app/api/_http/define-route";
import { readBody } from "@/app/api/_http/read-body";
import { acceptanceSchema } from "@/lib/accounts/account-schema";
import { acceptInvitation } from "@/lib/accounts/invitations";
import { currentRuntime } from "@/lib/platform/runtime";
import { linkExpired, signInAnswer } from "../answers";

export const POST = route(async (request) => {
  const read = await readBody(request, acceptanceSchema);
  if (read.kind === "refused") return read.response;
  const result = await acceptInvitation(currentRuntime(), request.headers, read.body);
  return result ? signInAnswer(result) : linkExpired();
});
