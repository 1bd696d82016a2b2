import { type Statement, say } from "@/lib/replies/statement";
import { stayOf } from "@/lib/travel/itinerary";
import type { Field, Question } from "@/lib/understanding/reading";
import type { Turn } from "../turn/turn";
import { wordDoubt } from "./doubts";
import { suggestDates, suggestDestinations, suggestOrigins } from "./likely-answers";
import { rentalOf } from "./orders";

const PLACE_FIELDS: Field[] = ["flight.from", "flight.to", "hotel.city", "car.city"];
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

/** Asks the most pressing question: a doubt alone, or all the missing places, or all the dates. */
export function ask(turn: Turn, questions: [Question, ...Question[]]): void {
  const doubt = questions.find(({ type }) => type !== "missing");
  if (doubt) {
    turn.state.asked = [doubt.field];
    turn.say(...wordDoubt(turn, doubt, () => questionFor(turn, [doubt])));
    return;
  }
  const among = (fields: Field[]): Question[] => questions.filter((q) => fields.includes(q.field));
  const group = [among(PLACE_FIELDS), among(DATE_FIELDS)].find(({ length }) => length > 0);
  const ages = among(["party.childAges"]);
  const main = group ?? questions.slice(0, 1);
  turn.state.asked = main.map(({ field }) => field);
  const question = questionFor(turn, main);
  // Ages ride along with the last other question, so that they cost no turn of their own.
  const withAges = group && ages.length > 0 && questions.length === group.length + ages.length;
  if (withAges) turn.state.asked.push("party.childAges");
  turn.say(question, withAges && askAges(turn));
}

function askAges({ state }: Turn): Statement {
  state.agesAsked = true;
  const count = state.request.party?.childAges?.filter((age) => age === null).length ?? 1;
  return say("ask.childAges", { count });
}

/** Words the question for some missing fields, and offers likely answers to it. */
function questionFor(turn: Turn, questions: Question[]): Statement {
  const { request } = turn.state;
  const lacks = (field: Field): boolean => questions.some((q) => q.field === field);
  const slice = request.flight?.slices[questions[0]?.slice ?? 0];
  if (lacks("flight.from") && !lacks("flight.to")) {
    suggestOrigins(turn);
    return slice?.to ? say("ask.originTo", { to: slice.to }) : say("ask.origin");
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
  const { request } = turn.state;
  const [first] = questions;
  const slices = request.flight?.slices ?? [];
  const lacks = (field: Field): boolean => questions.some((q) => q.field === field);
  const { from, to } = slices[first?.slice ?? 0] ?? {};
  if (first?.slice && from && to && first.field === "flight.departDate") {
    suggestDates(turn, { shape: "day", after: slices[first.slice - 1]?.date });
    return say("ask.legDate", { from, to });
  }
  if (lacks("flight.departDate")) {
    const needsEnd = questions.some(({ field }) => END_FIELDS.includes(field));
    const mayReturn = slices.length === 1 && !request.hotel;
    suggestDates(turn, { shape: needsEnd ? "range" : mayReturn ? "either" : "day" });
    return say(needsEnd ? "ask.tripDates" : mayReturn ? "ask.flightDates" : "ask.departDate");
  }
  if (lacks("flight.returnDate")) {
    suggestDates(turn, { shape: "day", after: slices[0]?.date });
    turn.suggest(say("tap.oneWay"));
    return say("ask.returnDate");
  }
  if (questions.every(({ field }) => field.startsWith("car."))) {
    const { pickUpDate } = rentalOf(request);
    const needsBoth = lacks("car.pickUpDate") && lacks("car.dropOffDate");
    const after = lacks("car.pickUpDate") ? undefined : pickUpDate;
    suggestDates(turn, { shape: needsBoth ? "range" : "day", after });
    return say(needsBoth ? "ask.carDates" : after ? "ask.dropOffDate" : "ask.pickUpDate");
  }
  const { checkIn } = stayOf(request);
  if (checkIn && !lacks("hotel.checkIn")) {
    for (const count of [1, 2, 3, 7]) turn.suggest(say("tap.nights", { count }));
    return say("ask.nights", { checkIn: { day: checkIn } });
  }
  const needsEnd = questions.length > 1;
  suggestDates(turn, { shape: needsEnd ? "range" : "day" });
  return say(needsEnd ? "ask.stayDates" : "ask.checkIn");
}
