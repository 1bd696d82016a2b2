import type { Command, OptionRef } from "@/lib/commands/command";
import { unfilterPart } from "@/lib/commands/filter-part";
import { isRefusal } from "@/lib/commands/refusal";
import type { Attribute } from "@/lib/travel/attribute";
import { orderFor } from "@/lib/travel/attributes/facts";
import { appliesTo } from "@/lib/travel/attributes/table";
import { visitsOf } from "@/lib/travel/itinerary";
import { kindSchema } from "@/lib/travel/offer";
import { firstPart, type Plan, partsOfKind } from "@/lib/travel/plan";
import { hearBesideTrip } from "./beside-trip";
import { type Clause, strangeIn } from "./clauses";
import type { Heard, Narrowing } from "./heard";
import { type Limit, limitsIn, type Setting } from "./limits";
import { adjectivesIn } from "./orders";
import { cued, has, type Term } from "./terms";
import { commandsFor, hasField, isWaiver, narrowingsOf, orderIn, waiversIn } from "./wishes";

/** A clause that wishes for other options. Undefined if it names nothing to filter or sort by. */
export function hearWish(
  clause: Clause,
  setting: Setting,
  earlier: OptionRef[],
): Heard | undefined {
  const { terms } = clause;
  const { context, said } = setting;
  // In "cheaper than the Delta one", the airline only says which option is meant.
  const than = terms.findIndex(
    (term, at) => cued(term, "than") && (cued(term, "the") || cued(terms[at + 1], "the", "this")),
  );
  const limits = limitsIn(than < 0 ? terms : terms.slice(0, than), setting);
  const isTolerated =
    has(terms, "fine") &&
    limits.every(({ attribute, op }) => ["via", "redEye"].includes(attribute) && op === "is");
  if (isWaiver(terms) || isTolerated) {
    const narrowings = waiversIn(terms, setting).filter((it) => isInForce(it, context.plan));
    // The rest of the reader knows how to give up one hour, or one amount, of several.
    const isOfValue = limits.some(({ term }) => term.time ?? term.money);
    return narrowings.length > 0 && !isOfValue ? { narrowings } : { rest: terms };
  }
  // A town says which stay or leg is meant by the wishes in the other clauses too.
  const governed = terms.some(({ place }) => place) ? limitsIn(said, setting) : limits;
  if (governed.some((limit) => isForTripReader(limit, terms, context.plan)))
    return hearBesideTrip(clause, setting);

  const wished =
    limits.length > 0
      ? limits.filter((it) => isOfFlying(it, terms, said))
      : implied(terms, setting);
  const order = orderIn(terms, setting, earlier);
  const sorted = order && attributeOf(order);
  const isSaid =
    wished.some(({ attribute }) => attribute === sorted || attribute === "airport") ||
    (has(said, "ends") && sorted === "departure");
  const others = order && !isSaid ? [order] : [];
  const isHeard = limits.length + wished.length > 0 || order;
  return isHeard ? { narrowings: narrowingsOf(wished, terms, setting), others } : undefined;
}

/** The rest of the reader knows budgets and cabins, and which of several legs or stays is meant. */
function isForTripReader(limit: Limit, terms: Term[], plan: Plan): boolean {
  const kinds = plan.parts.map(({ kind }) => kind).filter((it) => appliesTo(limit.attribute, it));
  if (kinds.length === 0 || limit.attribute === "cabin") return true;
  const isOfSeveral = kinds.some(
    (kind) => (kind === "flight" ? visitsOf(plan) : partsOfKind(plan, kind)).length > 1,
  );
  const isDropped = limit.op === "not" && limit.value === true;
  const isBudget =
    !!limit.term.money && !(has(terms, "not") && has(terms, "above") && has(terms, "seek"));
  return hasField(limit) && (isBudget || isDropped || isOfSeveral);
}

/** The hour of a wedding is none to fly at. The end of a meeting is one to leave after. */
function isOfFlying({ term, op }: Limit, terms: Term[], said: Term[]): boolean {
  if (!term.time && !term.cues.has("dayPart:")) return true;
  if (has(terms, "ends")) return has(said, "back", "out", "after", "high:departure", "kind:flight");
  const isFlown = has(terms, "of:departure", "of:arrival", "kind:flight", "out", "back", "seek");
  if (op === "is")
    return (
      isFlown || terms.every((it) => it === term || cued(it, "toward", "want", "filler", "the"))
    );
  return isFlown || strangeIn(terms) <= Number(has(terms, "want", "not"));
}

/** What a clause wishes of something that another clause, or the plan, has named. */
function implied(terms: Term[], setting: Setting): Limit[] {
  const [term] = terms;
  const airline = firstPart(setting.context.plan, "flight")?.airline;
  if (
    term &&
    airline &&
    has(terms, "other") &&
    has(terms, "of:carrier") &&
    !has(terms, "not", "bad")
  )
    return [{ attribute: "carrier", op: "not", value: [airline], term }];
  const isThere = has(terms, "there") && has(terms, "of:arrival", "of:departure");
  const isRefusal =
    has(terms, "bad") && strangeIn(terms) === 0 && !terms.some(({ cues }) => cues.has("of:"));
  const earlier = setting.said.filter(({ end }) => end <= (term?.start ?? 0));
  if (!isThere && !isRefusal) return resumed(terms, earlier, setting);
  const [named, other] = limitsIn(earlier, setting).filter(({ value }) => Array.isArray(value));
  if (!named || other) return [];
  // "They live by Midway, so let's land there". "Delta lost my bags, never again".
  if (isThere) return named.attribute === "airport" ? [named] : [];
  return [{ ...named, op: "not" }];
}

/** "I have miles with Delta, so stick to them", "I can't skip breakfast, only those that have it". */
function resumed(terms: Term[], earlier: Term[], setting: Setting): Limit[] {
  const isWished = has(terms, "want", "avoid") && has(terms, "aforesaid");
  if (!isWished || has(terms, "sort", "waive") || adjectivesIn(terms).length > 0) return [];
  const named = earlier.flatMap((term) => limitsIn([term], setting));
  const carriers = named.filter(({ attribute }) => attribute === "carrier");
  const extras = named.filter(({ attribute, value }) => attribute === "bags" || value === true);
  const isRefused = has(terms, "not", "avoid");
  const [limit, other] = carriers.length > 0 || isRefused ? carriers : extras;
  const isOfThem = !has(terms, "it") || carriers.length === 0;
  if (!limit || other || !isOfThem || limit.attribute === "redEye") return [];
  return [isRefused ? { ...limit, op: "not" } : limit];
}

function attributeOf(command: Command): Attribute | undefined {
  if (command.type === "filter" || command.type === "filter_against") return command.attribute;
  if (command.type !== "sort") return undefined;
  return kindSchema.options.map((kind) => orderFor(command.preference, kind)).find(Boolean)
    ?.attribute;
}

function isInForce(narrowing: Narrowing, plan: Plan): boolean {
  return commandsFor(narrowing, plan).some((command) => {
    const lifted = command.type === "unfilter" && unfilterPart({ plan, questions: [] }, command);
    return lifted && !isRefusal(lifted) && JSON.stringify(lifted.plan) !== JSON.stringify(plan);
  });
}
