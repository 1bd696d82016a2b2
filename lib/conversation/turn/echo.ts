import { type Statement, say } from "@/lib/replies/statement";
import { nameOf } from "@/lib/travel/offer";
import type { Action } from "../action";
import { bundleName } from "../bundles/tell";
import { servicingEcho } from "../servicing/taps";
import { cardsOf, type State } from "../state";

/** How a tap reads in the transcript. */
export function echoOf(action: Action, state: State): Statement {
  switch (action.type) {
    case "select": {
      const cards = cardsOf(state).filter(({ id }) => action.optionIds.includes(id));
      return say("echo.select", { names: { all: cards.map(({ offer }) => nameOf(offer)) } });
    }
    case "select_bundle": {
      const bundle = state.bundles?.find(({ id }) => id === action.bundleId);
      return say("bundle.echo", { name: bundle ? bundleName(bundle) : "" });
    }
    case "disruption":
      return say("disruption.echo", { choice: action.choice });
    case "ask_group_rate":
      return say("group.tapAsk");
    case "cancel_trip":
    case "change_trip":
    case "keep_trip":
    case "book_separately":
    case "ask_exchange":
      return servicingEcho(action);
    case "travelers":
      return say("echo.travelers", { count: action.travelers.length });
    case "end_handoff":
      return say("desk.echoEnd");
    case "set_policy":
      return say("echo.set_policy", { policy: action.policy });
    case "request_exception":
      return say(action.reason ? "exception.echoReason" : "exception.echoAsk", {
        reason: action.reason ?? "",
      });
    case "withdraw_exception":
      return say("exception.echoWithdraw");
    case "show_more":
      return say("echo.show_more", { kind: action.kind });
    case "edit":
      return say("echo.edit", { label: say(`chip.${action.chip}`), text: action.text });
    case "remove":
      return say("echo.remove", { label: say(`chip.${action.chip}`) });
    default:
      return say(`echo.${action.type}`);
  }
}
