import type { Command, OptionRef } from "@/lib/commands/command";
import type { Attribute } from "@/lib/travel/attribute";
import { attributeSchema } from "@/lib/travel/attribute";
import { appliesTo } from "@/lib/travel/attributes/table";
import type { Kind } from "@/lib/travel/offer";
import type { ConversationContext } from "../../topics/conversation-context";
import type { Aspect, Candidate, Claim, Grounds } from "./aspect";
import { by, given, grounds } from "./aspect";
import { kindGrounds } from "./choices";
import type { Evidence } from "./evidence";
import { kindMeant, kindsOnShow, pointersIn, refKey, superlativesIn } from "./pointers";

// What is asked about the options, or about the trip at the review or after booking.

const ASKED = attributeSchema.exclude(["dueNow", "dueLater"]).options;
const TOPICS = ["money", "reference", "schedule", "hold"] as const;
/** The answer to one of a group answers the others too. */
const ALIKE = [
  /^(stops|via|layover)$/,
  /^(price|due.*|money|total)$/,
  /^(departure|arrival|schedule)$/,
  /^(fareFamily|cabin)$/,
  /^(distance|address)$/,
  /^(all|amenities)$/,
];

export function isSettled({ isAtReview, phase }: ConversationContext): boolean {
  return isAtReview || phase === "booked";
}

/** Each key is a thing asked, then "of" and the cards that it is asked of. */
function subjectsOf(context: ConversationContext, command: Command): string[] {
  switch (command.type) {
    case "ask_options": {
      const { refs, attributes, isComparison } = command;
      const keyOf = (ref: OptionRef): string => {
        const kind = kindMeant(context, ref, attributes);
        return kind ? `${kind} ${refKey(context, kind, ref)}` : "";
      };
      const cards = refs.map(keyOf).filter((it) => it.includes("#"));
      const which = refs.find(({ extreme }) => extreme);
      if (isComparison) return [`compare of ${cards.sort()}`];
      const facts = (attributes ?? (which ? [] : ["all"])).map(
        (it) => `${it} of ${cards.length === 1 ? cards : ""}`,
      );
      return which ? [`which ${keyOf(which)}`, ...facts] : facts;
    }
    case "ask_trip":
      return [...command.topics, ...(command.attributes ?? [])];
    case "ask_lowest":
      return [`which ${kindMeant(context, {})} price asc`];
    case "ask_total":
      return ["total"];
    case "ask_booking":
    case "ask_documents":
    case "recommend":
      return [command.type];
    default:
      return [];
  }
}

function isAlike(first: string, second: string): boolean {
  const [[a = "", cards], [b = "", others]] = [first.split(" of "), second.split(" of ")];
  const isOneSubject = a === b || ALIKE.some((it) => it.test(a) && it.test(b));
  return isOneSubject && (a === "compare" || !cards || !others || cards === others);
}

function claim(context: ConversationContext, commands: Command[]): Claim | undefined {
  const subjects = commands.flatMap((it) => subjectsOf(context, it));
  const [key] = subjects;
  return key
    ? { key, commands, covers: (other) => subjects.some((it) => isAlike(it, other)) }
    : undefined;
}

function factGrounds({ whole, terms, around }: Evidence, attribute: Attribute): Grounds {
  const named = terms.findLast(({ cues }) =>
    ["of", "low", "high", "feature"].some((it) => cues.has(`${it}:${attribute}`)),
  );
  return grounds(
    by(whole, "ask fact", `about ${attribute}`, `ask ${attribute}`),
    named ? by(around(named), "fact named") : {},
  );
}

type Asked = Grounds & { command: Command; key?: string };

function ofCards(evidence: Evidence, kind: Kind): Asked[] {
  const { whole, around } = evidence;
  const pointers = pointersIn(evidence, kind).flatMap((it) =>
    it.span || Math.abs(it.ref.position ?? 0) === 1
      ? { ...it, ...grounds(it, it.span ? by(around(it.span), "card asked of") : {}) }
      : [],
  );
  const facts = [
    ...ASKED.filter((it) => appliesTo(it, kind)).map((it) => ({
      name: it,
      attributes: [it],
      ...factGrounds(evidence, it),
    })),
    { name: "all", attributes: undefined, ...by(whole, "ask all") },
  ];
  const asked = facts.flatMap(({ name, attributes, ...why }): Asked[] => [
    {
      key: `${name} of `,
      command: { type: "ask_options", refs: [{ kind }], attributes },
      ...grounds(why, by(whole, "ask of any")),
    },
    ...pointers.map((it) => ({
      key: `${name} of ${kind} ${it.key}`,
      command: { type: "ask_options" as const, refs: [it.ref], attributes },
      ...grounds(why, it),
    })),
  ]);
  const ofKind = kindGrounds(evidence, kind);
  const compared = pointers.flatMap((first, at) => [
    [first],
    ...pointers.slice(at + 1).flatMap((it) => (it.key === first.key ? [] : [[first, it]])),
  ]);
  return [
    ...asked,
    ...superlativesIn(evidence, kind).map((it) => ({
      key: `which ${kind} ${it.key}`,
      command: { type: "ask_options" as const, refs: [it.ref] },
      ...grounds(it, by(whole, "ask which")),
    })),
    ...compared.map((cards) => ({
      key: `compare of ${cards.map(({ key }) => `${kind} ${key}`).sort()}`,
      command: {
        type: "ask_options" as const,
        refs: cards.map(({ ref }) => ref),
        isComparison: true,
      },
      ...grounds(
        ...cards,
        by(whole, "compare", `compare ${cards.length}`),
        given(`compare ${cards.length} apart ${cards[0]?.span !== cards[1]?.span}`),
      ),
    })),
  ].map(({ key, command, why }) => ({ key, command, ...grounds({ why }, ofKind) }));
}

function ofTrip(evidence: Evidence): Asked[] {
  const { whole, context, terms } = evidence;
  const inHand = context.plan.parts.map(({ kind }) => kind);
  const named = inHand.filter((kind) => terms.some(({ cues }) => cues.has(`kind:${kind}`)));
  const kinds = named.length > 0 ? named : undefined;
  const isBooked = context.phase === "booked";
  return [
    ...TOPICS.filter((it) => it !== (isBooked ? "hold" : "reference")).map((topic) => ({
      command: { type: "ask_trip" as const, topics: [topic], kinds },
      ...by(whole, `ask ${topic}`),
    })),
    ...ASKED.filter((it) => inHand.some((kind) => appliesTo(it, kind))).map((attribute) => ({
      command: { type: "ask_trip" as const, topics: [], attributes: [attribute], kinds },
      ...factGrounds(evidence, attribute),
    })),
    ...(isBooked ? (["ask_booking", "ask_documents"] as const) : []).map((type) => ({
      command: { type },
      ...by(whole, type),
    })),
  ];
}

export const questions: Aspect = {
  name: "question",
  family: "question",
  claimOf: ({ context, commands }) => claim(context, commands),
  candidates(evidence): Candidate[] {
    const { context, whole } = evidence;
    const kinds = kindsOnShow(context);
    const ofAll = (kinds.length > 0 ? (["ask_total", "recommend"] as const) : []).map((type) => ({
      command: { type },
      ...by(whole, type),
    }));
    const asked: Asked[] = isSettled(context)
      ? ofTrip(evidence)
      : [...ofAll, ...kinds.flatMap((kind) => ofCards(evidence, kind))];
    const asking = by(whole, "ask");
    return asked.map(({ command, key = subjectsOf(context, command)[0] ?? "", why }) => ({
      key,
      commands: [command],
      ...grounds({ why }, asking),
    }));
  },
};
