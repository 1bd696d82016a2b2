import { readBytes } from "@/app/api/_http/read-body";
import { staffRoute } from "@/app/api/_http/staff-route";
import { readPolicyFile } from "@/lib/policy/document/read";
import { documentOf } from "@/lib/policy/document/write";
import { refuseProblems } from "../answers";

/** The body is the file itself. The answer is what it was understood to say; nothing is saved. */
export const POST = staffRoute("admin", async (request, { scope }) => {
  const read = await readBytes(request);
  if (read.kind === "refused") return read.response;
  const reading = readPolicyFile(read.body, scope.currency);
  if (reading.kind === "invalid") return refuseProblems("invalid_policy", reading.problems);
  return Response.json({ document: documentOf(reading.rules, scope.currency) });
});
