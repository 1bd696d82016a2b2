import type { Action, ChipRef } from "@/lib/commands/action";
import { digestOf } from "@/lib/platform/digest";
import { filterPhrase } from "@/lib/replies/attribute-words";
import { orderLabel } from "@/lib/replies/control-words";
import type { Value } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { daysPhrase } from "@/lib/replies/vocabulary";
import { orderFor } from "@/lib/travel/attributes/facts";
import { isWellFormed } from "@/lib/travel/attributes/filters";
import { nameOf } from "@/lib/travel/offer";
import { kindOfPartId } from "@/lib/travel/plan";
import { bundleName } from "./search/describe-bundles";
import { cardsOf } from "./state/cards";
import { chipLabel } from "./state/chips";
import { nextPart } from "./state/references";
import type { State } from "./state/state";

/** How a tap, or a program's commands, read in the transcript. */
export function echoOf(action: Action, state: State): Value {
  const { plan } = state;
  const label = (chip: ChipRef): Value => chipLabel(plan, { ...chip, id: chip.chip });
  switch (action.type) {
    case "select": {
      const cards = cardsOf(state).filter(({ id }) => action.optionIds?.includes(id));
      const all = cards.map(({ offer }) => nameOf(offer));
      return all.length > 0 ? say("echo.select", { names: { all } }) : say("echo.commands");
    }
    case "select_bundle": {
      const bundle = state.bundles?.find(({ id }) => id === action.bundleId);
      return say("bundle.echo", { name: bundle ? bundleName(bundle) : "" });
    }
    case "disruption":
      return say("disruption.echo", { choice: action.choice });
    case "pick_days":
      return daysPhrase(action);
    case "ask_group_rate":
      return say("group.tapAsk");
    case "cancel_trip": {
      const [kind, other] = action.kinds ?? action.partIds?.map(kindOfPartId) ?? [];
      return kind && !other ? say("servicing.tapCancel", { kind }) : say("echo.cancel_trip");
    }
    case "change_trip":
      return say("servicing.tapChange", {
        kind: action.kind ?? action.partIds?.map(kindOfPartId)[0] ?? "trip",
      });
    case "keep_trip":
      return say("servicing.tapKeep");
    case "book_separately":
      return say("servicing.tapSeparate");
    case "ask_exchange":
      return say("servicing.tapExchange");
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
    case "show_more": {
      const partId = action.partId ?? nextPart(state);
      return say("echo.show_more", { kind: action.kind ?? (partId ? kindOfPartId(partId) : "") });
    }
    case "show_variants": {
      const card = cardsOf(state).find(({ id }) => action.optionIds?.includes(id));
      const label = say("variants.echo", { of: action.of });
      return card ? say("word.qualified", { label, qualifier: nameOf(card.offer) }) : label;
    }
    case "filter":
      return isWellFormed(action)
        ? say("echo.filter", { filter: filterPhrase(action) })
        : say("echo.commands");
    case "unfilter":
      return action.attribute
        ? say("echo.remove", { label: say(`attribute.${action.attribute}`) })
        : say("echo.commands");
    case "sort": {
      const order = orderFor(action.preference, kindOfPartId(action.partId ?? "flight-1"));
      return order ? say("echo.sort", { order: orderLabel(order) }) : say("echo.commands");
    }
    case "unsort":
      return say("echo.sort", { order: say("control.recommended") });
    case "commands": {
      // A control lifts its old limit and sets the new one.
      const [first, last, more] = action.commands;
      const isOfControl = first?.type === "unfilter" && last?.type === "filter" && !more;
      return isOfControl
        ? echoOf(last, state)
        : (labelOfTap(action, state) ?? say("echo.commands"));
    }
    case "add_part":
      return say("echo.add", { kind: action.kind });
    case "add_leg":
      return say("echo.add", { kind: "flight" });
    case "edit":
      return say("echo.edit", { label: label(action), text: action.text });
    case "remove":
      return say("echo.remove", { label: label(action) });
    case "extras":
    case "special_requests":
    case "confirm":
    case "handoff":
    case "fit_car":
    case "retry_search":
    case "review":
    case "check_payment":
    case "keep":
    case "revisit":
    case "undo":
      return say(`echo.${action.type}`);
    default:
      return labelOfTap(action, state) ?? say("echo.commands");
  }
}

function labelOfTap(action: Action, { suggestions }: State): string | undefined {
  return suggestions.find(
    ({ send }) => "action" in send && digestOf(send.action) === digestOf(action),
  )?.label;
}
