import { flexibleDaysOf, onDays } from "@/lib/commands/flex-dates";
import { openQuestions } from "@/lib/commands/open-questions";
import { unknownPart } from "@/lib/commands/planning";
import { refuse } from "@/lib/commands/refusal";
import { say } from "@/lib/replies/statement";
import { choicesOf } from "@/lib/travel/flexible-days";
import type { FlightPart, Plan } from "@/lib/travel/plan";
import { partsOfKind, withPart } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import type { State } from "../state/state";
import type { Handler, Outcome } from "./outcome";
import { aside } from "./outcome";

/** A month of departures with a month of returns is under a thousand. */
const MAX_CHOICES = 3000;

/** The search that follows prices the days, and moves the trip to the cheapest. */
export const flexDates: Handler<"flex_dates"> = (state, command, { today }) => {
  const flights = partsOfKind(state.plan, "flight");
  const flight = flights.find(({ id }) => id === (command.partId ?? id));
  if (!flight)
    return command.partId ? unknownPart(command.partId) : aside(say("flexible.noFlight"));
  if (flight.legs.length > 2) return aside(say("flexible.tooManyLegs"));
  // There is one calendar.
  const fixed = flights.reduce(
    (plan, it) => withPart(plan, { ...it, flexibleDays: undefined }),
    state.plan,
  );
  const { depart, giveOrTake, return: back, nights } = command;
  if (!(depart || giveOrTake || back || nights)) return edited(state, fixed, today);

  const days = flexibleDaysOf(command, flight, today);
  if (!days) return aside(say("flexible.noSuchDays"));
  const [only, ...others] = choicesOf(days);
  if (others.length >= MAX_CHOICES) return aside(say("flexible.tooManyDays"));
  const legs = days.returnDays ? withReturn(flight) : flight.legs;
  if (only && others.length === 0) {
    const plan = withPart(fixed, { ...flight, legs, flexibleDays: undefined });
    return edited(state, onDays(plan, flight.id, only), today);
  }
  const flexibleDays = { ...days, seeksLowest: true };
  return edited(state, withPart(fixed, { ...flight, legs, flexibleDays }), today);
};

function withReturn({ legs }: FlightPart): FlightPart["legs"] {
  const [out = {}, back = { from: out.to, to: out.from }] = legs;
  return [out, back];
}

/** Both days change at once, so the trip is never outside its flexible days on the way. */
export const pickDays: Handler<"pick_days"> = (state, { departDate, returnDate }, { today }) => {
  const flights = partsOfKind(state.plan, "flight");
  const flight = flights.find(({ flexibleDays }) => flexibleDays) ?? flights[0];
  if (!flight) return aside(say("flexible.noFlight"));
  if (flight.legs.length !== (returnDate ? 2 : 1))
    return refuse("invalid_command", "returnDate: Give one day for each leg of the flight.");
  const flexibleDays = flight.flexibleDays && { ...flight.flexibleDays, seeksLowest: undefined };
  const plan = withPart(state.plan, { ...flight, flexibleDays });
  return edited(state, onDays(plan, flight.id, { departDate, returnDate }), today);
};

/** Whatever was in doubt about the flight's days has now been answered. */
function edited(state: State, plan: Plan, today: Day): Outcome {
  const others = state.questions.filter(({ field }) => !/^flight\.\w+Date$/.test(field));
  return { state: { ...state, plan, questions: openQuestions(plan, today, others) }, edit: {} };
}
