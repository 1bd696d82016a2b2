import { onDays } from "@/lib/commands/flex-dates";
import { openQuestions } from "@/lib/commands/open-questions";
import type { Statement } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { daysPhrase } from "@/lib/replies/vocabulary";
import { calendarOf, ownFares, storedFares, surveyDays } from "@/lib/shopping/fare-survey";
import type { DayFare } from "@/lib/shopping/other-fares";
import { sortBy } from "@/lib/shopping/ranking";
import type { FlexibleDays, TravelDays } from "@/lib/travel/flexible-days";
import { choicesOf, daysApart, daysOfLegs, isSameDays } from "@/lib/travel/flexible-days";
import { subtract } from "@/lib/travel/money";
import type { FlightPart } from "@/lib/travel/plan";
import { partsOfKind, withPart } from "@/lib/travel/plan";
import { calendarOnShow, calendarQueryKey, comparedFor } from "../state/comparisons";
import type { FareCalendar } from "../state/state";
import type { Turn } from "../turn/turn";
import { ownLowestOf, surveyOf } from "./survey";
import { workersFor } from "./workers";

/** `from` is set where the trip was to go to its cheapest days, and has those that it had before. */
type Compared = { from?: Partial<TravelDays> };

const RUNNERS_UP = 2;

function flexibleFlight({ state }: Turn): FlightPart | undefined {
  return partsOfKind(state.plan, "flight").find(({ flexibleDays }) => flexibleDays);
}

/**
 * Runs before the search for cards. It prices the flexible days, if that is due, and moves the trip
 * to the cheapest if that was asked for.
 */
export async function compareDays(turn: Turn): Promise<Compared | undefined> {
  const flight = flexibleFlight(turn);
  if (!flight?.flexibleDays) return undefined;
  const { seeksLowest, ...flexibleDays } = flight.flexibleDays;
  const held = daysOfLegs(flight.legs);
  const choices = choicesOf(flexibleDays).filter(({ departDate }) => departDate >= turn.today);
  const [nearest] = sortBy(choices, (choice) => daysApart(choice, held));
  // Days that the traveler has since named outside the window end it.
  if (!nearest || (!seeksLowest && !isSameDays(nearest, held))) {
    setFlexibleDays(turn, flight, undefined);
    return undefined;
  }
  const isBought = (): boolean => workersFor(turn).every(({ part }) => part.id !== flight.id);
  if (!seeksLowest && (calendarOnShow(turn.state, turn.policy) || isBought())) return undefined;

  const fareCalendar = await priceChoices(turn, flight, choices, nearest);
  turn.update({ fareCalendar });
  if (!seeksLowest) return {};
  setFlexibleDays(turn, flight, flexibleDays);
  const plan = onDays(turn.state.plan, flight.id, cheapestFirst(fareCalendar, held)[0] ?? nearest);
  turn.update({ plan, questions: openQuestions(plan, turn.today, turn.state.questions) });
  return { from: held };
}

function setFlexibleDays(turn: Turn, flight: FlightPart, flexibleDays?: FlexibleDays): void {
  turn.update({ plan: withPart(turn.state.plan, { ...flight, flexibleDays }) });
}

/** A new filter or policy is applied to the answers in hand, and costs no search. */
async function priceChoices(
  turn: Turn,
  flight: FlightPart,
  choices: TravelDays[],
  { departDate, returnDate }: TravelDays,
): Promise<FareCalendar> {
  const { state, policy } = turn;
  const queryKey = calendarQueryKey(state, flight);
  const calendar = {
    partId: flight.id,
    queryKey,
    comparedFor: comparedFor(state, flight, policy),
    choiceCount: choices.length,
  };
  const legs = flight.legs.map((leg, at) => ({ ...leg, date: at ? returnDate : departDate }));
  const survey = surveyOf(turn, { ...flight, legs });
  if (!survey) return { ...calendar, answers: [], fares: [] };

  const end = turn.begin({ type: "compare", what: "days" });
  const last = state.fareCalendar;
  const { answers, fares } =
    last?.queryKey === queryKey && !flight.flexibleDays?.seeksLowest
      ? { answers: last.answers, fares: await storedFares(survey, last.answers) }
      : await surveyDays(survey, choices);
  // Days that were searched for cards have every supplier's fares, and so the truest price.
  const priced = calendarOf(choices, [...(await ownFares(survey)), ...fares]);
  end({ kind: "done", kept: priced.length });
  return { ...calendar, answers, fares: priced };
}

/** Of two at one price, the nearer to the days in hand. */
function cheapestFirst({ fares }: FareCalendar, held: Partial<TravelDays>): DayFare[] {
  return sortBy(
    sortBy(fares, (fare) => daysApart(fare, held)),
    ({ total }) => total.minor,
  );
}

/** Runs after the search for cards, whose lowest total corrects the calendar's for those days. */
export async function reportCalendar(turn: Turn, compared?: Compared): Promise<void> {
  const [flight, surveyed] = [flexibleFlight(turn), calendarOnShow(turn.state, turn.policy)];
  if (!flight?.flexibleDays || !surveyed) return;
  const { departDate = "", returnDate } = daysOfLegs(flight.legs);
  const days = { departDate, returnDate };
  const total = await ownLowestOf(turn, flight);
  const others = surveyed.fares.filter((fare) => !isSameDays(fare, days));
  const fares = total ? [{ ...days, total }, ...others] : others;
  const fareCalendar = { ...surveyed, fares: calendarOf(choicesOf(flight.flexibleDays), fares) };
  turn.update({ fareCalendar });
  if (!compared) return;
  if (others.length === 0) {
    turn.say(say("flexible.noOtherDays", { days: daysPhrase(days) }));
    return;
  }
  const ranked = cheapestFirst(fareCalendar, days);
  const counts = { priced: ranked.length, count: fareCalendar.choiceCount };
  turn.say(
    say(counts.priced < counts.count ? "flexible.sampled" : "flexible.compared", counts),
    verdict(ranked, days, compared),
  );
  for (const fare of ranked.filter((it) => !isSameDays(it, days)).slice(0, RUNNERS_UP)) {
    const { total: price, ...choice } = fare;
    turn.suggest(say("flexible.tapDays", { days: daysPhrase(choice), price }), {
      type: "pick_days",
      ...choice,
    });
  }
}

function verdict(ranked: DayFare[], days: TravelDays, { from }: Compared): Statement | undefined {
  const [lowest] = ranked;
  if (!lowest) return undefined;
  if (isSameDays(lowest, days)) {
    const hasMoved = from && !isSameDays(from, days);
    return say(hasMoved ? "flexible.moved" : "flexible.alreadyCheapest", {
      days: daysPhrase(days),
    });
  }
  const own = ranked.find((fare) => isSameDays(fare, days));
  const facts = { days: daysPhrase(lowest), price: lowest.total };
  return own
    ? say("flexible.cheaperElsewhere", { ...facts, saving: subtract(own.total, lowest.total) })
    : say("flexible.lowestElsewhere", facts);
}
