import { markPresent } from "@/lib/cases/presence";
import type { DeskAct } from "../act";
import { type ActResult, type CaseContext, ownershipRefusal } from "../case-context";
import { handBack, resolve } from "./closing";
import { claim, release } from "./ownership";
import { refund } from "./refund";
import { repair } from "./repairs";
import { propose, search } from "./shopping";
import { sendMessage } from "./speak";

/** Only a case's owner acts on it, and each act is audited under the owner's name. */
export async function carryOutAct(context: CaseContext, act: DeskAct): Promise<ActResult> {
  await markPresent(context.scope, context.staff.userId);
  if (act.type === "claim") return claim(context, act);
  const refusal = ownershipRefusal(context);
  if (refusal) return refusal;
  switch (act.type) {
    case "release":
      return release(context);
    case "message":
      return sendMessage(context, act);
    case "search":
      return search(context, act);
    case "propose":
      return propose(context, act);
    case "refund":
      return refund(context, act);
    case "resolve":
      return resolve(context, act);
    case "hand_back":
      return handBack(context);
    default:
      return repair(context, act);
  }
}
