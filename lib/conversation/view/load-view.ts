import type { QuoteSummary, TripSummary } from "@/lib/booking/summary";
import type { CurrentBooking } from "@/lib/booking/trip/current-booking";
import { isUnderWay } from "@/lib/booking/trip/trip";
import { isEditable, isRemovable } from "@/lib/commands/chip-commands";
import type { Scope } from "@/lib/platform/scope";
import type { Policy } from "@/lib/policy/policies";
import { findingStatement } from "@/lib/replies/finding-statements";
import type { Formatter } from "@/lib/replies/formatter";
import { capitalized } from "@/lib/replies/policy-words";
import { firstTravelDay, partsInTravelOrder } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import { kindSchema } from "@/lib/travel/offer";
import { firstPart } from "@/lib/travel/plan";
import { summarizeRequest } from "@/lib/travel/summarize-request";
import { mendFor } from "../checkout/mends";
import { questionsToAsk } from "../questions/ask";
import { reasonFor } from "../state/barred";
import { bundlesOnShow, chosenBundleOf } from "../state/bundles";
import { openParts, selectedCards } from "../state/cards";
import { chipFacts, chipKey, chipName } from "../state/chips";
import { qualifierOf } from "../state/part-names";
import { needsPassports } from "../state/passports";
import { isBooked, isChanging } from "../state/phase";
import type { ProgressLine } from "../state/progress-line";
import { anchorOf, assumedParty } from "../state/searches";
import type { State } from "../state/state";
import type { Conversation } from "../state/store";
import { formatterOf, todayOf } from "../state/store";
import { stepOf } from "../steps/next-step";
import { comparisonsOf } from "./comparisons";
import { controlsOf } from "./controls";
import { earlierOf } from "./earlier";
import { extrasView } from "./extras";
import { itineraryOf } from "./itinerary";
import { optionView } from "./options";
import { exceptionMark, policyView, withinPolicy } from "./policy-view";
import { sampleManifest, withSamplePassports } from "./sample-manifest";
import type { Chip, Preview, QuoteView, View } from "./schema";
import { readSnapshot } from "./snapshot";
import { standingOf } from "./standing-out";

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
    request: summarizeRequest(state.plan),
    chips: chipsOf(state, formatter),
    asks: [...new Set([...state.asked, ...questionsToAsk(state)].map(({ field }) => field))],
    unheard: state.unheard,
    undoSeq: state.checkpoints.at(-1)?.seq ?? null,
    ...resultsOf(state, policy, formatter),
    reopened: state.reopenedPartId,
    compared: state.comparedIds ?? [],
    earlier: earlierOf(state, formatter),
    ...extrasView(state),
    ...comparisonsOf(state, policy, formatter),
    bundles: bundlesOnShow(state),
    selectedBundle: chosenBundleOf(state) ?? null,
    organiserNotice:
      (state.organiserNotice?.quoteId === booking.quote?.id && state.organiserNotice?.text) || null,
    party: partyToName(state),
    manifest: state.manifest ?? null,
    travelerDraft: state.travelerDraft,
    travelerFaults: state.travelerFaults ?? [],
    needsPassports: needsPassports(state),
    quote: quote && quoteView(quote, state, formatter),
    standing: booking.standing,
    trip,
    sandbox: sandboxOf(scope, conversation),
    stripePublishableKey: scope.credentials.stripe.publishableKey,
  };
}

/** The cards of a state that a turn is still working out. */
export function previewOf(state: State, policy: Policy, formatter: Formatter): Preview {
  const { parts, itinerary, options, anchor, withheld } = resultsOf(state, policy, formatter);
  return { parts, itinerary, options, anchor, withheld, party: partyToName(state) };
}

function partyToName({ plan }: State): View["party"] {
  return plan.parts.length > 0 ? assumedParty(plan) : null;
}

function quoteView(quote: QuoteSummary, state: State, { write }: Formatter): QuoteView {
  const warnings = quote.warnings.map((finding) => {
    const { label, action } = mendFor(finding, state);
    const mend = { label: write(label), send: { action } };
    return {
      code: finding.code,
      partIds: finding.partIds,
      text: write(findingStatement(finding)),
      mend,
    };
  });
  return { ...quote, warnings };
}

const STAGES = {
  describe: "asking",
  ask: "asking",
  offer: "choosing",
  review: "reviewing",
} as const;

function stageOf(state: State, trip: TripSummary | null, { quote }: CurrentBooking): View["stage"] {
  if (trip && isUnderWay(trip)) return "booking";
  if (quote && quote.purpose !== "book") return "reviewing";
  if (trip?.status === "needs_agent") return "with_agent";
  if (state.isSettled) return "settled";
  return state.quotedFor ? "reviewing" : STAGES[stepOf(state)];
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

export function resultsOf(
  state: State,
  policy: Policy,
  formatter: Formatter,
): Pick<
  View,
  "parts" | "itinerary" | "wanted" | "options" | "more" | "anchor" | "selected" | "withheld"
> {
  const { write } = formatter;
  const { plan, searches } = state;
  const open = openParts(state);
  const isAsking = stepOf(state) === "ask" && !isChanging(state);
  const parts = (isAsking ? partsInTravelOrder(plan) : open).map((part) => {
    const qualifier = qualifierOf(plan, part);
    const { hasMore = false, variants } = searches[part.id]?.results ?? {};
    const leg = variants?.of === "leg" ? variants.fixed.length : undefined;
    return {
      id: part.id,
      kind: part.kind,
      qualifier: qualifier ? write(qualifier) : undefined,
      hasMore,
      anchor: anchorOf(plan, part),
      variants: variants && { of: variants.of, leg },
      ...controlsOf(part, isBooked(state) ? undefined : searches[part.id], formatter),
    };
  });
  const kindsOf = (some: { kind: Kind }[]): Kind[] =>
    kindSchema.options.filter((kind) => some.some((it) => it.kind === kind));
  return {
    parts,
    itinerary: itineraryOf(plan, formatter),
    wanted: kindsOf(open),
    options: open
      .flatMap(({ id }) => searches[id]?.results ?? [])
      .flatMap((results) =>
        results.cards.map((card) => ({
          ...optionView(card),
          ...standingOf(card, results, formatter),
          ...exceptionMark(card, policy),
        })),
      ),
    more: kindsOf(parts.filter(({ hasMore }) => hasMore)),
    anchor: anchorOf(plan, firstPart(plan, "hotel")),
    selected: selectedCards(state).map(({ id }) => id),
    withheld: open.flatMap(({ id: partId, kind }) =>
      (searches[partId]?.results.withheld ?? []).map(({ rule, count }) => {
        return { kind, partId, rule, count, reason: write(reasonFor(rule, policy, plan, partId)) };
      }),
    ),
  };
}

export function chipsOf({ plan, changedChips }: State, { write }: Formatter): Chip[] {
  return chipFacts(plan).map((fact) => ({
    ...fact,
    label: write(chipName(fact)),
    value: capitalized(write(fact.value)),
    changed: changedChips.includes(chipKey(fact)),
    editable: isEditable(fact.id),
    removable: isRemovable(fact.id) && !fact.assumed,
  }));
}

function sandboxOf(scope: Scope, conversation: Conversation): View["sandbox"] {
  if (scope.settings.mode !== "sandbox") return null;
  const { plan } = conversation.state;
  const party = assumedParty(plan);
  const travelDay = firstTravelDay(plan);
  const sample =
    party && travelDay && sampleManifest(party, travelDay, todayOf(scope, conversation));
  const form =
    sample &&
    (needsPassports(conversation.state) ? withSamplePassports(sample, travelDay) : sample);
  return { world: scope.organizationId, sampleManifest: form || null };
}
