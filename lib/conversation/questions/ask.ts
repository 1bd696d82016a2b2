import type { Field, Question } from "@/lib/commands/question";
import { slotSchema } from "@/lib/commands/question";
import { type Statement, say } from "@/lib/replies/statement";
import { legsOf, spanOf } from "@/lib/travel/itinerary";
import type { FlightPart } from "@/lib/travel/plan";
import { findPart, firstPart } from "@/lib/travel/plan";
import { qualifierOf } from "../state/part-names";
import type { State } from "../state/state";
import type { Turn } from "../turn/turn";
import { wordDoubt } from "./doubts";
import { suggestDates, suggestDestinations, suggestOrigins } from "./likely-answers";

const PLACE_FIELDS: Field[] = [
  "flight.from",
  "flight.to",
  "hotel.city",
  "car.city",
  "car.dropOffCity",
];
const END_FIELDS: Field[] = [
  "flight.returnDate",
  "hotel.checkOut",
  "hotel.nights",
  "car.dropOffDate",
];
const DATE_FIELDS: Field[] = [
  "flight.departDate",
  "hotel.checkIn",
  "car.pickUpDate",
  ...END_FIELDS,
];

/** Ages are not asked for a second time. */
export function questionsToAsk({ questions, agesAsked }: State): Question[] {
  return questions.filter(({ field }) => !(agesAsked && field === "party.childAges"));
}

/** Asks the most pressing question: a doubt alone, or the missing places, or the missing dates. */
export function ask(turn: Turn, questions: Question[]): void {
  const doubt = questions.find(({ type }) => type !== "missing");
  if (doubt) {
    turn.update({ asked: [slotSchema.parse(doubt)] });
    turn.say(...wordDoubt(turn, doubt, () => questionFor(turn, [doubt])));
    return;
  }
  const among = (fields: Field[]): Question[] => questions.filter((q) => fields.includes(q.field));
  const group = [among(PLACE_FIELDS), among(DATE_FIELDS)]
    .map((all) => askedTogether(turn, all))
    .find(({ length }) => length > 0);
  const ages = among(["party.childAges"]);
  const main = group ?? questions.slice(0, 1);
  const question = questionFor(turn, main);
  // Ages ride along with the last other question, so that they cost no turn of their own.
  const withAges = group && ages.length > 0 && questions.length === group.length + ages.length;
  turn.update({ asked: [...main, ...(withAges ? ages : [])].map((one) => slotSchema.parse(one)) });
  turn.say(question, withAges && askAges(turn));
}

/** Where a trip has several stays or legs, one answer could not say which it is for. */
function askedTogether({ state: { plan } }: Turn, questions: Question[]): Question[] {
  const [first] = questions;
  const isSimple = plan.parts.every((part) => !qualifierOf(plan, part)) && legsOf(plan).length <= 2;
  return isSimple
    ? questions
    : questions.filter(({ partId, leg }) => partId === first?.partId && leg === first?.leg);
}

function askAges(turn: Turn): Statement {
  turn.update({ agesAsked: true });
  const count = turn.state.plan.party?.childAges?.filter((age) => age === null).length ?? 1;
  return say("ask.childAges", { count });
}

/** Words the question for some missing fields, and offers likely answers to it. */
function questionFor(turn: Turn, questions: Question[]): Statement {
  const lacks = (field: Field): boolean => questions.some((q) => q.field === field);
  const part = findPart(turn.state.plan, questions[0]?.partId);
  const leg = part?.kind === "flight" ? part.legs[questions[0]?.leg ?? 0] : undefined;
  if (lacks("car.dropOffCity")) return say("ask.dropOffPlace");
  if (lacks("flight.from") && !lacks("flight.to")) {
    suggestOrigins(turn);
    return leg?.to ? say("ask.originTo", { to: leg.to }) : say("ask.origin");
  }
  if (PLACE_FIELDS.some(lacks)) {
    suggestDestinations(turn);
    if (lacks("flight.to")) return say(lacks("flight.from") ? "ask.route" : "ask.destination");
    return say(lacks("hotel.city") ? "ask.hotelPlace" : "ask.carPlace");
  }
  if (lacks("party.childAges")) {
    const question = askAges(turn);
    const count = Number(question.values.count);
    for (const eldest of [4, 8, 14]) {
      const ages = Array.from({ length: count }, (_, child) =>
        String(Math.max(2, eldest - 2 * child)),
      );
      turn.suggest(say("tap.childAges", { count, ages: { all: ages } }));
    }
    return question;
  }
  if (lacks("party.lapInfants")) {
    turn.suggest(say("tap.onLap"));
    turn.suggest(say("tap.ownSeat"));
    return say("ask.lapOrSeat");
  }
  return questions.some(({ field }) => DATE_FIELDS.includes(field))
    ? dateQuestion(turn, questions)
    : say("ask.detail");
}

function dateQuestion(turn: Turn, questions: Question[]): Statement {
  const { plan } = turn.state;
  const part = findPart(plan, questions[0]?.partId);
  if (part?.kind === "flight") return flightDateQuestion(turn, part, questions);
  const lacks = (field: Field): boolean =>
    questions.some((q) => q.field === field && q.partId === part?.id);
  const { start } = part ? spanOf(plan, part) : {};
  const qualifier = part && qualifierOf(plan, part);
  const aboutIt = (question: Statement): Statement =>
    qualifier ? say("ask.aboutPart", { qualifier, question }) : question;
  if (part?.kind === "car") {
    const needsBoth = lacks("car.pickUpDate") && lacks("car.dropOffDate");
    const after = lacks("car.pickUpDate") ? undefined : start;
    suggestDates(turn, { shape: needsBoth ? "range" : "day", after });
    return aboutIt(say(needsBoth ? "ask.carDates" : after ? "ask.dropOffDate" : "ask.pickUpDate"));
  }
  if (start && !lacks("hotel.checkIn")) {
    for (const count of [1, 2, 3, 7]) turn.suggest(say("tap.nights", { count }));
    return aboutIt(say("ask.nights", { checkIn: { day: start } }));
  }
  const needsEnd = questions.length > 1;
  suggestDates(turn, { shape: needsEnd ? "range" : "day" });
  return aboutIt(say(needsEnd ? "ask.stayDates" : "ask.checkIn"));
}

function flightDateQuestion(turn: Turn, { legs }: FlightPart, questions: Question[]): Statement {
  const { field, leg: at = 0 } = questions[0] ?? {};
  const { from, to } = legs[at] ?? {};
  const after = legs[at - 1]?.date;
  if (field === "flight.returnDate") {
    suggestDates(turn, { shape: "day", after });
    turn.suggest(say("tap.oneWay"));
    return say("ask.returnDate");
  }
  if (at > 0 && from && to) {
    suggestDates(turn, { shape: "day", after });
    return say("ask.legDate", { from, to });
  }
  const needsEnd = questions.some((question) => END_FIELDS.includes(question.field));
  const mayReturn = legs.length === 1 && !firstPart(turn.state.plan, "hotel");
  suggestDates(turn, { shape: needsEnd ? "range" : mayReturn ? "either" : "day" });
  return say(needsEnd ? "ask.tripDates" : mayReturn ? "ask.flightDates" : "ask.departDate");
}
