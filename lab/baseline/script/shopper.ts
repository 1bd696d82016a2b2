import type { Command } from "@/lib/commands/command";
import { isPlanCommand } from "@/lib/commands/plan-commands";
import { assumedParty } from "@/lib/conversation/state/searches";
import type { ReadingContext } from "@/lib/interpreter/intent/context";
import { openingContext } from "@/lib/interpreter/intent/context";
import { parseMessage } from "@/lib/interpreter/reader/parse-message";
import { readWithGrammar } from "@/lib/interpreter/reader/read-message";
import { applyPolicy } from "@/lib/policy/gate";
import type { Policy } from "@/lib/policy/policies";
import { subjectOf } from "@/lib/shopping/identity";
import { rentalOf, staysOf } from "@/lib/travel/itinerary";
import { toDecimal } from "@/lib/travel/money";
import { type Kind, kindSchema, nameOf, type Offer } from "@/lib/travel/offer";
import type { Plan } from "@/lib/travel/plan";
import { firstPart } from "@/lib/travel/plan";
import type { Preference } from "@/lib/travel/preference";
import { localDayOf } from "@/lib/travel/time";
import type { AgentReply, Option } from "../agent";
import { type Results, searchCars, searchFlights, searchHotels } from "../searches";
import type { SupplierTools } from "../supplier-tools";

type Search = { input: object; run(): Promise<Results> };
type SearchResults = { input: string; options: Option[] };

const PAGE = 6;
const ASKS_FOR_OPTIONS: Command["type"][] = ["sort", "show_more", "retry_search"];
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
    const { commands, planning } = readWithGrammar(parseMessage(text, this.context));
    const { plan: request, questions } = planning;
    const act = commands.at(-1) ?? { type: "agree" };
    const isNews = commands.some(isPlanCommand);
    this.context = { ...this.context, ...planning, asked: questions };
    if (act.type === "handoff") {
      return {
        text: `I have opened case ${this.suppliers.handOff(text)} for a person.`,
        cards: [],
      };
    }
    if (act.type === "ask_booking") return { text: this.outcome, cards: [] };
    if (!isNews && !ASKS_FOR_OPTIONS.includes(act.type)) {
      return { text: "I can search, book what you choose, or get you a person.", cards: [] };
    }
    const kinds = kindSchema.options.filter((kind) => firstPart(request, kind));
    if (kinds.length === 0 || questions.length > 0) {
      return { text: "Where and when would you like to travel, and for how many?", cards: [] };
    }
    this.noteSort(act);
    for (const kind of kinds) await this.restock(kind, request, act.type === "retry_search");

    const count = act.type === "show_more" ? 2 * PAGE : PAGE;
    const lists = kinds.map((kind) => this.searched.get(kind)?.options.slice(0, count) ?? []);
    const cards = lists.flat();
    this.context.shown = cards.map(({ id, kind }) => ({
      id,
      partId: `${kind}-1`,
      listing: this.suppliers.offer(id),
      isChosen: false,
    }));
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

  private noteSort(act: Command): void {
    if (act.type !== "sort" || typeof act.preference !== "string") return;
    for (const kind of act.kind ? [act.kind] : SORTS[act.preference]) {
      this.sorts.set(kind, act.preference);
    }
  }

  private async restock(kind: Kind, request: Plan, isRetry: boolean): Promise<void> {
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

  private searchFor(kind: Kind, request: Plan): Search | undefined {
    const { scope } = this.suppliers;
    const { adults = 1, childAges } = assumedParty(request) ?? {};
    const sort = this.sorts.get(kind) ?? "cheaper";
    if (kind === "flight") {
      const { legs: slices = [], cabin, nonstop, airline } = firstPart(request, "flight") ?? {};
      const [{ from, to, date } = {}, back] = slices;
      if (!from || !to || !date) return undefined;
      const route = { from: from.code, to: to.code, departDate: date, returnDate: back?.date };
      const carriers = airline ? [airline] : [];
      const input = { ...route, adults, childAges, cabin, nonstop, carriers, sort };
      return { input, run: () => searchFlights(scope, input) };
    }
    if (kind === "hotel") {
      const { part, place, checkIn, checkOut } = staysOf(request)[0] ?? {};
      if (!place || !checkIn || !checkOut) return undefined;
      const { rooms, name, stars: minStars, maxNightly: cap } = part ?? {};
      const filters = { name, minStars, maxNightly: cap && Number(toDecimal(cap)), sort };
      const input = { city: place.code, checkIn, checkOut, adults, childAges, rooms, ...filters };
      return { input, run: () => searchHotels(scope, input) };
    }
    const car = firstPart(request, "car");
    if (!car) return undefined;
    const { place, pickUpDate, dropOffDate } = rentalOf(request, car);
    if (!place || !pickUpDate || !dropOffDate) return undefined;
    const { carClass } = car;
    const input = { city: place.code, pickUpDate, dropOffDate, carClass, sort };
    return { input, run: () => searchCars(scope, input) };
  }
}
