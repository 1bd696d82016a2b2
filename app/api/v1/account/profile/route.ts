import { identifyOrSignIn } from "@/app/api/_http/identify";
import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { problemsInEdit, replaceProfile } from "@/lib/accounts/profile/edit";
import { profileEditSchema } from "@/lib/accounts/profile/schema";
import { currentRuntime } from "@/lib/platform/runtime";
import { accountAnswer } from "../answers";
import { ownDataRoute } from "../own-data-route";

export const PUT = ownDataRoute(async (request) => {
  const read = await readBody(request, profileEditSchema);
  if (read.kind === "refused") return read.response;
  const errors = problemsInEdit(read.body);
  if (errors.length > 0) {
    const detail = errors.map(({ field, message }) => `${field}: ${message}`).join(" ");
    return problem(400, "invalid_request", detail, { errors });
  }
  const visitor = await identifyOrSignIn(request);
  await replaceProfile(currentRuntime().db, visitor.userId, read.body);
  return accountAnswer(visitor);
});
