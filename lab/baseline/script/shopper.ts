import type { Command } from "@/lib/commands/command";
import { editPlan } from "@/lib/commands/edit-plan";
import type { PlanCommand } from "@/lib/commands/plan-commands";
import { isPlanCommand } from "@/lib/commands/plan-commands";
import type { Planning } from "@/lib/commands/planning";
import { isRefusal } from "@/lib/commands/refusal";
import { suitsFlights, withCarFitted } from "@/lib/conversation/state/fit-car";
import { assumedParty } from "@/lib/conversation/state/searches";
import type { ReadingContext } from "@/lib/interpreter/intent/context";
import { openingContext } from "@/lib/interpreter/intent/context";
import { parseMessage } from "@/lib/interpreter/reader/parse-message";
import { readWithGrammar } from "@/lib/interpreter/reader/read-message";
import { applyPolicy } from "@/lib/policy/gate";
import type { Policy } from "@/lib/policy/policies";
import { subjectOf } from "@/lib/shopping/identity";
import { partsInTravelOrder, rentalOf, stayOf, withChosenFlight } from "@/lib/travel/itinerary";
import { toDecimal } from "@/lib/travel/money";
import { type Kind, nameOf, type Offer } from "@/lib/travel/offer";
import { findPart, type Part } from "@/lib/travel/plan";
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

export function optionFor(id: string, partId: string, listing: Offer): Option {
  return {
    id,
    partId,
    kind: listing.kind,
    name: nameOf(listing),
    total: listing.price.total,
    listing,
  };
}

/** Reads each message, and searches for every part whose search it has changed. */
export class Shopper {
  /** How the last booking ended, as far as the script knows. */
  outcome = "Nothing is booked yet.";
  private context: ReadingContext;
  private readonly sorts = new Map<Kind, Preference>();
  private readonly searched = new Map<string, SearchResults>();

  constructor(
    private readonly suppliers: SupplierTools,
    private readonly policy: Policy,
  ) {
    this.context = openingContext(localDayOf(suppliers.scope.clock.now().toISOString()), "en-US");
  }

  /** `sent` are commands that the traveler's program sent in place of the words. */
  async answer(text: string, sent?: PlanCommand[]): Promise<AgentReply> {
    const { commands, planning } = sent
      ? { commands: sent, planning: this.planned(sent) }
      : readWithGrammar(parseMessage(text, this.context));
    const { plan, questions } = planning;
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
    if (plan.parts.length === 0 || questions.length > 0) {
      return { text: "Where and when would you like to travel, and for how many?", cards: [] };
    }

    this.noteSort(act);
    const parts = partsInTravelOrder(plan);
    for (const part of parts) await this.refresh(part, act.type === "retry_search");
    const reply = this.show(
      parts,
      "Here is what I found.",
      act.type === "show_more" ? 2 * PAGE : PAGE,
    );
    this.context.shown = reply.cards.map(({ id, partId }) => ({
      id,
      partId,
      listing: this.suppliers.offer(id),
      isChosen: false,
    }));
    return reply;
  }

  /** Searches again for each stay or car that the chosen flights move. Undefined if none moved. */
  async follow(choice: Option[]): Promise<AgentReply | undefined> {
    let { plan } = this.context;
    // A choice lists its flights first.
    for (const { partId, listing } of choice) {
      const part = findPart(plan, partId);
      if (listing?.kind === "flight") plan = withChosenFlight(plan, partId, listing);
      if (listing?.kind === "car" && part?.kind === "car" && !suitsFlights(plan, part)(listing)) {
        plan = withCarFitted(plan, part);
      }
    }
    this.context.plan = plan;
    const moved: Part[] = [];
    for (const part of plan.parts) if (await this.refresh(part, false)) moved.push(part);
    return moved.length > 0
      ? this.show(moved, "These suit your flight. Please choose again.", PAGE)
      : undefined;
  }

  /** What is left of an option's list once it has failed. */
  without(id: string): Option[] {
    const results = [...this.searched.values()].find(({ options }) =>
      options.some((option) => option.id === id),
    );
    if (!results) return [];
    results.options = results.options.filter((option) => option.id !== id);
    return results.options.slice(0, PAGE);
  }

  private planned(commands: PlanCommand[]): Planning {
    const { plan, questions } = this.context;
    return commands.reduce<Planning>(
      (planning, command) => {
        const edited = editPlan(planning, command, this.context);
        if (isRefusal(edited)) throw new Error(`A command was refused: ${edited.detail}`);
        return edited;
      },
      { plan, questions },
    );
  }

  private show(parts: Part[], text: string, count: number): AgentReply {
    const optionsOf = ({ id }: Part): Option[] => this.searched.get(id)?.options ?? [];
    const empty = parts.filter((part) => optionsOf(part).length === 0);
    const kinds = [...new Set(empty.map(({ kind }) => kind))].join(" or ");
    return {
      text: kinds ? `I found no ${kinds} that matches and is within the policy.` : text,
      cards: parts.flatMap((part) => optionsOf(part).slice(0, count)),
      emptyParts: empty.map(({ id }) => id),
    };
  }

  private noteSort(act: Command): void {
    if (act.type !== "sort" || typeof act.preference !== "string") return;
    for (const kind of act.kind ? [act.kind] : SORTS[act.preference]) {
      this.sorts.set(kind, act.preference);
    }
  }

  /** Searches unless the part's search is as it was. True if it searched. */
  private async refresh(part: Part, isRetry: boolean): Promise<boolean> {
    const search = this.searchFor(part);
    const input = JSON.stringify(search?.input);
    if (!search || (!isRetry && this.searched.get(part.id)?.input === input)) return false;
    const { all, matching } = await search.run();
    this.suppliers.calls.push(`search_${part.kind}s: ${matching.length} found`);
    const allowed = new Set<Offer>(applyPolicy(all, this.policy).passed);
    const subjects = new Set<string>();
    const options = matching
      .filter((offer) => allowed.has(offer))
      .filter((offer) => !subjects.has(subjectOf(offer)) && subjects.add(subjectOf(offer)))
      .slice(0, 2 * PAGE)
      .map((offer) => optionFor(this.suppliers.keep(offer), part.id, offer));
    this.searched.set(part.id, { input, options });
    return true;
  }

  private searchFor(part: Part): Search | undefined {
    const { scope } = this.suppliers;
    const { plan } = this.context;
    const { adults = 1, childAges } = assumedParty(plan) ?? {};
    const sort = this.sorts.get(part.kind) ?? "cheaper";
    if (part.kind === "flight") {
      const { legs, cabin, nonstop, airline } = part;
      const [out, ...onward] = legs.flatMap(({ from, to, date }) =>
        from && to && date ? { from: from.code, to: to.code, date } : [],
      );
      if (!out || onward.length < legs.length - 1) return undefined;
      const route = { from: out.from, to: out.to, departDate: out.date, onward };
      const carriers = airline ? [airline] : [];
      const input = { ...route, adults, childAges, cabin, nonstop, carriers, sort };
      return { input, run: () => searchFlights(scope, input) };
    }
    if (part.kind === "hotel") {
      const { place, checkIn, checkOut } = stayOf(plan, part);
      if (!place || !checkIn || !checkOut) return undefined;
      const { rooms, name, stars: minStars, maxNightly: cap } = part;
      const filters = { name, minStars, maxNightly: cap && Number(toDecimal(cap)), sort };
      const input = { city: place.code, checkIn, checkOut, adults, childAges, rooms, ...filters };
      return { input, run: () => searchHotels(scope, input) };
    }
    const { place, dropOffPlace, pickUpDate, dropOffDate } = rentalOf(plan, part);
    if (!place || !pickUpDate || !dropOffDate) return undefined;
    const { carClass, fitted: { pickUp, dropOff } = {} } = part;
    const input = {
      city: pickUp?.airport ?? place.code,
      dropOffCity: dropOff?.airport ?? dropOffPlace?.code,
      pickUpDate,
      pickUpTime: pickUp?.time,
      dropOffDate,
      dropOffTime: dropOff?.time,
      carClass,
      sort,
    };
    return { input, run: () => searchCars(scope, input) };
  }
}
