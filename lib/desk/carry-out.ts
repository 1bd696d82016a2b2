import { markPresent } from "@/lib/cases/presence";
import type { DeskAct } from "./act";
import { handBack, resolve } from "./acts/closing";
import { claim, release } from "./acts/ownership";
import { refund } from "./acts/refund";
import { repair } from "./acts/repairs";
import { propose, search } from "./acts/shopping";
import { sendMessage } from "./acts/speak";
import { type ActResult, type CaseContext, ownershipRefusal } from "./case-context";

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
