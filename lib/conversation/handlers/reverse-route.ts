import { refTo } from "@/lib/commands/plan-commands";
import { say } from "@/lib/replies/statement";
import { firstPart } from "@/lib/travel/plan";
import { isShownByLeg } from "../state/chips";
import { applyEdit } from "./edit-plan";
import type { Handler } from "./outcome";
import { aside } from "./outcome";

/** The way home, the stays and the cars follow the first leg, as after any edit of it. */
export const reverseRoute: Handler<"reverse_route"> = (state, _, context) => {
  const flight = firstPart(state.plan, "flight");
  const { from, to } = flight?.legs[0] ?? {};
  if (!flight || isShownByLeg(flight) || !(from ?? to))
    return aside(say("notice.noRouteToReverse"));
  const wishes = { from: to ? refTo(to) : null, to: from ? refTo(from) : null };
  return applyEdit(state, { type: "update_leg", partId: flight.id, leg: 0, wishes }, context);
};
