import type { AuditEntry } from "@/lib/audit/entry";
import { digestOf } from "@/lib/platform/digest";
import { say } from "@/lib/replies/statement";
import { subjectOf } from "@/lib/shopping/identity";
import type { Card, SearchResults } from "@/lib/shopping/search-results";
import { BATCH_SIZE } from "@/lib/shopping/shop";
import type { Variants } from "@/lib/shopping/variants";
import { sellsBags } from "@/lib/shopping/with-bags";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import type { Description } from "@/lib/travel/attributes/filters";
import { meetsAll } from "@/lib/travel/attributes/filters";
import { bagsToBuy } from "@/lib/travel/extras/bags";
import type { Money } from "@/lib/travel/money";
import { subtract, sum } from "@/lib/travel/money";
import type { Listing, Offer, SupplierName } from "@/lib/travel/offer";
import { nameOf } from "@/lib/travel/offer";
import type { Part } from "@/lib/travel/plan";
import type { Sorting } from "@/lib/travel/preference";
import { chosenBundleOf } from "../state/bundles";
import { cardsOf, cheapestOf, selectedCard } from "../state/cards";
import { filtersIn, limitIn } from "../state/searches";
import type { PartCard, PartSearch, State } from "../state/state";
import type { Turn } from "../turn/turn";
import { refreshBundles } from "./refresh-bundles";
import type { Worker } from "./workers";
import { workersFor } from "./workers";

/** A change in how one part is browsed. Giving one, even empty, refreshes that part. */
export type Browse = {
  count?: number;
  /** Null goes back to the usual ranking. */
  preference?: Sorting | null;
  /** Null goes back to the whole list. */
  variants?: Variants | null;
  /** Brings the best offer of this description onto a card, after those on show. */
  sought?: Description;
  pinned?: string;
  /** An offer now in doubt. It is verified again, and its hotel or flight is shown first. */
  recheck?: Offer;
  /** Only a retry asks, and pays, a supplier that failed this same search before. */
  isRetry?: boolean;
  /** The key of an offer to choose again, as Undo does. */
  chosenKey?: string | null;
};
/** By part id. */
export type Browsing = Record<string, Browse>;

export type Refreshed = {
  part: Part;
  results: PartSearch["results"];
  /** The cheapest card of the search that this one replaces. */
  cheapestBefore?: PartCard;
  /** What was chosen before, and the card that stands for it now, if any does. */
  choice?: { was: PartCard; now?: PartCard };
  /** Why the hotel that was asked for by name is not among the results. */
  namedHotelResults?: SearchResults;
};

type Found = { worker: Worker; search: PartSearch; namedHotelResults?: SearchResults };

/** Runs, side by side, the worker of each part whose results no longer fit the plan. */
export async function refreshResults(turn: Turn, browsing: Browsing = {}): Promise<Refreshed[]> {
  const before = turn.state;
  const workers = workersFor(turn);
  const stale = workers.filter(
    (worker) =>
      browsing[worker.part.id] ||
      before.searches[worker.part.id]?.searchedFor !== digestFor(turn, worker),
  );
  const found = await withinBudget(turn, workers, await runAll(turn, stale, browsing), browsing);

  const fresh = new Map(found.map(({ worker, search }) => [worker.part.id, search]));
  const searches = workers.map(({ part: { id } }) => [id, fresh.get(id) ?? before.searches[id]]);
  turn.update({ searches: Object.fromEntries(searches) });
  for (const { search } of found) turn.audit(shownEntry(search.results));
  await refreshBundles(turn);
  const lost = chosenBundleOf(before)?.saving && !chosenBundleOf(turn.state);
  turn.say(lost && say("bundle.left"));

  return found.map(({ worker: { part }, search: { results }, namedHotelResults }) => {
    const was = selectedCard(before, part.id);
    const isOtherSearch = before.searches[part.id]?.results.queryKey !== results.queryKey;
    return {
      part,
      results,
      namedHotelResults,
      cheapestBefore: isOtherSearch ? cheapestOf(cardsOf(before, part.id)) : undefined,
      choice: was && { was, now: selectedCard(turn.state, part.id) },
    };
  });
}

/** Whether any part's results are of another search than the plan now calls for. */
export function hasMovedParts(turn: Turn): boolean {
  const workers = workersFor(turn);
  const keys = Object.values(turn.state.searches).map(({ results }) => results.queryKey);
  return workers.length !== keys.length || workers.some(({ queryKey }) => !keys.includes(queryKey));
}

/** Takes down whatever no longer answers the plan, as while a question is open. */
export function clearStaleResults(turn: Turn): void {
  const { searches } = turn.state;
  const current = workersFor(turn).filter(
    ({ part, queryKey }) => searches[part.id]?.results.queryKey === queryKey,
  );
  turn.update({
    searches: Object.fromEntries(
      current.flatMap(({ part: { id } }) => (searches[id] ? [[id, searches[id]]] : [])),
    ),
  });
}

export function shownEntry({ cards }: SearchResults): AuditEntry {
  const options = cards.map(({ id, offer }) => {
    return { id, name: nameOf(offer), supplier: offer.supplier, total: offer.price.total };
  });
  const optionIds = cards.map(({ id }) => id);
  return { type: "options_shown", data: { optionIds }, personal: { options } };
}

function budgetOf({ scope, state }: Turn): Money | undefined {
  return limitIn(scope, state.plan.budget);
}

function digestFor(turn: Turn, { search }: Worker): string {
  return digestOf([search, budgetOf(turn), turn.policy.version]);
}

function runAll(turn: Turn, workers: Worker[], browsing: Browsing): Promise<Found[]> {
  const budget = budgetOf(turn);
  const early: State["searches"] = {};
  return Promise.all(
    workers.map(async (worker) => {
      const found = await run(turn, worker, browsing[worker.part.id], { budget });
      early[worker.part.id] = found.search;
      // Under a budget for the whole trip, what one part may show depends on the others.
      if (!budget && Object.keys(early).length < workers.length) turn.showEarly(early);
      return found;
    }),
  );
}

/** Leaves each part only the cards that fit the trip's budget beside the cheapest of the rest. */
function withinBudget(
  turn: Turn,
  workers: Worker[],
  found: Found[],
  browsing: Browsing,
): Promise<Found[]> {
  const lowest = workers.flatMap((worker) => {
    const search =
      found.find((one) => one.worker === worker)?.search ?? turn.state.searches[worker.part.id];
    return search?.results.lowestTotal ?? [];
  });
  return Promise.all(
    found.map((one) => {
      const { worker, search } = one;
      const budget = budgetShare(search.results, lowest, budgetOf(turn));
      const silent = search.results.failedSuppliers;
      return budget ? run(turn, worker, browsing[worker.part.id], { budget, silent }) : one;
    }),
  );
}

/** Undefined unless it would cut a card. */
function budgetShare(
  { lowestTotal, cards }: SearchResults,
  lowest: Money[],
  budget?: Money,
): Money | undefined {
  if (!budget || !lowestTotal || lowest.some((m) => m.currency !== budget.currency)) return;
  const slack = subtract(budget, sum(lowest, budget.currency));
  const share = sum([lowestTotal, slack], budget.currency);
  const cutsACard = cards.some(({ offer }) => offer.price.total.minor > share.minor);
  return slack.minor >= 0 && cutsACard ? share : undefined;
}

async function run(
  turn: Turn,
  worker: Worker,
  browse: Browse = {},
  { budget, silent }: { budget?: Money; silent?: SupplierName[] },
): Promise<Found> {
  const { state, policy, scope } = turn;
  const { id: partId } = worker.part;
  const last = state.searches[partId];
  const chosen = selectedCard(state, partId);
  const isSameSearch = last?.results.queryKey === worker.queryKey;
  const preference =
    browse.preference === null ? undefined : (browse.preference ?? last?.preference);
  const variants = variantsFor(browse, isSameSearch ? last.results.variants : undefined);
  // A choice follows the trip to new dates or a new party, where it is still to be had. It also
  // follows a new filter to another fare on the same flights: "that one, but with a bag".
  const hasToMove =
    chosen &&
    (!isSameSearch ||
      !meetsAll(chosen, filtersIn(scope, worker.part)) ||
      cannotTakeBags(turn, chosen));
  const carried = hasToMove ? movedWith(worker.part, chosen.offer) : undefined;
  const lead = browse.recheck ?? carried;
  const pinned = browse.pinned ?? (browse.count ? last?.pinned : lead && subjectOf(lead));
  const count = browse.count ?? (variants?.of === "room" ? 2 : 1) * BATCH_SIZE;
  const { results, namedHotelResults } = await worker.run(
    {
      policy,
      count,
      pinned,
      currency: scope.currency,
      ruledOut: state.ruledOut,
      chosen: browse.chosenKey ?? chosen?.offer.key,
      recheck: browse.recheck?.key,
      sought: browse.sought,
      variants,
      silent: silent ?? (isSameSearch && !browse.isRetry ? last.results.failedSuppliers : []),
    },
    { preference, budget },
  );
  const cards = results.cards.map((card) => ({ ...card, id: cardIdIn(partId, card), partId }));
  const selected = cards.find(({ id, offer }) => {
    if (!chosen) return offer.key === browse.chosenKey;
    return carried ? subjectOf(offer) === subjectOf(carried) : id === chosen.id;
  });
  const searchedFor = digestFor(turn, worker);
  const search = { count, preference, pinned, searchedFor, results: { ...results, cards } };
  return { worker, search: { ...search, selectedId: selected?.id }, namedHotelResults };
}

/** Variants stay open until an offer is in doubt, or an order asks for other flights or hotels. */
function variantsFor(browse: Browse, open: Variants | undefined): Variants | undefined {
  if (browse.variants !== undefined) return browse.variants ?? undefined;
  const isLeft = browse.recheck || browse.pinned || (browse.preference && open?.of !== "leg");
  return isLeft ? undefined : open;
}

function cannotTakeBags({ scope, state: { plan } }: Turn, { offer }: PartCard): boolean {
  if (offer.kind !== "flight" || !plan.bags) return false;
  return bagsToBuy(offer, plan.bags) > 0 && !sellsBags(suppliersFor(scope).flights, offer);
}

/** The same firm's car of the same class is the same choice, at the airport it was fitted to. */
function movedWith(part: Part, listing: Listing): Listing {
  const airport = part.kind === "car" && part.fitted?.pickUp?.airport;
  return airport && listing.kind === "car"
    ? { ...listing, pickUp: { ...listing.pickUp, airport } }
    : listing;
}

/** Two parts may make the very same search, and each option must still be one part's alone. */
function cardIdIn(partId: string, { id, offer }: Card): string {
  const number = partId.slice(offer.kind.length + 1);
  return number === "1" ? id : `${id}_${number}`;
}
