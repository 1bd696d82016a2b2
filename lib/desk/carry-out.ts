import { markPresent } from "@/lib/cases/presence";
import type { DeskAct } from "./act";
import { handBack, resolve } from "./acts/closing";
import { claim, release } from "./acts/ownership";
import { refund } from "./acts/refund";
import { repair } from "./acts/repairs";
import { propose, search } from "./acts/shopping";
import { sendMessage } from "./acts/speak";
import { type ActResult, ownershipRefusal, type Seat } from "./seat";

/** Only a case's owner acts on it, and each act is audited under the owner's name. */
export async function carryOutAct(seat: Seat, act: DeskAct): Promise<ActResult> {
  await markPresent(seat.scope, seat.staff.userId);
  if (act.type === "claim") return claim(seat, act);
  const refusal = ownershipRefusal(seat);
  if (refusal) return refusal;
  switch (act.type) {
    case "release":
      return release(seat);
    case "message":
      return sendMessage(seat, act);
    case "search":
      return search(seat, act);
    case "propose":
      return propose(seat, act);
    case "refund":
      return refund(seat, act);
    case "resolve":
      return resolve(seat, act);
    case "hand_back":
      return handBack(seat);
    default:
      return repair(seat, act);
  }
}
