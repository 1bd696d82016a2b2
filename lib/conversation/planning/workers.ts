import { carProduct } from "@/lib/shopping/car-worker";
import { flightProduct } from "@/lib/shopping/flight-worker";
import { hotelProduct } from "@/lib/shopping/hotel-worker";
import type { Product } from "@/lib/shopping/product";
import type { SearchResults } from "@/lib/shopping/search-results";
import { shop } from "@/lib/shopping/shop";
import type { ShortlistCriteria } from "@/lib/shopping/shortlist";
import type { Money } from "@/lib/travel/money";
import type { Kind, Offer } from "@/lib/travel/offer";
import type { Preference } from "@/lib/travel/preference";
import type { State } from "../state";
import type { Turn } from "../turn/turn";
import { carSearch, flightSearch, hotelSearch } from "./orders";

type Tuning = { preference?: Preference; budget?: Money };

/** One kind's worker, with the request already in its hands. */
export type Worker = {
  kind: Kind;
  queryKey: string;
  order: unknown;
  /** `namedHotelResults` says why the hotel that was asked for by name is not on the shelf. */
  run(
    criteria: ShortlistCriteria,
    tuning: Tuning,
  ): Promise<{ shelf: SearchResults; namedHotelResults?: SearchResults }>;
};

/** A worker for each product that is wanted, can be searched for, and is not already bought. */
export function workersFor(turn: Turn): Worker[] {
  const { state } = turn;
  return allWorkers(turn).filter(
    (worker) => !purchaseOf(state, worker) && !state.survivors?.kinds.includes(worker.kind),
  );
}

/** What the request asks for that an earlier trip has bought, or may have. */
export function purchasesAskedFor(turn: Turn): State["purchases"] {
  return allWorkers(turn).flatMap((worker) => purchaseOf(turn.state, worker) ?? []);
}

function purchaseOf(
  { purchases, changing }: State,
  worker: Worker,
): State["purchases"][number] | undefined {
  const isReplaced = changing?.kinds.includes(worker.kind);
  return purchases.find(
    ({ queryKey, isConfirmed }) => queryKey === worker.queryKey && !(isReplaced && isConfirmed),
  );
}

function allWorkers(turn: Turn): Worker[] {
  const { scope, state } = turn;
  const flight = flightSearch(state, scope);
  const car = carSearch(state, scope);
  return [
    flight && plainWorker(turn, flight, (tuning) => flightProduct(scope, { ...flight, ...tuning })),
    hotelWorker(turn),
    car && plainWorker(turn, car, (tuning) => carProduct(scope, { ...car, ...tuning })),
  ].filter((worker) => worker !== null);
}

function plainWorker<O extends Offer>(
  turn: Turn,
  order: unknown,
  productFor: (tuning: Tuning) => Product<O>,
): Worker {
  const { kind, queryKey } = productFor({});
  return {
    kind,
    queryKey,
    order,
    run: async (criteria, tuning) => ({ shelf: await shop(turn, productFor(tuning), criteria) }),
  };
}

function hotelWorker(turn: Turn): Worker | null {
  const order = hotelSearch(turn.state, turn.scope);
  if (!order) return null;
  return {
    kind: "hotel",
    queryKey: hotelProduct(turn.scope, order).queryKey,
    order,
    async run(criteria, tuning) {
      const product = hotelProduct(turn.scope, { ...order, ...tuning });
      const shelf = await shop(turn, product, criteria);
      const { propertyId, ...unnamed } = order;
      const isUnanswered = shelf.isOutOfSearches || shelf.emptiness?.why === "suppliers_failed";
      if (!propertyId || shelf.cards.length > 0 || isUnanswered) return { shelf };
      const others = hotelProduct(turn.scope, { ...unnamed, ...tuning });
      const ruledOut = [...criteria.ruledOut, propertyId];
      const rest = await shop(turn, others, {
        ...criteria,
        ruledOut,
        silent: shelf.failedSuppliers,
      });
      return { shelf: rest, namedHotelResults: shelf };
    },
  };
}
