import { route } from "@/app/api/_http/define-route";
import { identify } from "@/app/api/_http/identify";
import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { linkSchema } from "@/lib/accounts/account-schema";
import { confirmAddress } from "@/lib/accounts/addresses";
import { currentRuntime } from "@/lib/platform/runtime";
import { accountAnswer, linkExpired, signedOut } from "../answers";

export const POST = route(async (request) => {
  const visitor = await identify(request);
  if (!visitor || visitor.isGuest) return signedOut();
  const read = await readBody(request, linkSchema);
  if (read.kind === "refused") return read.response;
  switch (await confirmAddress(currentRuntime(), visitor.userId, read.body.token)) {
    case "confirmed":
      return accountAnswer(visitor);
    case "expired":
      return linkExpired();
    case "other_account":
      return problem(403, "other_account", "Sign in to the account that this link was sent for.");
  }
});
