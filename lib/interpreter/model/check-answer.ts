import stringify from "safe-stable-stringify";
import type { Command } from "@/lib/commands/command";
import { commandSchema } from "@/lib/commands/command";
import { editPlan } from "@/lib/commands/edit-plan";
import { isPlanCommand } from "@/lib/commands/plan-commands";
import type { Planning } from "@/lib/commands/planning";
import { isRefusal } from "@/lib/commands/refusal";
import type { ModelAnswer } from "@/lib/model/model";
import { AIRLINES } from "@/lib/travel/airlines";
import { ATTRIBUTES } from "@/lib/travel/attributes/table";
import { nameOf } from "@/lib/travel/offer";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { findLandmark } from "@/lib/travel/places/landmarks";
import { EMPTY_PLAN, findPart } from "@/lib/travel/plan";
import type { Reading } from "../reader/read-message";
import type { Message } from "../roles/message";
import { normalize } from "../words/tokens";
import type { Span } from "./evidence";
import { looksForeign, overlaps, spanIn } from "./evidence";
import { ANSWER_SHAPE, answerSchema, SENDABLE } from "./sendable";
import type { ModelContext } from "./situation";
import { aliasesOf } from "./situation";
import { fromStrict, isRecord, literalsOf } from "./strict-schema";
import type { Claim } from "./support-for";
import { supportFor } from "./support-for";

type Checked = Omit<Reading, "parser">;

/** A model that infers more than this from one message is guessing. */
const MOST_INFERENCES = 3;
const MAX_UNHEARD_LENGTH = 120;
/** The plan shows "Chicago (CHI)", and a model may copy that. */
const PLACE_AS_SHOWN = /^(.+) \([A-Z]{3}\)$/;

/**
 * Keeps the commands that pass every check, and names the words of the others as unheard. An
 * answer that invents a quotation or repeats itself, or of which nothing passes, fails as a whole.
 */
export function checkAnswer(
  json: string,
  message: Message,
  context: ModelContext,
  builtIn: Reading,
): ModelAnswer<Checked> {
  const answer = parseAnswer(json, context);
  if (!answer) return { kind: "failed", cause: "unreadable_reply" };
  const isForeign = answer.language === "other" && looksForeign(message);
  const read = answer.commands.flatMap(({ quote: words, command }) => {
    const quote = spanIn(message.text, words);
    return quote ? { quote, command: completed(command, quote, message) } : [];
  });
  // A small model can fall into a loop, and a shift that is sent twice would be made twice.
  const sent = answer.commands.map(({ command }) => stringify(command));
  const isLooping = sent.some((it, at) => sent.indexOf(it) < at && !it?.includes('"undo"'));
  if (isLooping || read.length < answer.commands.length)
    return { kind: "failed", cause: "failed_checks" };

  const claims: Claim[] = [];
  for (const { quote, command } of read) {
    if (!command || !isSound(command, message, context)) continue;
    if (planningAfter([...claims, { quote, command }], context)) claims.push({ quote, command });
  }
  const planned = planningAfter(claims, context);
  const isAgreed = !!planned && stringify(planned.plan) === stringify(builtIn.planning.plan);
  const supports = claims.map((claim) => {
    const isShared = builtIn.commands.some((it) => stringify(it) === stringify(claim.command));
    const isEdit = isPlanCommand(claim.command) || claim.command.type === "start_over";
    return isShared || (isAgreed && isEdit) ? "stated" : supportFor(claim, message, isForeign);
  });
  // A model that got one thing wrong is not trusted with what we cannot check.
  const isTrusted =
    claims.length === read.length &&
    !supports.includes("none") &&
    (isForeign || supports.filter((it) => it === "inferred").length <= MOST_INFERENCES);
  const isContested = !isForeign && changesSomethingElse(builtIn.commands, claims);
  const passed = claims.filter((_, at) => (isTrusted && !isContested) || supports[at] === "stated");
  const dropped = read.filter((it) => passed.every(({ quote }) => quote !== it.quote));
  const kept = passed.filter((claim) => dropped.every((other) => !hangsOn(claim, other)));
  const planning = planningAfter(kept, context);
  if (kept.length === 0 || !planning) return { kind: "failed", cause: "failed_checks" };

  const unheard = read
    .filter((it) => kept.every(({ quote }) => quote !== it.quote))
    .map((it) => it.quote.text);
  const commands = [
    ...[...new Set(unheard)].map(unheardCommand),
    ...kept.map(({ command }) => command),
  ];
  const language = isForeign
    ? "en"
    : answer.language === "other"
      ? message.language
      : builtIn.language;
  return { kind: "ok", value: { commands, planning, language } };
}

/** Words that the built-in reader has used in full are not also a hint of some other change. */
function changesSomethingElse(builtIn: Command[], claims: Claim[]): boolean {
  const changes = builtIn.filter((it) => isPlanCommand(it) || it.type === "select");
  if (changes.length === 0 || builtIn.some(({ type }) => type === "unheard")) return false;
  const read = changes.flatMap(subjectsOf);
  return claims.every(({ command }) => subjectsOf(command).every((it) => !read.includes(it)));
}

/** Fields that are different ways to change the same thing. */
const SUBJECTS = Object.entries({
  days: /^(date|days|nights|checkIn|checkOut|pickUpDate|dropOffDate)$/,
  places: /^(from|to|place|dropOffPlace|latitude|near|airport|via|distance|airportDistance)$/,
  hours: /^(departAfter|departBefore|arriveBy|departure|arrival|redEye|duration|layover)$/,
  people: /^(adults|childAges|lapInfants|rooms|seats)$/,
  airline: /^(airline|carrier)$/,
  stops: /^(nonstop|maxStops|stops|layover|via)$/,
  terms: /^(freeCancellation|cancellation|fareFamily|noBasicFares|bags)$/,
});

function subjectsOf(command: Command): string[] {
  const names = leavesOf(command).flatMap(([field, value]) => {
    if (field === "attribute" || field === "amenities") return String(value);
    return /^(type|partId|kind|leg|op|value)$/.test(field) ? [] : field;
  });
  const isEdit = /^(update_|filter)/.test(command.type);
  const subjects = SUBJECTS.filter(([, fields]) => names.some((name) => fields.test(name)));
  return [...names, ...subjects.map(([subject]) => subject), ...(isEdit ? [] : [command.type])];
}

function unheardCommand(words: string): Command {
  return { type: "unheard", words: words.slice(0, MAX_UNHEARD_LENGTH), why: "not_understood" };
}

function parseAnswer(
  json: string,
  context: ModelContext,
): ReturnType<typeof answerSchema.parse> | undefined {
  const ids = new Map([...aliasesOf(context)].map(([id, alias]) => [alias, id]));
  try {
    const answer = JSON.parse(json, (field, value) =>
      field === "quote" || typeof value !== "string"
        ? value
        : (ids.get(value) ?? value.replace(PLACE_AS_SHOWN, "$1")),
    );
    return answerSchema.safeParse(fromStrict(answer, ANSWER_SHAPE)).data;
  } catch {
    return undefined;
  }
}

/** Parses a command, with the traveler's own words in the fields that are for them. */
function completed(sent: unknown, quote: Span, { text }: Message): Command | undefined {
  if (!isRecord(sent)) return undefined;
  const own: Record<string, object> = {
    ask_pages: { question: quote.text },
    handoff: { said: text },
    unheard: { words: (spanIn(text, String(sent.words)) ?? quote).text },
  };
  const command = commandSchema.safeParse({ ...sent, ...own[String(sent.type)] }).data;
  if (command?.type === "note" && !NOTES.includes(command.about)) return undefined;
  return command && SENDABLE[command.type] ? command : undefined;
}

/** The other notes say what code has done, which a model cannot know. */
const NOTES = ["remark", "sounds_personal", "visa"];

/** Half of a change can be worse than none: "start over" without the new trip. */
function hangsOn({ command, quote }: Claim, dropped: Partial<Claim> & { quote: Span }): boolean {
  if (!SENDABLE[command.type]?.cues) return false;
  const reshapes = (it?: Command): boolean =>
    !it || /^(add_|remove_|start_over|book_separately|change_trip)/.test(it.type);
  return overlaps(quote, dropped.quote) || (reshapes(command) && reshapes(dropped.command));
}

/** Undefined if the plan refuses an edit, or a command names a part that is not there. */
function planningAfter(claims: Claim[], context: ModelContext): Planning | undefined {
  let planning: Planning = { plan: context.plan, questions: context.questions };
  for (const { command } of claims) {
    const tripId = "tripId" in command ? command.tripId : undefined;
    const booked = context.journeys?.find(({ id }) => id === tripId)?.plan;
    if (command.type === "start_over") planning = { plan: EMPTY_PLAN, questions: [] };
    if (command.type === "change_trip" && booked && tripId !== context.journeyId) {
      planning = { plan: booked, questions: [] };
    }
    const edited = isPlanCommand(command) ? editPlan(planning, command, context) : planning;
    const partIds = leavesOf(command).filter(([field]) => /^partIds?$/.test(field));
    const plan = booked ?? planning.plan;
    if (isRefusal(edited) || partIds.some(([, id]) => !findPart(plan, String(id))))
      return undefined;
    planning = edited;
  }
  return planning;
}

function leavesOf(value: unknown, field = ""): [field: string, value: unknown][] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, field));
  if (!isRecord(value)) return [[field, value]];
  return Object.entries(value).flatMap(([name, inner]) => leavesOf(inner, name));
}

const GRADES = Object.values(ATTRIBUTES).flatMap(({ scale = [] }) => scale);
const LITERALS = new Set([...literalsOf(ANSWER_SHAPE), ...GRADES]);
const CODE = /^([A-Z0-9]{2,4}|[\d:-]+|(flight|hotel|car)-\d+)$/;
const FLIGHT_NUMBERS = /^[A-Z0-9]{2} \d{1,4}( \+ [A-Z0-9]{2} \d{1,4})*$/;

/** Ids exist, and no text is the model's own: a reply may repeat any of it. */
function isSound(command: Command, message: Message, context: ModelContext): boolean {
  const { shown } = context;
  const refs = "refs" in command ? (command.refs ?? []) : [];
  const isOnShow = refs.every(({ partId, position = 0 }) => {
    const cards = shown.filter((card) => card.partId === (partId ?? card.partId));
    return Math.abs(position) <= cards.length || !SENDABLE[command.type]?.cues;
  });
  const isSettled = context.isAtReview || (context.journeys ?? []).length > 0;
  if (command.type === "ask_trip" && !isSettled) return false;
  const isKnown = ([field, value]: [string, unknown]): boolean => {
    if (typeof value !== "string") return true;
    if (/^(trip|bundle|disruption)Ids?$/.test(field)) return aliasesOf(context).has(value);
    if (field === "airline") return AIRLINES.some(({ code }) => code === value);
    if (field === "currency") return Intl.supportedValuesOf("currency").includes(value);
    if (FLIGHT_NUMBERS.test(value) || spanIn(message.text, value)) return true;
    const isPlace =
      /^(from|to|place|dropOffPlace|codes)$/.test(field) && command.type !== "which_trip";
    if (isPlace) return findPlaces(value).length > 0;
    if (field === "near" || field === "landmark") {
      return value === "airport" || !!findLandmark(value, undefined);
    }
    const isOnCard = shown.some(({ listing }) => spanIn(normalize(nameOf(listing)), value));
    const isName = isOnCard || (field === "value" && findPlaces(value).length > 0);
    return LITERALS.has(value) || CODE.test(value) || (isName && !("wishes" in command));
  };
  return isOnShow && leavesOf(command).every(isKnown);
}
