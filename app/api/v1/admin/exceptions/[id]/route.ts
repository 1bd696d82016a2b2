import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { staffRoute } from "@/app/api/_http/staff-route";
import { followApart } from "@/lib/conversation/news/policy-jobs";
import { decideException } from "@/lib/policy/exceptions/decide";
import { listExceptions } from "@/lib/policy/exceptions/list";
import { decisionSchema } from "@/lib/policy/exceptions/schema";
import { refuseProblems } from "../../policy/answers";

export const POST = staffRoute<{ id: string }>(
  "admin",
  async (request, { scope, staff }, { id }) => {
    const read = await readBody(request, decisionSchema);
    if (read.kind === "refused") return read.response;
    const decided = await decideException(scope, staff, id, read.body);
    switch (decided.kind) {
      case "unknown":
        return problem(404, "unknown_exception", "There is no such request.");
      case "own":
        return problem(
          403,
          "own_request",
          "This is your own request, so another admin must decide it.",
        );
      case "too_late":
        return problem(
          409,
          "already_settled",
          `This request is ${decided.status}. Nothing was changed.`,
        );
      case "invalid":
        return refuseProblems("invalid_grant", [decided.problem]);
      case "decided": {
        await followApart(scope, decided.conversationId, "exception");
        const [exception] = await listExceptions(scope, staff, id);
        return Response.json({ exception });
      }
    }
  },
);
