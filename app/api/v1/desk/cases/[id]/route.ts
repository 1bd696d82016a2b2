import { loadCaseFile } from "@/lib/desk/case-file";
import { caseRoute } from "../../case-route";

export const GET = caseRoute(async (_, seat) => Response.json(await loadCaseFile(seat)));
