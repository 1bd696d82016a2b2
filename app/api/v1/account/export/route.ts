import { problem } from "@/app/api/_http/problem";
import { describeAccount } from "@/lib/accounts/account";
import { currentRuntime } from "@/lib/platform/runtime";
import { exportData } from "@/lib/privacy/export";
import { ownDataRoute } from "../own-data-route";

export const GET = ownDataRoute(async (_request, visitor) => {
  const runtime = currentRuntime();
  const { account } = await describeAccount(runtime, visitor?.userId);
  if (account?.mayExport === false) {
    return problem(403, "unconfirmed", "Confirm your address first, by the link in our mail.");
  }
  const data = await exportData(runtime, visitor?.userId);
  return new Response(`${JSON.stringify(data, null, 2)}\n`, {
    headers: {
      "content-type": "application/json; charset=utf-8",
      "content-disposition": `attachment; filename="my-data-${data.exportedAt.slice(0, 10)}.json"`,
      "cache-control": "no-store",
    },
  });
});
