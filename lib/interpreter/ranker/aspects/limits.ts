import { isPlanCommand } from "@/lib/commands/plan-commands";
import type { Attribute, Filter } from "@/lib/travel/attribute";
import { sideOf } from "@/lib/travel/attribute";
import { appliesTo } from "@/lib/travel/attributes/table";
import { destinationOf } from "@/lib/travel/itinerary";
import { type Money, moneySchema, parseMoney } from "@/lib/travel/money";
import { amenitySchema, cabinSchema, carClassSchema } from "@/lib/travel/offer";
import { findLandmark } from "@/lib/travel/places/landmarks";
import { firstPart, partsOfKind } from "@/lib/travel/plan";
import type { Draft } from "../../apply/draft";
import { edit } from "../../apply/draft";
import { wishNear } from "../../apply/places";
import type { Term } from "../../options/terms";
import { commandsFor } from "../../options/wishes";
import type { Aspect, Candidate, Claim, Grounds } from "./aspect";
import { by, given, grounds, oneOf } from "./aspect";
import type { Condition } from "./conditions";
import { conditionsBeyond } from "./conditions";
import type { Evidence, Span } from "./evidence";
import { placesIn } from "./route";

// The limits that narrow the options, one aspect to an attribute. hours.ts has the times of day.

export function narrow(draft: Draft, conditions: Condition[]): void {
  for (const { kind, ...filter } of conditions) {
    for (const command of commandsFor({ ...filter, target: { kind } }, draft.plan))
      if (isPlanCommand(command)) edit(draft, command);
  }
}

/** `span` is where the value stands, if the message holds it. */
type Limit = Pick<Filter, "op" | "value"> & { span?: Span; facts?: string[] };

function valueKey({ attribute, value }: Condition): string {
  if (attribute === "cancellation") return "";
  if (typeof value === "number") return String(Math.round(value * 2) / 2);
  return typeof value === "object" && "minor" in value ? String(value.minor) : String(value);
}

function claim(conditions: Condition[]): Claim {
  const keys = conditions.map(
    (it) => `${it.kind} ${it.attribute} ${sideOf(it.op)} ${valueKey(it)}`,
  );
  return { key: keys.join(), edit: (draft) => narrow(draft, conditions) };
}

function limitOn(attribute: Attribute, limitsIn: (evidence: Evidence) => Limit[]): Aspect {
  return {
    name: attribute,
    family: "limit",
    claimOf({ before, after }) {
      const added = conditionsBeyond(after, before).filter((it) => it.attribute === attribute);
      return added.length > 0 ? claim(added) : undefined;
    },
    candidates(evidence): Candidate[] {
      const { context, message, whole, around } = evidence;
      const kinds = (["flight", "hotel", "car"] as const).filter(
        (kind) =>
          appliesTo(attribute, kind) &&
          (firstPart(context.plan, kind) ?? message.tags.has(`product:${kind}`)),
      );
      return kinds.flatMap((kind) =>
        limitsIn(evidence).map(({ op, value, span, facts = [] }) => {
          const side = sideOf(op);
          const worded = by(whole, "limit", `about ${attribute}`, `limit ${attribute} ${side}`);
          const source = span
            ? by(around(span), "limit said", `limit ${side}`, `limit on ${attribute}`)
            : by(whole, `limit ${attribute} ${value}`);
          const ofKind = kinds.length > 1 ? by(whole, `about ${kind}`) : {};
          const more = given(...facts.map((it) => `limit ${attribute} ${it}`));
          return {
            ...claim([{ kind, attribute, op, value }]),
            ...grounds(worded, source, ofKind, more),
          };
        }),
      );
    },
  };
}

/** Values that need no number, each also tried wherever one of its cues stands. */
function worded(
  op: Filter["op"],
  values: Filter["value"][],
  cue: (value: string) => string,
): (evidence: Evidence) => Limit[] {
  return ({ terms }) =>
    values.flatMap((value) => {
      const pattern = new RegExp(`^(${cue(String(value))})$`);
      const named = terms.filter(({ cues }) => [...cues].some((it) => pattern.test(it)));
      return [{ op, value }, ...named.slice(-2).map((span) => ({ op, value, span }))];
    });
}

function said(
  ops: Filter["op"][],
  read: (term: Term) => Filter["value"] | undefined,
): (evidence: Evidence) => Limit[] {
  return ({ terms }) =>
    terms.flatMap((span) => {
      const value = read(span);
      return value === undefined ? [] : ops.map((op) => ({ op, value, span }));
    });
}

function either(...sources: ((evidence: Evidence) => Limit[])[]): (evidence: Evidence) => Limit[] {
  return (evidence) => sources.flatMap((source) => source(evidence));
}

function sizeOf({ minor }: Money): string {
  return `size ${Math.round(Math.log2(minor))}`;
}

/** A bare number is a price in the currency of the cards. */
function amountsIn({ terms, context }: Evidence): Limit[] {
  const currency = context.shown[0]?.listing.price.total.currency;
  return terms.flatMap((span) => {
    const bare =
      currency && (span.number ?? 0) >= 20 ? parseMoney(span.number ?? 0, currency) : null;
    const value = span.money ?? bare;
    return value
      ? { op: "at_most" as const, value, span, facts: [sizeOf(value), `bare ${!span.money}`] }
      : [];
  });
}

function airlinesIn({ terms }: Evidence): Limit[] {
  const named = terms.filter(({ airline }) => airline);
  const codes = [...new Set(named.flatMap(({ airline }) => airline ?? []))];
  return (["is", "not"] as const).flatMap((op) => [
    ...named.map((span) => ({
      op,
      value: [span.airline ?? ""],
      span,
      facts: [`one of ${codes.length}`],
    })),
    ...(codes.length > 1 ? [{ op, value: codes, span: named[0], facts: ["all named"] }] : []),
  ]);
}

function refusedPlacesIn(evidence: Evidence): Limit[] {
  return placesIn(evidence).map((span) => ({
    op: "not",
    value: [span.place.code],
    span,
    facts: [span.source],
  }));
}

const between =
  (least: number, most: number) =>
  ({ number }: Term): number | undefined =>
    number !== undefined && number >= least && number <= most ? number : undefined;
const minutes = said(["at_most"], (term) => term.minutes);
const flag = (attribute: Attribute, value = true): Aspect =>
  limitOn(
    attribute,
    worded("is", [value], () => `(of|feature):${attribute}`),
  );

const budget: Aspect = {
  name: "budget",
  family: "limit",
  claimOf: ({ before, after }) =>
    after.budget && after.budget.minor !== before.budget?.minor
      ? budgetClaim(after.budget)
      : undefined,
  candidates: (evidence) =>
    amountsIn(evidence).flatMap(({ value, span, facts = [] }) => {
      const amount = moneySchema.safeParse(value).data;
      const parts = `parts ${evidence.context.plan.parts.length}`;
      const why = (at: Span): Grounds =>
        grounds(
          by(evidence.whole, "limit", "limit budget"),
          by(evidence.around(at), "limit said", "limit max", "limit on budget"),
          given(...[...facts, parts].map((it) => `budget ${it}`)),
        );
      return amount && span ? { ...budgetClaim(amount), ...why(span) } : [];
    }),
};

export function budgetClaim(amount: Money): Claim {
  return {
    key: String(amount.minor),
    edit: (draft) => void edit(draft, { type: "set_budget", amount }),
  };
}

export function nearClaim(text: string): Claim {
  return { key: "near", edit: (draft) => wishNear(draft, partsOfKind(draft.plan, "hotel"), text) };
}

const near: Aspect = {
  name: "near",
  family: "limit",
  claimOf({ before, after }) {
    const [was, name] = [before, after].map((plan) => firstPart(plan, "hotel")?.near?.name);
    return name && name !== was ? nearClaim(name) : undefined;
  },
  candidates: ({ terms, whole, around, context }) =>
    terms.flatMap((term) =>
      term.landmark && findLandmark(term.landmark, destinationOf(context.plan))
        ? {
            ...nearClaim(term.landmark),
            ...grounds(by(whole, "limit", "limit near"), by(around(term), "limit on near")),
          }
        : [],
    ),
};

export const limits: Aspect[] = [
  limitOn(
    "cabin",
    worded("is", cabinSchema.options, (it) => `cabin:${it}`),
  ),
  limitOn(
    "stops",
    worded("at_most", [0, 1], (it) =>
      it === "0" ? "feature:nonstop|of:stops|of:layover" : "of:stops",
    ),
  ),
  oneOf(limitOn("layover", minutes), limitOn("duration", minutes)),
  oneOf(limitOn("via", refusedPlacesIn), limitOn("airport", refusedPlacesIn)),
  limitOn("carrier", airlinesIn),
  limitOn(
    "bags",
    worded("at_least", [1, 2], () => "of:bags"),
  ),
  limitOn(
    "fareFamily",
    worded("at_least", ["standard"], () => "feature:basic|feature:main"),
  ),
  limitOn(
    "cancellation",
    worded("at_least", ["refundable"], () => "feature:.*(refundable|Cancellation)|of:cancellation"),
  ),
  flag("redEye", false),
  oneOf(budget, ...(["price", "nightly", "daily"] as const).map((it) => limitOn(it, amountsIn))),
  limitOn(
    "stars",
    either(
      said(["at_least"], between(2, 5)),
      worded("at_least", [4], () => "high:stars"),
    ),
  ),
  limitOn(
    "distance",
    either(
      said(["at_most"], (term) => term.km),
      worded("at_most", [1.5], () => "feature:walkable"),
    ),
  ),
  near,
  ...amenitySchema.options.map((it) => flag(it)),
  limitOn(
    "carClass",
    worded("is", carClassSchema.options, (it) => `carClass:${it}`),
  ),
  limitOn("seats", said(["at_least"], between(4, 9))),
  limitOn(
    "vendor",
    said(["is", "not"], ({ name }) => (name?.kind === "car" ? [name.words] : undefined)),
  ),
  flag("automatic"),
  flag("unlimitedMileage"),
];
