import { route } from "@/app/api/_http/define-route";
import { identify } from "@/app/api/_http/identify";
import { admitStaff } from "@/app/api/_http/staff-route";
import { inboxOf } from "@/lib/platform/mail/inbox";
import { currentRuntime } from "@/lib/platform/runtime";
import { noSandbox } from "../control";

export const GET = route(async (request) => {
  const { sandbox, db, settings } = currentRuntime();
  if (!sandbox) return noSandbox();
  const visitor = await identify(request);
  const admission = await admitStaff(request, "agent");
  const staffOf = admission.kind === "admitted" ? admission.scope.organizationId : undefined;
  const inbox = await inboxOf(db, { userId: visitor?.userId, staffOf, isMailbox: !settings.smtp });
  return Response.json(inbox, { headers: { "cache-control": "no-store" } });
});
