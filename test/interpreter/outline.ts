import type { Command } from "@/lib/commands/command";
import { planCommandSchema } from "@/lib/commands/plan-commands";
import type { Question } from "@/lib/commands/question";
import { questionSchema } from "@/lib/commands/question";
import type { Reading } from "@/lib/interpreter/reader/read-message";
import { placeOfPart, spanOf, visitsOf } from "@/lib/travel/itinerary";
import type { Money } from "@/lib/travel/money";
import { toDecimal } from "@/lib/travel/money";
import { kindSchema } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import type { Part, Plan } from "@/lib/travel/plan";
import { EMPTY_PLAN, partsOfKind, planSchema } from "@/lib/travel/plan";

// A reading on one line, so that a label says all of it and anything extra fails:
//   flight BOS>LIS 05-03, LIS>BOS ?; hotel stars=4; party adults=2; ask which_place to PDX,PWM
// Edits are shown by the plan that they lead to. Days of 2027 leave their year out. Questions about
// what is plainly missing are not listed. Of several stays, each shows its town and its nights.

function isMoney(value: object): value is Money {
  return "minor" in value;
}

function isPlace(value: object): value is Place {
  return "timeZone" in value;
}

function brief(value: unknown): string {
  if (value === undefined || value === null) return "?";
  if (typeof value !== "object") return String(value).replace(/^2027-/, "");
  if (Array.isArray(value)) return value.map(brief).join(",");
  if (isMoney(value)) return `${value.currency}${Number(toDecimal(value))}`;
  if (isPlace(value)) return value.airport ? `${value.code}(${value.name})` : value.code;
  return "location" in value && "name" in value
    ? String(value.name)
    : Object.values(value)
        .filter((it) => it !== undefined)
        .map(brief)
        .join(":");
}

function line(head: string, fields: object): string {
  const stated = Object.entries(fields).filter(([, value]) => value !== undefined);
  return [head, ...stated.map(([key, value]) => `${key}=${brief(value)}`)].join(" ");
}

function partLine(plan: Plan, part: Part): string {
  const { id, kind, nameInFull, ...wishes } = part;
  if (part.kind === "flight") {
    const legs = part.legs.map(({ from, to, date, ...times }) =>
      line(`${brief(from)}>${brief(to)} ${brief(date)}`, times),
    );
    return line(`flight ${legs.join(", ")}`, { ...wishes, legs: undefined });
  }
  const isAlone = partsOfKind(plan, kind).length === 1 && visitsOf(plan).length < 2;
  if (isAlone) return line(kind, wishes);
  const { start, end } = spanOf(plan, part);
  const { place, checkIn, checkOut, nights, pickUpDate, dropOffDate, ...rest } = wishes;
  return line(`${kind} ${brief(placeOfPart(plan, part))} ${brief(start)}..${brief(end)}`, rest);
}

function planLines(stated: Plan): (string | undefined)[] {
  const plan = planSchema.parse(stated);
  const { party, budget } = plan;
  return [
    ...kindSchema.options.map(
      (kind) =>
        partsOfKind(plan, kind)
          .map((part) => partLine(plan, part))
          .join("; ") || undefined,
    ),
    party && line("party", party),
    budget && `budget ${brief(budget)}`,
  ];
}

function questionLine(question: Question): string | undefined {
  const { type, field, partId, leg, ...details } = questionSchema.parse(question);
  if (type === "missing" && !field.startsWith("party.")) return undefined;
  const stated = Object.values(details).filter((it) => it !== undefined);
  return ["ask", type, field.split(".")[1], ...stated.map(brief)].join(" ");
}

function noticeLine(command: Command): string | undefined {
  if (command.type === "unheard") return `note ${command.why} ${command.words}`;
  if (command.type === "note") return `note ${command.about}`;
  if (command.type === "offer_edit")
    return `offer ${command.edits.map(({ type, partId, leg, ...edit }) => brief(edit)).join(" ")}`;
  if (command.type === "offer_other_week") return `note other_week ${brief(command.start)}`;
  return command.type === "offer_separate_trip" ? `note separate_trip ${command.from}` : undefined;
}

function commandLine({ type, ...details }: Command): string {
  if (type === "ask_pages") return details.otherwise ?? type;
  return line(type, { ...details, said: undefined });
}

/** Leaves out whatever is as it was `before`, and the start_over that opens a new trip. */
export function outline({ commands, planning }: Reading, before: Plan = EMPTY_PLAN): string {
  const earlier = planLines(before);
  const changes = planLines(planning.plan).map((it, index) => {
    if (it === earlier[index]) return undefined;
    return it ?? `no ${earlier[index]?.split(" ")[0]}`;
  });
  const isEdit = (it: Command): boolean => planCommandSchema.safeParse(it).success;
  const shown = commands.filter((it) =>
    it.type === "start_over" ? !commands.some(isEdit) : it.about !== "sounds_personal",
  );
  const others = shown.filter((it) => !isEdit(it) && !noticeLine(it));
  return [
    ...others.map(commandLine),
    ...changes,
    ...planning.questions.map(questionLine),
    ...shown.map(noticeLine),
  ]
    .filter(Boolean)
    .join("; ");
}
