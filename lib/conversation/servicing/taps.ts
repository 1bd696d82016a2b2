import { type Statement, say } from "@/lib/replies/statement";
import type { Action } from "../action";
import type { Turn } from "../turn/turn";

export type ServicingAction = Extract<
  Action,
  { type: "cancel_trip" | "change_trip" | "keep_trip" | "book_separately" | "ask_exchange" }
>;

export function suggestServicing(turn: Turn, tripId: string): void {
  turn.suggest(say("servicing.tapChange", { kind: "trip" }), { type: "change_trip", tripId });
  turn.suggest(say("servicing.tapCancel", { kind: "trip" }), { type: "cancel_trip", tripId });
}

export function servicingEcho(action: ServicingAction): Statement {
  switch (action.type) {
    case "cancel_trip": {
      const [kind, other] = action.kinds ?? [];
      return kind && !other ? say("servicing.tapCancel", { kind }) : say("echo.cancel_trip");
    }
    case "change_trip":
      return say("servicing.tapChange", { kind: action.kind ?? "trip" });
    case "keep_trip":
      return say("servicing.tapKeep");
    case "book_separately":
      return say("servicing.tapSeparate");
    case "ask_exchange":
      return say("servicing.tapExchange");
  }
}
