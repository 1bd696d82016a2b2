import { loadCaseFile } from "@/lib/desk/case-file";
import { caseRoute } from "../../case-route";

export const GET = caseRoute(async (_, context) => Response.json(await loadCaseFile(context)));
