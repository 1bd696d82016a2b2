import { type Money, toDecimal } from "@/lib/travel/money";
import type { Place } from "@/lib/travel/place";
import type { FlightWish, TripRequest } from "@/lib/travel/request";
import type { Act, Note, Question, Reading } from "@/lib/understanding/reading";

// A reading on one line, so that a label says all of it and anything extra fails:
//   flight BOS>LIS 05-03, LIS>BOS ?; hotel stars=4; party adults=2; ask which_place to PDX,PWM
// Days of 2027 leave their year out. Questions about what is plainly missing are not listed.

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
    : Object.values(value).map(brief).join(":");
}

function line(head: string, fields: object): string {
  const stated = Object.entries(fields).filter(([, value]) => value !== undefined);
  return [head, ...stated.map(([key, value]) => `${key}=${brief(value)}`)].join(" ");
}

function flightLine({ slices, ...wishes }: FlightWish): string {
  const legs = slices.map(({ from, to, date, ...times }) =>
    line(`${brief(from)}>${brief(to)} ${brief(date)}`, times),
  );
  return line(`flight ${legs.join(", ")}`, wishes);
}

function requestLines({ flight, hotel, car, party, budget }: TripRequest): (string | undefined)[] {
  return [
    flight && flightLine(flight),
    hotel && line("hotel", hotel),
    car && line("car", car),
    party && line("party", party),
    budget && `budget ${brief(budget)}`,
  ];
}

function questionLine({ type, field, ...details }: Question): string | undefined {
  if (type === "missing" && !field.startsWith("party.")) return undefined;
  const stated = Object.values(details).filter((it) => it !== undefined);
  return ["ask", type, field.split(".")[1], ...stated.map(brief)].join(" ");
}

function actLine({ type, ...details }: Act): string | undefined {
  return type === "plan" ? undefined : line(type, details);
}

function noteLine(note: Note): string {
  if (note.type === "other_week") return `note other_week ${brief(note.instead.start)}`;
  return "said" in note ? `note ${note.type} ${note.said}` : `note ${note.type}`;
}

/** Leaves out whatever is as it was `before`. */
export function outline(
  { act, request, questions, notes }: Reading,
  before: TripRequest = {},
): string {
  const earlier = requestLines(before);
  const changes = requestLines(request).map((it, index) => {
    if (it === earlier[index]) return undefined;
    return it ?? `no ${earlier[index]?.split(" ")[0]}`;
  });
  return [actLine(act), ...changes, ...questions.map(questionLine), ...notes.map(noteLine)]
    .filter(Boolean)
    .join("; ");
}
