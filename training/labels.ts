import type { Command } from "@/lib/commands/command";
import { commandSchema } from "@/lib/commands/command";
import type { Draft } from "@/lib/interpreter/apply/draft";
import { applyParty } from "@/lib/interpreter/apply/party";
import { datesOf, leadKindOf } from "@/lib/interpreter/intent/trip-in-hand";
import { termsOf } from "@/lib/interpreter/options/terms";
import type { Claim } from "@/lib/interpreter/ranker/aspects/aspect";
import { setDays } from "@/lib/interpreter/ranker/aspects/days";
import { type Hours, hoursClaim, UNSTATED_HOURS } from "@/lib/interpreter/ranker/aspects/hours";
import { budgetClaim, narrow, nearClaim } from "@/lib/interpreter/ranker/aspects/limits";
import { setAdults } from "@/lib/interpreter/ranker/aspects/party";
import { productClaim } from "@/lib/interpreter/ranker/aspects/products";
import { isSettled } from "@/lib/interpreter/ranker/aspects/questions";
import { setRoute } from "@/lib/interpreter/ranker/aspects/route";
import { parseMessage } from "@/lib/interpreter/reader/parse-message";
import type { ConversationContext } from "@/lib/interpreter/topics/conversation-context";
import { attributeSchema, filterSchema } from "@/lib/travel/attribute";
import { ATTRIBUTES } from "@/lib/travel/attributes/table";
import { kindSchema } from "@/lib/travel/offer";
import { firstPart } from "@/lib/travel/plan";
import { daysBetween, minutesOfClock } from "@/lib/travel/time";
import { usd } from "./cards";

// From a row's labels to the commands that they stand for. docs/ranker.md has the notation.

const OPERATORS: Record<string, string> = {
  "=": "is",
  "!=": "not",
  "<=": "at_most",
  ">=": "at_least",
};
const FLAGS: Record<string, object> = {
  nonstop: { attribute: "stops", op: "at_most", value: 0 },
  refundable: { attribute: "cancellation", op: "at_least", value: "refundable" },
  fareFamily: { attribute: "fareFamily", op: "at_least", value: "standard" },
};

function orderOf(words: string[]): object {
  const [end, attribute] = (words[0] ?? "").split(":");
  return {
    attribute,
    direction: end === "min" ? "asc" : "desc",
    leg: words.includes("back") ? "return" : undefined,
  };
}

function refOf(words: string[], kind: string | undefined, { shown }: ConversationContext): object {
  const [first = "that"] = words.filter((it) => it !== "back");
  const chosen = shown.some((it) => it.isChosen && it.listing.kind === kind);
  if (/^[#@]/.test(first)) return { kind, position: Number(first.slice(1)) };
  if (first === "that") return { kind };
  if (first === "best") return { kind, isPick: true };
  // The card just described is the second, and the one chosen the first.
  if (first === "next" || first === "prev")
    return { kind, position: (chosen ? 1 : 2) + (first === "next" ? 1 : -1) };
  const among = words.slice(1).filter((it) => it !== "back");
  const where = among.map((attribute) => FLAGS[attribute] ?? { attribute, op: "is", value: true });
  return { kind, extreme: orderOf(words), where };
}

function commandOf(
  [verb = "", ...words]: string[],
  context: ConversationContext,
): object | undefined {
  const [kind, ...rest] = words;
  const ref = (pointer: string[]): object => refOf(pointer, kind, context);
  const attributes =
    rest[0] === "all" ? undefined : [rest[0] === "refundable" ? "cancellation" : rest[0]];
  const ofTrip: Record<string, object> = {
    status: { type: "ask_booking" },
    documents: { type: "ask_documents" },
  };
  const commands: Record<string, () => object> = {
    pick: () => ({ type: "select", refs: [ref(rest)] }),
    reject: () => ({ type: "reject", refs: [ref(rest)] }),
    sort: () => ({ type: "sort", kind, preference: orderOf(rest) }),
    more: () => ({ type: "show_more", kind }),
    which: () => ({ type: "ask_options", refs: [ref(rest)] }),
    compare: () => ({ type: "ask_options", refs: rest.map((it) => ref([it])), isComparison: true }),
    ask: () =>
      isSettled(context)
        ? { type: "ask_trip", topics: attributes ? [] : ["schedule"], attributes }
        : { type: "ask_options", refs: [ref(rest.slice(1))], attributes },
    trip: () => ofTrip[kind ?? ""] ?? { type: "ask_trip", topics: [kind] },
    total: () => ({ type: "ask_total" }),
    recommend: () => ({ type: "recommend", kind }),
    cancel: () => ({ type: "cancel_trip", kinds: kind && [kind] }),
    person: () => ({ type: "handoff" }),
    restart: () => ({ type: "start_over" }),
    unpick: () => ({ type: "unselect" }),
    swap: () => ({ type: "reverse_route" }),
    undo: () => ({ type: "undo" }),
  };
  return commands[verb]?.();
}

function filterValue(attribute: string, text: string, context: ConversationContext): unknown {
  const { unit } = ATTRIBUTES[attributeSchema.parse(attribute)];
  if (unit === "flag") return text === "yes";
  if (unit === "money") return usd(Number(text));
  if (unit === "grade") return text;
  if (unit !== "names") return Number(text);
  if (attribute !== "carrier") return [text];
  return termsOf(parseMessage(`on ${text} flights`, context)).flatMap(
    ({ airline }) => airline ?? [],
  );
}

function hoursOf(attribute: string, sign: string, text: string): Hours {
  const unstated = Object.entries(UNSTATED_HOURS).find(([name]) => name === `${attribute} ${text}`);
  if (unstated) return unstated[1];
  const minutes = minutesOfClock(text);
  if (attribute === "departure") return sign === ">=" ? { after: minutes } : { before: minutes };
  return sign === ">=" ? { "lands after": minutes } : { by: minutes };
}

function limitOf(
  [attribute = "", sign = "", ...rest]: string[],
  context: ConversationContext,
): Pick<Claim, "edit"> {
  const text = rest.filter((it) => it !== "back").join(" ");
  if (attribute === "near") return nearClaim(text);
  if (attribute === "budget") return budgetClaim(usd(Number(text)));
  if (attribute === "departure" || attribute === "arrival")
    return hoursClaim(
      rest.includes("back") ? "return" : "outbound",
      hoursOf(attribute, sign, text),
    );
  const filter = filterSchema.parse(
    FLAGS[attribute] ?? {
      attribute,
      op: OPERATORS[sign],
      value: filterValue(attribute, text, context),
    },
  );
  return {
    edit(draft) {
      const kind = ATTRIBUTES[filter.attribute].kinds.find((it) => firstPart(draft.plan, it));
      if (kind) narrow(draft, [{ ...filter, kind }]);
    },
  };
}

function applyDays(
  draft: Draft,
  values: Record<string, string | undefined>,
  isOneWay: boolean,
): void {
  const { today } = draft.context;
  const names = {
    trip: ["start", "end"],
    hotel: ["hotelin", "hotelout"],
    car: ["carin", "carout"],
  };
  for (const whose of ["trip", "hotel", "car"] as const) {
    const [first, last] = names[whose].map(
      (name) => values[name] && `${today.slice(0, 5)}${values[name]}`,
    );
    const drops = isOneWay && whose === "trip";
    if (!first && !last && !drops) continue;
    const was = datesOf(draft.plan, whose === "trip" ? leadKindOf(draft.plan) : whose);
    const [start, end] = [first ?? was.start, drops ? undefined : (last ?? was.end)].map((it) =>
      it ? daysBetween(today, it) : undefined,
    );
    setDays(draft, whose, { start, end });
  }
}

/** Undefined if a place is not known. A label that is not of the notation throws. */
export function commandsOf(labels: string[], context: ConversationContext): Command[] | undefined {
  const { plan, questions } = context;
  const draft: Draft = { plan, questions, context, edits: [], notices: [] };
  const values = Object.fromEntries(
    labels.filter((it) => /^\w+=/.test(it)).map((it) => it.split("=")),
  );
  const count = (name: string): number | undefined =>
    name in values ? Number(values[name]) : undefined;
  const others: unknown[] = [];
  for (const label of labels.filter((it) => /^[+-]/.test(it))) {
    const kind = kindSchema.parse(label.slice(1));
    if (label.startsWith("-") && context.phase === "booked")
      others.push({ type: "cancel_trip", kinds: [kind] });
    else productClaim(kind, label.startsWith("+")).edit?.(draft);
  }
  setRoute(draft, values);
  applyDays(draft, values, labels.includes("oneway"));
  setAdults(draft, count("adults"), count("rooms"));
  if ("kids" in values) applyParty(draft, { children: count("kids") });
  if (values.cabin) limitOf(["cabin", "=", values.cabin], context).edit?.(draft);
  for (const words of labels.map((it) => it.split(" "))) {
    if (words[0] === "filter") limitOf(words.slice(1), context).edit?.(draft);
    else others.push(commandOf(words, context));
  }
  if (draft.notices.length > 0 || draft.questions.some(({ type }) => type === "unknown_place"))
    return undefined;
  return [...draft.edits, ...others.filter(Boolean).map((it) => commandSchema.parse(it))];
}
