import type { AuditEntry } from "@/lib/audit/entry";
import { digestOf } from "@/lib/platform/digest";
import { say } from "@/lib/replies/statement";
import { subjectOf } from "@/lib/shopping/identity";
import type { Card, SearchResults } from "@/lib/shopping/search-results";
import { BATCH_SIZE } from "@/lib/shopping/shop";
import type { ShortlistCriteria } from "@/lib/shopping/shortlist";
import { type Money, subtract, sum } from "@/lib/travel/money";
import { type Kind, nameOf, type Offer } from "@/lib/travel/offer";
import type { Preference } from "@/lib/travel/preference";
import { chosenBundleOf } from "../bundles/on-show";
import { refreshBundles } from "../bundles/refresh";
import { type PartSearch, type State, selectedCard } from "../state";
import type { Turn } from "../turn/turn";
import { limitIn } from "./orders";
import { type Worker, workersFor } from "./workers";

/** A change in how one kind is browsed. Giving one, even empty, refreshes that kind. */
export type Browse = {
  count?: number;
  preference?: Preference;
  /** An offer now in doubt. It is verified again, and its hotel or flight is shown first. */
  recheck?: Offer;
  /** Only a retry asks, and pays, a supplier that failed this same search before. */
  isRetry?: boolean;
};

export type Refreshed = {
  kind: Kind;
  shelf: SearchResults;
  /** The lowest total of the search that this one replaces. */
  lowestBefore?: Money;
  /** What was chosen before, and the card that stands for it now, if any does. */
  choice?: { was: Card; now?: Card };
  /** Why the hotel that was asked for by name is not on the shelf. */
  namedHotelResults?: SearchResults;
};

/** Runs, side by side, the worker of each kind whose shelf no longer fits the request. */
export async function refreshResults(
  turn: Turn,
  browse: Partial<Record<Kind, Browse>> = {},
): Promise<Refreshed[]> {
  const { state, policy } = turn;
  const budget = limitIn(turn.scope, state.request.budget);
  const workers = workersFor(turn);
  const chosenBundle = chosenBundleOf(state);
  const fingerprint = ({ order }: Worker): string => digestOf([order, budget, policy.version]);
  const isStale = (worker: Worker): boolean =>
    !!browse[worker.kind] || state.aisles[worker.kind]?.stockedFor !== fingerprint(worker);
  const jobs = workers.filter(isStale).map((worker) => {
    const browsing = browsingFor(turn, worker, browse[worker.kind]);
    const criteria = { ...browsing, ...criteriaFor(turn, worker, browse[worker.kind]) };
    const run = (limit?: Money, silent = criteria.silent): ReturnType<Worker["run"]> =>
      worker.run({ ...criteria, silent }, { preference: browsing.preference, budget: limit });
    return { worker, browsing, run };
  });

  const early: State["aisles"] = {};
  const first = await Promise.all(
    jobs.map(async (job) => {
      const result = await job.run(budget);
      const { worker, browsing } = job;
      early[worker.kind] = { ...browsing, stockedFor: fingerprint(worker), shelf: result.shelf };
      // Under a budget for the whole trip, what one shelf may show depends on the others.
      if (!budget && Object.keys(early).length < jobs.length) turn.showEarly(early);
      return { job, ...result };
    }),
  );
  const lowest = workers.flatMap(({ kind }) => {
    const shelf = first.find(({ job }) => job.worker.kind === kind) ?? state.aisles[kind];
    return shelf?.shelf.lowestTotal ?? [];
  });
  const results = await Promise.all(
    first.map(async (result) => {
      const share = budgetShare(result.shelf, lowest, budget);
      const { job, shelf } = result;
      return share ? { job, ...(await job.run(share, shelf.failedSuppliers)) } : result;
    }),
  );

  const refreshed = results.map(
    ({ job: { worker, browsing }, shelf, namedHotelResults }): Refreshed => {
      const { kind } = worker;
      const was = selectedCard(state, kind);
      const before = state.aisles[kind]?.shelf;
      const now = was && standIn(was, shelf, before?.queryKey);
      const lowestBefore =
        before?.queryKey !== shelf.queryKey && !isElsewhere(state)
          ? before?.lowestTotal
          : undefined;
      const stockedFor = fingerprint(worker);
      state.aisles[kind] = { ...browsing, stockedFor, shelf, selectedId: now?.id };
      return { kind, shelf, namedHotelResults, lowestBefore, choice: was && { was, now } };
    },
  );
  state.aisles = Object.fromEntries(workers.map(({ kind }) => [kind, state.aisles[kind]]));
  for (const { shelf } of refreshed) turn.audit(shownEntry(shelf));
  await refreshBundles(turn);
  if (chosenBundle?.saving && !chosenBundleOf(state)) {
    state.chosenBundle = undefined;
    turn.say(say("bundle.left"));
  }
  return refreshed;
}

/** The prices of another route or town are nothing to compare with. */
function isElsewhere({ changedChips }: State): boolean {
  return changedChips.some((id) =>
    ["from", "to", "hotelPlace", "hotelName", "carPlace"].includes(id),
  );
}

export function shownEntry({ cards }: SearchResults): AuditEntry {
  const options = cards.map(({ id, offer }) => {
    return { id, name: nameOf(offer), supplier: offer.supplier, total: offer.price.total };
  });
  const optionIds = cards.map(({ id }) => id);
  return { type: "options_shown", data: { optionIds }, personal: { options } };
}

/** Takes down whatever no longer answers the request, as while a question is open. */
export function clearStaleResults(turn: Turn): void {
  const { state } = turn;
  const current = workersFor(turn).filter(
    ({ kind, queryKey }) => state.aisles[kind]?.shelf.queryKey === queryKey,
  );
  state.aisles = Object.fromEntries(current.map(({ kind }) => [kind, state.aisles[kind]]));
}

function criteriaFor(
  turn: Turn,
  { kind, queryKey }: Worker,
  browse: Browse = {},
): Omit<ShortlistCriteria, "count"> {
  const { state, policy, scope } = turn;
  const before = state.aisles[kind]?.shelf;
  return {
    policy,
    currency: scope.currency,
    ruledOut: state.ruledOut,
    chosen: selectedCard(state, kind)?.offer.key,
    recheck: browse.recheck?.key,
    silent: before?.queryKey === queryKey && !browse.isRetry ? before.failedSuppliers : [],
  };
}

function browsingFor(
  { state }: Turn,
  { kind, queryKey }: Worker,
  browse: Browse = {},
): Pick<PartSearch, "count" | "preference" | "pinned"> {
  const aisle = state.aisles[kind];
  const preference = browse.preference ?? aisle?.preference;
  if (browse.count) return { count: browse.count, preference, pinned: aisle?.pinned };
  // A choice follows the trip to new dates or a new party, where it is still to be had.
  const hasMoved = aisle?.shelf.queryKey !== queryKey;
  const lead = browse.recheck ?? (hasMoved ? selectedCard(state, kind)?.offer : undefined);
  return { count: BATCH_SIZE, preference, pinned: lead && subjectOf(lead) };
}

/** The same card, or in another search the same flights, hotel or car. */
function standIn(was: Card, shelf: SearchResults, previousQueryKey?: string): Card | undefined {
  if (shelf.queryKey === previousQueryKey) return shelf.cards.find(({ id }) => id === was.id);
  return shelf.cards.find(({ offer }) => subjectOf(offer) === subjectOf(was.offer));
}

/** What a trip's budget leaves this shelf beside the cheapest of the rest, if that cuts a card. */
function budgetShare(shelf: SearchResults, lowest: Money[], budget?: Money): Money | undefined {
  const { lowestTotal, cards } = shelf;
  if (!budget || !lowestTotal || lowest.some((m) => m.currency !== budget.currency)) return;
  const slack = subtract(budget, sum(lowest, budget.currency));
  const share = sum([lowestTotal, slack], budget.currency);
  const cutsACard = cards.some(({ offer }) => offer.price.total.minor > share.minor);
  return slack.minor >= 0 && cutsACard ? share : undefined;
}
