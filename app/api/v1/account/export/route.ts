import { route } from "@/app/api/_http/define-route";
import { identify } from "@/app/api/_http/identify";
import { currentRuntime } from "@/lib/platform/runtime";
import { exportData } from "@/lib/privacy/export";

export const GET = route(async (request) => {
  const data = await exportData(currentRuntime(), (await identify(request))?.userId);
  return new Response(`${JSON.stringify(data, null, 2)}\n`, {
    headers: {
      "content-type": "application/json; charset=utf-8",
      "content-disposition": `attachment; filename="my-data-${data.exportedAt.slice(0, 10)}.json"`,
      "cache-control": "no-store",
    },
  });
});
