import { assumedParty, rentalOf } from "@/lib/conversation/planning/orders";
import { applyPolicy } from "@/lib/policy/gate";
import type { Policy } from "@/lib/policy/policies";
import { subjectOf } from "@/lib/shopping/identity";
import { stayOf } from "@/lib/travel/itinerary";
import { toDecimal } from "@/lib/travel/money";
import { type Kind, kindSchema, nameOf, type Offer } from "@/lib/travel/offer";
import type { Preference } from "@/lib/travel/preference";
import type { TripRequest } from "@/lib/travel/request";
import { localDayOf } from "@/lib/travel/time";
import type { Act, ReadingContext } from "@/lib/understanding/reading";
import { openingContext, understand } from "@/lib/understanding/understand";
import type { AgentReply, Option } from "../agent";
import { type Results, searchCars, searchFlights, searchHotels } from "../searches";
import type { SupplierTools } from "../supplier-tools";

type Search = { input: object; run(): Promise<Results> };
type SearchResults = { input: string; options: Option[] };

const PAGE = 6;
const ASKS_FOR_OPTIONS: Act["type"][] = ["plan", "prefer", "more", "show", "retry"];
/** Which products each way of sorting can mean. */
const SORTS: Record<Preference, Kind[]> = {
  cheaper: ["flight", "hotel", "car"],
  earlier: ["flight"],
  later: ["flight"],
  faster: ["flight"],
  closer: ["hotel"],
  better: ["hotel"],
};

export function optionFor(id: string, listing: Offer): Option {
  return { id, kind: listing.kind, name: nameOf(listing), total: listing.price.total, listing };
}

/** Reads each message, and searches for every product whose search it has changed. */
export class Shopper {
  /** How the last booking ended, as far as the script knows. */
  outcome = "Nothing is booked yet.";
  private context: ReadingContext;
  private readonly sorts = new Map<Kind, Preference>();
  private readonly searched = new Map<Kind, SearchResults>();

  constructor(
    private readonly suppliers: SupplierTools,
    private readonly policy: Policy,
  ) {
    this.context = openingContext(localDayOf(suppliers.scope.clock.now().toISOString()), "en-US");
  }

  async answer(text: string): Promise<AgentReply> {
    const { act, request, questions } = await understand(text, this.context);
    const isNews = JSON.stringify(request) !== JSON.stringify(this.context.request);
    this.context = { ...this.context, request, questions, asked: questions.map((q) => q.field) };
    if (act.type === "handoff") {
      return {
        text: `I have opened case ${this.suppliers.handOff(text)} for a person.`,
        cards: [],
      };
    }
    if (act.type === "trip_status") return { text: this.outcome, cards: [] };
    if (!isNews && !ASKS_FOR_OPTIONS.includes(act.type)) {
      return { text: "I can search, book what you choose, or get you a person.", cards: [] };
    }
    const kinds = kindSchema.options.filter((kind) => request[kind]);
    if (kinds.length === 0 || questions.length > 0) {
      return { text: "Where and when would you like to travel, and for how many?", cards: [] };
    }
    this.noteSort(act);
    for (const kind of kinds) await this.restock(kind, request, act.type === "retry");

    const count = act.type === "more" ? 2 * PAGE : PAGE;
    const lists = kinds.map((kind) => this.searched.get(kind)?.options.slice(0, count) ?? []);
    const cards = lists.flat();
    this.context.shown = cards;
    const missing = kinds.filter((_, at) => lists[at]?.length === 0);
    const none = `I found no ${missing.join(" or ")} that matches and is within the policy.`;
    return { text: missing.length > 0 ? none : "Here is what I found.", cards };
  }

  /** What is left of an option's list once it has failed. */
  without(id: string): Option[] {
    const results = this.searched.get(this.suppliers.offer(id).kind);
    if (!results) return [];
    results.options = results.options.filter((option) => option.id !== id);
    return results.options.slice(0, PAGE);
  }

  private noteSort(act: Act): void {
    if (act.type !== "prefer") return;
    for (const kind of act.kind ? [act.kind] : SORTS[act.preference]) {
      this.sorts.set(kind, act.preference);
    }
  }

  private async restock(kind: Kind, request: TripRequest, isRetry: boolean): Promise<void> {
    const search = this.searchFor(kind, request);
    const input = JSON.stringify(search?.input);
    if (!search || (!isRetry && this.searched.get(kind)?.input === input)) return;
    const { all, matching } = await search.run();
    this.suppliers.calls.push(`search_${kind}s: ${matching.length} found`);
    const allowed = new Set<Offer>(applyPolicy(all, this.policy).passed);
    const subjects = new Set<string>();
    const options = matching
      .filter((offer) => allowed.has(offer))
      .filter((offer) => !subjects.has(subjectOf(offer)) && subjects.add(subjectOf(offer)))
      .slice(0, 2 * PAGE)
      .map((offer) => optionFor(this.suppliers.keep(offer), offer));
    this.searched.set(kind, { input, options });
  }

  private searchFor(kind: Kind, request: TripRequest): Search | undefined {
    const { scope } = this.suppliers;
    const { adults = 1, childAges } = assumedParty(request) ?? {};
    const sort = this.sorts.get(kind) ?? "cheaper";
    if (kind === "flight") {
      const { slices = [], cabin, nonstop, airline } = request.flight ?? {};
      const [{ from, to, date } = {}, back] = slices;
      if (!from || !to || !date) return undefined;
      const route = { from: from.code, to: to.code, departDate: date, returnDate: back?.date };
      const carriers = airline ? [airline] : [];
      const input = { ...route, adults, childAges, cabin, nonstop, carriers, sort };
      return { input, run: () => searchFlights(scope, input) };
    }
    if (kind === "hotel") {
      const { place, checkIn, checkOut } = stayOf(request);
      if (!place || !checkIn || !checkOut) return undefined;
      const { rooms, name, stars: minStars, maxNightly: cap } = request.hotel ?? {};
      const filters = { name, minStars, maxNightly: cap && Number(toDecimal(cap)), sort };
      const input = { city: place.code, checkIn, checkOut, adults, childAges, rooms, ...filters };
      return { input, run: () => searchHotels(scope, input) };
    }
    const { place, pickUpDate, dropOffDate } = rentalOf(request);
    if (!place || !pickUpDate || !dropOffDate) return undefined;
    const { carClass } = request.car ?? {};
    const input = { city: place.code, pickUpDate, dropOffDate, carClass, sort };
    return { input, run: () => searchCars(scope, input) };
  }
}
