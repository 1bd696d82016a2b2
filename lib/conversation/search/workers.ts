import type { AuditEntry } from "@/lib/audit/entry";
import { carProduct } from "@/lib/shopping/car-worker";
import { flightProduct } from "@/lib/shopping/flight-worker";
import { hotelProduct } from "@/lib/shopping/hotel-worker";
import type { Product } from "@/lib/shopping/product";
import type { SearchContext } from "@/lib/shopping/search-context";
import type { SearchResults } from "@/lib/shopping/search-results";
import { shop } from "@/lib/shopping/shop";
import type { ShortlistCriteria } from "@/lib/shopping/shortlist";
import { partsInTravelOrder } from "@/lib/travel/itinerary";
import type { Money } from "@/lib/travel/money";
import type { Offer } from "@/lib/travel/offer";
import type { HotelPart, Part } from "@/lib/travel/plan";
import type { Sorting } from "@/lib/travel/preference";
import { carSearch, flightSearch, hotelSearch } from "../state/searches";
import type { Purchase, State } from "../state/state";
import type { Turn } from "../turn/turn";

type Tuning = { preference?: Sorting; budget?: Money };

/** One part's worker, with its search already in hand. */
export type Worker = {
  part: Part;
  queryKey: string;
  search: unknown;
  /** `namedHotelResults` says why the hotel that was asked for by name is not among the results. */
  run(
    criteria: ShortlistCriteria,
    tuning: Tuning,
  ): Promise<{ results: SearchResults; namedHotelResults?: SearchResults }>;
};

/** A worker for each part that can be searched for and is not already bought. */
export function workersFor(turn: Turn): Worker[] {
  const { state } = turn;
  return allWorkers(turn).filter(
    (worker) => !purchaseOf(state, worker) && !state.survivors?.partIds.includes(worker.part.id),
  );
}

/** What the plan asks for that an earlier trip has bought, or may have. */
export function purchasesAskedFor(turn: Turn): Purchase[] {
  return allWorkers(turn).flatMap((worker) => purchaseOf(turn.state, worker) ?? []);
}

function purchaseOf({ purchases, phase }: State, worker: Worker): Purchase | undefined {
  const isReplaced = phase.name === "changing" && phase.partIds.includes(worker.part.id);
  return purchases.find(
    ({ queryKey, isConfirmed }) => queryKey === worker.queryKey && !(isReplaced && isConfirmed),
  );
}

function allWorkers(turn: Turn): Worker[] {
  return partsInTravelOrder(turn.state.plan).flatMap((part) => workerFor(turn, part) ?? []);
}

function workerFor(turn: Turn, part: Part): Worker | null {
  const { scope, state } = turn;
  if (part.kind === "hotel") return hotelWorker(turn, part);
  if (part.kind === "flight") {
    const search = flightSearch(state, part, scope);
    return (
      search &&
      plainWorker(turn, part, search, (tuning) => flightProduct(scope, { ...search, ...tuning }))
    );
  }
  const search = carSearch(state, part, scope);
  return (
    search &&
    plainWorker(turn, part, search, (tuning) => carProduct(scope, { ...search, ...tuning }))
  );
}

function plainWorker<O extends Offer>(
  turn: Turn,
  part: Part,
  search: unknown,
  productFor: (tuning: Tuning) => Product<O>,
): Worker {
  return {
    part,
    queryKey: productFor({}).queryKey,
    search,
    run: async (criteria, tuning) => ({
      results: await shop(contextFor(turn, part), productFor(tuning), criteria),
    }),
  };
}

/** Where the hotel that was named has nothing to show, the others around it are shown. */
function hotelWorker(turn: Turn, part: HotelPart): Worker | null {
  const { scope } = turn;
  const search = hotelSearch(turn.state, part, scope);
  if (!search) return null;
  const worker = plainWorker(turn, part, search, (tuning) =>
    hotelProduct(scope, { ...search, ...tuning }, turn.policy),
  );
  return {
    ...worker,
    async run(criteria, tuning) {
      const { results } = await worker.run(criteria, tuning);
      const { propertyId, ...unnamed } = search;
      const isUnanswered = results.isOutOfSearches || results.emptiness?.why === "suppliers_failed";
      if (!propertyId || results.cards.length > 0 || isUnanswered) return { results };
      const others = await shop(
        contextFor(turn, part),
        hotelProduct(scope, { ...unnamed, ...tuning }, turn.policy),
        {
          ...criteria,
          ruledOut: [...criteria.ruledOut, propertyId],
          silent: results.failedSuppliers,
        },
      );
      return { results: others, namedHotelResults: results };
    },
  };
}

/** Names the part in each verdict of its search, so that the trail tells two stays apart. */
function contextFor(turn: Turn, { id: partId }: Part): SearchContext {
  const withPart = (entry: AuditEntry): AuditEntry =>
    entry.type === "node_verdict" ? { ...entry, data: { ...entry.data, partId } } : entry;
  return {
    scope: turn.scope,
    conversationId: turn.conversationId,
    begin: (task) => turn.begin(task),
    spendSearch: () => turn.spendSearch(),
    audit: (...entries) => turn.audit(...entries.map(withPart)),
  };
}
