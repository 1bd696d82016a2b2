import { route } from "../../_http/define-route";

/** The process answers. A database outage is no reason to restart it, so none is looked for. */
export const GET = route(async () => Response.json({ status: "ok" }));
