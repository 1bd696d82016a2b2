import { digestOf } from "@/lib/platform/digest";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import type { FlightQuery } from "@/lib/suppliers/ports";
import type { TravelDays } from "@/lib/travel/flexible-days";
import { isSameDays } from "@/lib/travel/flexible-days";
import { addTo } from "@/lib/travel/lazy";
import type { FlightOffer, SupplierName } from "@/lib/travel/offer";
import { supplierNameSchema } from "@/lib/travel/offer";
import { localDayOf } from "@/lib/travel/time";
import { gatherOffers, saveOffers } from "./cached-offers";
import type { Probe } from "./fare-probes";
import { probesFor, searchLimitFor, spansOf } from "./fare-probes";
import type { FlightSearch } from "./flight-worker";
import { flightProduct } from "./flight-worker";
import type { AnswerRef, DayFare } from "./other-fares";
import { sortBy } from "./ranking";
import type { SearchContext } from "./search-context";
import type { ShortlistCriteria } from "./shortlist";
import { shortlist } from "./shortlist";

// What a flight costs on other days or from other airports. These prices pass the policy gate and
// the traveler's filters, but are not verified, so none of them is ever a card.

export type Survey = { context: SearchContext; search: FlightSearch; criteria: ShortlistCriteria };

type Priced = { answers: AnswerRef[]; fares: DayFare[] };

/**
 * Asks one supplier about the choices, by date window if it has one. The next is asked only if that
 * brought nothing. Enough of the limit is left to ask them all for the cards.
 */
export async function surveyDays(survey: Survey, choices: TravelDays[]): Promise<Priced> {
  const { flights } = suppliersFor(survey.context.scope);
  let left = searchLimitFor(choices) - flights.length;
  const widestFirst = sortBy(flights, ({ windowDays = 1 }) => -windowDays);
  for (const [nth, { supplier, windowDays = 1 }] of widestFirst.entries()) {
    // The cards reuse the answer for single days, which frees this supplier's search for them.
    const freed = windowDays === 1 && left > 0 ? 1 : 0;
    const probes = probesFor(choices, windowDays, left + freed);
    const ask = (some: Probe[]): Promise<Priced[]> => {
      left -= some.length;
      return Promise.all(some.map((probe) => priceAt(survey, supplier, queryOver(survey, probe))));
    };
    // Where searches are scarce, one goes first: the supplier may not sell the route at all.
    const scouts = nth === 0 && probes.length < left ? probes : probes.slice(0, 1);
    const scouted = await ask(scouts);
    if (scouted.every(({ fares }) => fares.length === 0)) continue;
    const all = [...scouted, ...(await ask(probes.slice(scouts.length)))];
    return { answers: all.flatMap((it) => it.answers), fares: all.flatMap((it) => it.fares) };
  }
  return { answers: [], fares: [] };
}

/** The lowest fare for the survey's own query, from the first supplier that has any. */
export async function surveyRoute(survey: Survey): Promise<DayFare | undefined> {
  for (const { supplier } of suppliersFor(survey.context.scope).flights) {
    const [fare] = (await priceAt(survey, supplier, survey.search.query)).fares;
    if (fare) return fare;
  }
  return undefined;
}

/** The lowest fares in answers that are still fresh. It costs no search. */
export async function storedFares(survey: Survey, answers: AnswerRef[]): Promise<DayFare[]> {
  const product = flightProduct(survey.context.scope, survey.search);
  const sources = answers.flatMap(({ supplier, queryKey }) =>
    product.sources
      .filter((source) => source.supplier === supplier)
      .map((source) => ({ ...source, searchKey: async () => queryKey })),
  );
  const silent = supplierNameSchema.options;
  const { caches } = await gatherOffers(survey.context, { ...product, sources }, silent);
  return lowestByDays(survey, caches);
}

/** The same for the survey's own query, from whichever suppliers have been asked it. */
export function ownFares(survey: Survey): Promise<DayFare[]> {
  const queryKey = digestOf(survey.search.query);
  return storedFares(
    survey,
    supplierNameSchema.options.map((supplier) => ({ supplier, queryKey })),
  );
}

async function priceAt(
  survey: Survey,
  supplier: SupplierName,
  query: FlightQuery,
): Promise<Priced> {
  const product = flightProduct(survey.context.scope, { ...survey.search, query });
  const sources = product.sources.filter((source) => source.supplier === supplier);
  // The caller shows one line of progress for all of its searches.
  const context: SearchContext = { ...survey.context, begin: () => () => {} };
  const { caches } = await gatherOffers(context, { ...product, sources });
  await saveOffers(context, caches);
  return {
    answers: [{ supplier, queryKey: digestOf(query) }],
    fares: lowestByDays(survey, caches),
  };
}

/** A single choice is the very query of its cards, which then reuse the answer. */
function queryOver({ search: { query, wish }, criteria }: Survey, probe: Probe): FlightQuery {
  const spans = spansOf(probe);
  const slices = query.slices.map(({ from, to, date }, at) => {
    const { first = date, last = date } = spans[at] ?? {};
    return { from, to, date: first, lastDate: last > first ? last : undefined };
  });
  if (probe.length === 1) return { ...query, slices };
  // A window brings only a few fares a day, so they had better be ones that can be shown.
  const carriers = wish.airline ? [wish.airline] : criteria.policy.flights.preferredCarriers;
  return { ...query, slices, only: { carriers, maxStops: wish.nonstop ? 0 : wish.maxStops } };
}

function lowestByDays(
  { context: { scope }, search, criteria }: Survey,
  caches: { offers: FlightOffer[] }[],
): DayFare[] {
  const pools = new Map<string, FlightOffer[]>();
  for (const offer of caches.flatMap(({ offers }) => offers))
    addTo(pools, Object.values(daysOf(offer)).join(), offer);
  const product = flightProduct(scope, search);
  return [...pools.values()].flatMap((pool) => {
    const { lowest } = shortlist(pool, product, criteria, scope.clock.now());
    return lowest ? { ...daysOf(lowest), total: lowest.price.total } : [];
  });
}

function daysOf({ slices: [out, back] }: FlightOffer): TravelDays {
  return {
    departDate: localDayOf(out.segments[0].departure.at),
    returnDate: back && localDayOf(back.segments[0].departure.at),
  };
}

/** One fare for each choice that has any, in the choices' order. The first given for it stands. */
export function calendarOf(choices: TravelDays[], fares: DayFare[]): DayFare[] {
  return choices.flatMap((choice) => fares.find((fare) => isSameDays(fare, choice)) ?? []);
}
