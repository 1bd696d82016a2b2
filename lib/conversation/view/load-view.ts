import type { CurrentBooking } from "@/lib/booking/current-booking";
import type { TripSummary } from "@/lib/booking/summary";
import { isUnderWay } from "@/lib/booking/trip/trip";
import type { Scope } from "@/lib/platform/scope";
import type { Policy } from "@/lib/policy/policies";
import type { Formatter } from "@/lib/replies/formatter";
import { capitalized } from "@/lib/replies/policy-words";
import { say } from "@/lib/replies/statement";
import { kindSchema } from "@/lib/travel/offer";
import { summarizeRequest } from "@/lib/travel/request-summary";
import { bundlesOnShow, chosenBundleOf } from "../bundles/on-show";
import { questionsToAsk } from "../planning/advance";
import { CHIP_FIELDS, CHIP_REMOVALS } from "../planning/chip-edits";
import { chipFacts } from "../planning/chips";
import { anchorOf, assumedParty, firstTravelDay } from "../planning/orders";
import { reasonFor } from "../policy/barred";
import type { ProgressLine } from "../progress-line";
import { cardsOf, openKinds, type State, selectedCards, unchosenKinds } from "../state";
import { type Conversation, formatterOf, todayOf } from "../store";
import { optionView } from "./options";
import { exceptionMark, policyView, withinPolicy } from "./policy-view";
import { sampleManifest } from "./sample-manifest";
import type { Chip, Preview, View } from "./schema";
import { readSnapshot } from "./snapshot";

/** The whole screen, from the database alone, so that a reload or a second tab loses nothing. */
export async function loadView(scope: Scope, id: string): Promise<View> {
  const { conversation, messages, turn, booking, handoff } = await readSnapshot(scope, id);
  const { state, quote } = withinPolicy(conversation, booking.quote);
  const policy = conversation.policies[state.policy];
  const formatter = formatterOf(scope, conversation);
  // An outcome is shown together with the message that explains it, never ahead of it.
  const isUntold = booking.untoldTripIds.some((tripId) => tripId === booking.trip?.id);
  const trip =
    booking.trip && isUntold ? { ...booking.trip, status: "booking" as const } : booking.trip;
  return {
    id,
    revision: revisionOf(conversation, booking, turn.working),
    stage:
      handoff?.isHandoff || handoff?.status === "joined"
        ? "with_agent"
        : stageOf(state, trip, booking),
    tripStage: stageOf(state, trip, booking),
    handoff,
    language: state.language,
    clockOffsetMs: scope.clock.offsetMs(),
    messages,
    reply: messages.findLast(({ author }) => author !== "traveler")?.text ?? "",
    progress: turn.progress.map(({ label }) => label),
    working: turn.working,
    suggestions: state.suggestions,
    policy: policyView(policy, formatter),
    request: summarizeRequest(state.request, state.landsOn),
    chips: chipsOf(state, formatter),
    asks: [...new Set([...state.asked, ...questionsToAsk(state).map(({ field }) => field)])],
    ...shelvesOf(state, policy, formatter),
    bundles: bundlesOnShow(state),
    selectedBundle: chosenBundleOf(state) ?? null,
    organiserNotice:
      (state.organiserNotice?.quoteId === booking.quote?.id && state.organiserNotice?.text) || null,
    party: partyToName(state),
    manifest: state.manifest ?? null,
    quote,
    standing: booking.standing,
    trip,
    sandbox: sandboxOf(scope, conversation),
    stripePublishableKey: scope.credentials.stripe.publishableKey,
  };
}

/** The cards of a state that a turn is still working out. */
export function previewOf(state: State, policy: Policy, formatter: Formatter): Preview {
  const { options, anchor, withheld } = shelvesOf(state, policy, formatter);
  return { options, anchor, withheld, party: partyToName(state) };
}

function partyToName({ request }: State): View["party"] {
  return kindSchema.options.some((kind) => request[kind]) ? assumedParty(request) : null;
}

function stageOf(state: State, trip: TripSummary | null, { quote }: CurrentBooking): View["stage"] {
  if (trip && isUnderWay(trip)) return "booking";
  if (quote && quote.purpose !== "book") return "reviewing";
  if (trip?.status === "needs_agent") return "with_agent";
  if (state.isSettled) return "settled";
  if (state.quotedFor) return "reviewing";
  if (state.isOverBudget) return "choosing";
  if (state.asked.length > 0 || openKinds(state).length === 0) return "asking";
  return unchosenKinds(state).length === 0 ? "reviewing" : "choosing";
}

/** The conversation's version, then the trip's, then the progress of the turn under way. */
function revisionOf(
  { version }: Conversation,
  { tripVersion }: CurrentBooking,
  working: ProgressLine[] | null,
): number {
  const steps = (working ?? []).reduce(
    (sum, { status }) => sum + (status === "running" ? 1 : 2),
    0,
  );
  return (version * 100_000 + tripVersion) * 1000 + steps;
}

export function shelvesOf(
  state: State,
  policy: Policy,
  formatter: Formatter,
): Pick<View, "wanted" | "options" | "more" | "anchor" | "selected" | "withheld"> {
  const wanted = openKinds(state);
  return {
    wanted,
    options: cardsOf(state).map((card) => ({
      ...optionView(card),
      ...exceptionMark(card, policy),
    })),
    more: wanted.filter((kind) => state.aisles[kind]?.shelf.hasMore),
    anchor: anchorOf(state),
    selected: selectedCards(state).map(({ id }) => id),
    withheld: wanted.flatMap((kind) =>
      (state.aisles[kind]?.shelf.withheld ?? []).map(({ rule, count }) => {
        return { kind, rule, count, reason: formatter.write(reasonFor(rule, policy, state)) };
      }),
    ),
  };
}

export function chipsOf(state: State, formatter: Formatter): Chip[] {
  return chipFacts(state.request, state.landsOn).map(({ id, group, value, assumed }) => ({
    id,
    group,
    label: formatter.write(say(`chip.${id}`)),
    value: capitalized(formatter.write(value)),
    assumed,
    changed: state.changedChips.includes(id),
    editable: id in CHIP_FIELDS,
    removable: id in CHIP_REMOVALS && !assumed,
  }));
}

function sandboxOf(scope: Scope, conversation: Conversation): View["sandbox"] {
  if (scope.settings.mode !== "sandbox") return null;
  const { request } = conversation.state;
  const party = assumedParty(request);
  const travelDay = firstTravelDay(request);
  const sample =
    party && travelDay && sampleManifest(party, travelDay, todayOf(scope, conversation));
  return { world: scope.organizationId, sampleManifest: sample || null };
}
