import { passcodeBodySchema, unlock } from "@/app/api/_guard/passcode";
import { route } from "@/app/api/_http/define-route";
import { readBody } from "@/app/api/_http/read-body";
import { currentRuntime } from "@/lib/platform/runtime";
import { noSandbox } from "../control";

export const POST = route(async (request) => {
  if (!currentRuntime().sandbox) return noSandbox();
  const read = await readBody(request, passcodeBodySchema);
  return read.kind === "refused" ? read.response : unlock(request, read.body.passcode);
});
