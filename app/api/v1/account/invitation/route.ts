import { route } from "@/app/api/_http/define-route";
import { readBody } from "@/app/api/_http/read-body";
import { linkSchema } from "@/lib/accounts/account-schema";
import { describeInvitation } from "@/lib/accounts/invitations";
import { currentRuntime } from "@/lib/platform/runtime";
import { linkExpired } from "../answers";

/** A POST that changes nothing: in a GET, the token would reach a proxy's log. */
export const POST = route(async (request) => {
  const read = await readBody(request, linkSchema);
  if (read.kind === "refused") return read.response;
  const invited = await describeInvitation(currentRuntime(), read.body.token);
  return invited ? Response.json(invited) : linkExpired();
});
