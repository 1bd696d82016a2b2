import { identifyOrSignIn } from "@/app/api/_http/identify";
import { readBody } from "@/app/api/_http/read-body";
import { withTravelers } from "@/lib/accounts/profile/merge";
import { changeProfile } from "@/lib/accounts/profile/store";
import { currentRuntime } from "@/lib/platform/runtime";
import { manifestSchema } from "@/lib/travel/party";
import { accountAnswer } from "../answers";
import { ownDataRoute } from "../own-data-route";

export const POST = ownDataRoute(async (request) => {
  const read = await readBody(request, manifestSchema);
  if (read.kind === "refused") return read.response;
  const visitor = await identifyOrSignIn(request);
  await currentRuntime().db.$transaction((tx) =>
    changeProfile(tx, visitor.userId, (profile) => withTravelers(profile, read.body)),
  );
  return accountAnswer(visitor);
});
