import { quoteStateOf } from "@/lib/booking/quote-store";
import type { Scope } from "@/lib/platform/scope";
import { headCount, type Manifest } from "@/lib/travel/party";
import type { Action } from "../action";
import { bundlesOnShow } from "../bundles/on-show";
import { CHIP_FIELDS, CHIP_REMOVALS } from "../planning/chip-edits";
import { assumedParty } from "../planning/orders";
import { cardsOf, openKinds, type State } from "../state";
import { type Conversation, todayOf } from "../store";
import type { Arrival } from "./receive";

/** A request that makes no sense here. It is turned away, and changes nothing. */
export type Refusal = {
  kind: "refused";
  code:
    | "busy"
    | "key_reused"
    | "unknown_option"
    | "not_editable"
    | "wrong_travelers"
    | "payment_method_missing"
    | "unknown_quote"
    | "stale_quote";
  detail: string;
};

/** "repeat" has been answered already; "unfinished" was stored by a process that then died. */
type Screening = Refusal | { kind: "new" } | { kind: "repeat" } | { kind: "unfinished" };

export async function screen(
  scope: Scope,
  conversation: Conversation,
  { input, idempotencyKey, inputDigest }: Arrival,
): Promise<Screening> {
  const earlier = await scope.db.turn.findUnique({
    where: { conversationId_idempotencyKey: { conversationId: conversation.id, idempotencyKey } },
    select: { inputDigest: true, endedAt: true },
  });
  if (earlier?.inputDigest === inputDigest)
    return { kind: earlier.endedAt ? "repeat" : "unfinished" };
  if (earlier)
    return refuse("key_reused", "That Idempotency-Key was used for a different request.");
  if ("text" in input) return { kind: "new" };

  const { action } = input;
  switch (action.type) {
    case "confirm":
      return screenConfirm(scope, conversation.id, action);
    case "select":
      return screenSelection(conversation.state, action.optionIds);
    case "select_bundle":
      return bundlesOnShow(conversation.state).some(({ id }) => id === action.bundleId)
        ? { kind: "new" }
        : refuse("unknown_option", "bundleId: That package is not on offer in this conversation.");
    case "travelers":
      return screenTravelers(conversation.state, action, todayOf(scope, conversation));
    case "edit":
    case "remove":
      return action.chip in (action.type === "edit" ? CHIP_FIELDS : CHIP_REMOVALS)
        ? { kind: "new" }
        : refuse("not_editable", `"${action.chip}" does not take "${action.type}".`);
    default:
      return { kind: "new" };
  }
}

function refuse(code: Refusal["code"], detail: string): Refusal {
  return { kind: "refused", code, detail };
}

/** Spares the transcript a Confirm that cannot count. Accepting a quote checks all this again. */
async function screenConfirm(
  scope: Scope,
  conversationId: string,
  { quoteId, paymentMethod }: Extract<Action, { type: "confirm" }>,
): Promise<Screening> {
  const standing = await quoteStateOf(scope, conversationId, quoteId);
  if (standing.kind === "accepted") return { kind: "repeat" };
  if (standing.kind === "unknown") {
    return refuse("unknown_quote", "This conversation has no such quote. Nothing was bought.");
  }
  if (standing.kind === "superseded") {
    return refuse("stale_quote", "The trip has changed since that quote. Nothing was bought.");
  }
  if (standing.kind === "open" && standing.needsPayment && !paymentMethod) {
    return refuse("payment_method_missing", "paymentMethod: Needed, as something is due now.");
  }
  return { kind: "new" };
}

function screenSelection(state: State, optionIds: string[]): Screening {
  const ids = new Set(optionIds);
  const cards = cardsOf(state).filter(({ id }) => ids.has(id));
  if (cards.length < ids.size) {
    return refuse("unknown_option", "optionIds: That option is not on offer in this conversation.");
  }
  if (new Set(cards.map(({ offer }) => offer.kind)).size < cards.length) {
    return refuse("unknown_option", "optionIds: Choose only one of each kind.");
  }
  return { kind: "new" };
}

function screenTravelers(state: State, { travelers }: Manifest, today: string): Screening {
  const unborn = travelers.findIndex(({ bornOn }) => bornOn > today || bornOn < "1900");
  if (unborn >= 0) {
    return refuse("wrong_travelers", `travelers.${unborn}.bornOn: That cannot be a date of birth.`);
  }
  const party = openKinds(state).length > 0 && assumedParty(state.request);
  if (party && headCount(party) !== travelers.length) {
    const detail = `travelers: The trip is for ${headCount(party)}, but ${travelers.length} were given.`;
    return refuse("wrong_travelers", detail);
  }
  return { kind: "new" };
}
