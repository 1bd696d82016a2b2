import { route } from "@/app/api/_http/define-route";
import { withCookies } from "@/app/api/_http/identify";
import { noSandbox } from "@/app/api/v1/sandbox/control";
import { leaveAsStaff } from "@/lib/accounts/sandbox-staff";
import { currentRuntime } from "@/lib/platform/runtime";

export const DELETE = route(async () => {
  const runtime = currentRuntime();
  if (!runtime.sandbox) return noSandbox();
  return withCookies(Response.json({}), await leaveAsStaff(runtime));
});
