import type { AuditEntry } from "@/lib/audit/entry";
import type { Scope } from "@/lib/platform/scope";
import type { SearchContext } from "@/lib/shopping/search-context";
import { MINUTE_MS } from "@/lib/travel/time";
import { type Disruption, moveDisruption, type Replacement } from "./disruptions";
import { findOutAbout, holdSeat, LONGEST_OFFER_MS } from "./hold-seat";
import { auditOf, type Hold, holdsOf } from "./holds";
import { releaseHolds } from "./release";
import { findReplacements } from "./replacements";

/** How long a sweep may be silent before another takes over. An overlap only repeats reads. */
export const LEASE_MS = MINUTE_MS;
const MAX_ATTEMPTS = 3;
/** The airline would not confirm a seat. */
const TURNED_DOWN: Hold["status"][] = ["refused", "unwanted", "released"];

/** Finds replacements and holds the best that can be held, all before the traveler is told. */
export async function prepareOffer(scope: Scope, disruption: Disruption): Promise<void> {
  const { db, clock } = scope;
  const { id, trip, dueAt } = disruption;
  const now = clock.now();
  if (!dueAt || dueAt > now) return;
  const leasedUntil = new Date(now.getTime() + LEASE_MS);
  const claim = { where: { id, stage: "found", dueAt }, data: { dueAt: leasedUntil } };
  if ((await db.disruption.updateMany(claim)).count === 0) return;

  // Options are stored before any is held, so whoever takes over holds from the same ones.
  const isResumed = disruption.options.length > 0 && (await holdsOf(db, id)).length > 0;
  const { options, spend } = isResumed
    ? { options: disruption.options, spend: undefined }
    : await search(scope, disruption);
  const holds = await holdOneOf(scope, disruption, options);
  if (holds.some(({ status }) => status === "sent")) return;
  for (const { offer } of holds) await spend?.(offer);
  await releaseHolds(scope, { id, trip });

  const held = holds.find(({ status }) => status === "held");
  const isOnSale = ({ key }: Replacement): boolean =>
    !holds.some((hold) => hold.offer.key === key && TURNED_DOWN.includes(hold.status));
  await moveDisruption(db, disruption, {
    stage: "ready",
    options: options.filter(isOnSale),
    offeredUntil: held?.dueAt ?? endOfOffer(disruption, options, clock.now().getTime()),
  });
}

/** The traveler did not ask for these searches, so they are not taken from the chat's budget. */
async function search(scope: Scope, disruption: Disruption): ReturnType<typeof findReplacements> {
  const { trip } = disruption;
  const entries: AuditEntry[] = [];
  const context: SearchContext = {
    scope,
    conversationId: trip.conversationId,
    begin: () => () => {},
    spendSearch: async () => true,
    audit: (...more) => entries.push(...more),
  };
  const found = await findReplacements(context, disruption).catch((error) => {
    // The traveler must hear of a cancellation even when the search for another flight breaks.
    scope.log.error({ err: error }, "Replacements could not be sought");
    return { options: [], spend: async () => {} };
  });
  await scope.db.$transaction(async (tx) => {
    await moveDisruption(tx, disruption, { options: found.options });
    await auditOf(tx, scope, trip, entries);
  });
  return found;
}

/** The next is tried only once the last is known to hold no seat. */
async function holdOneOf(
  scope: Scope,
  disruption: Disruption,
  options: Replacement[],
): Promise<Hold[]> {
  const { id, trip } = disruption;
  const unsettled = (await holdsOf(scope.db, id)).find(({ status }) => status === "sent");
  if (unsettled) {
    const isOver = !unsettled.dueAt || unsettled.dueAt <= scope.clock.now();
    await findOutAbout(scope, trip, unsettled, { isOver });
  }
  for (let round = 0; round < MAX_ATTEMPTS; round += 1) {
    const holds = await holdsOf(scope.db, id);
    if (holds.some(({ status }) => status !== "failed" && !TURNED_DOWN.includes(status))) break;
    const next = options.find(
      ({ key, canHold }) => canHold && !holds.some(({ offer }) => offer.key === key),
    );
    if (!next) break;
    await holdSeat(scope, disruption, next, holds.length);
  }
  return holdsOf(scope.db, id);
}

/** With no seat held, an offer stands until the first of the flights leaves. */
function endOfOffer({ finding }: Disruption, options: Replacement[], now: number): Date {
  const departures = [finding.now[finding.slice], ...options.map(({ slices }) => slices[0])]
    .map((slice) => Date.parse(slice?.segments[0].departure.at ?? ""))
    .filter((at) => at > now);
  return new Date(Math.min(now + LONGEST_OFFER_MS, ...departures));
}
