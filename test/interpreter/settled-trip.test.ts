import { expect, test } from "vitest";
import { isPlanCommand } from "@/lib/commands/plan-commands";
import { interpret } from "@/lib/interpreter/interpret";
import { choosingContext } from "./conversations";
import { outline } from "./outline";

const STAY = "Hotel in Denver June 10 to June 13";
const ONE_WAY = "Miami to Boston April 27, one way";

async function readAt(stage, text, trip) {
  const context = choosingContext("en", trip);
  const { plan } = context;
  const isBooked = stage === "booked";
  const parts = plan.parts.map(({ id, kind }) => ({ partId: id, kind, names: [] }));
  const reading = await interpret(text, {
    ...context,
    shown: isBooked ? [] : context.shown.map((it) => ({ ...it, isChosen: it.id.endsWith("-0") })),
    phase: isBooked ? "booked" : "planning",
    isAtReview: !isBooked,
    journeys: isBooked ? [{ id: "trip", plan, parts }] : [],
    journeyId: isBooked ? "trip" : undefined,
    bundles: [],
    travelerContext: {},
    travelerNames: [],
    loadHome: async () => undefined,
    loadPastTrips: async () => [],
  });
  // A cancellation leaves the plan as it is, whatever the grammar alone would have made of it.
  const isEdited = reading.commands.some(isPlanCommand);
  return outline(reading, isEdited ? plan : reading.planning.plan);
}

const TERMS = "ask_trip topics= attributes=cancellation";
const MONEY = "ask_trip topics=money attributes=";
const REFERENCE = "ask_trip topics=reference attributes=";
const ALL = "cancel_trip tripId=trip";
const HOTEL = `${ALL} partIds=hotel-1`;
const LONGER = "hotel place=DEN checkIn=06-10 checkOut=06-14";

test.for([
  ["how big is the hotel's portion", `${MONEY} kinds=hotel`],
  ["my boss asks what this adds up to", MONEY],
  ["if the conference gets postponed is the money gone?", TERMS],
  ["¿Lo podemos anular si hay un imprevisto?", TERMS],
  ["要是临时有事，钱就打水漂了吗", TERMS],
  [
    "second thoughts on that hotel. give me the second one and keep the flight",
    "select refs=2:hotel isCorrection=true",
  ],
  [
    "I must leave on the 17th, coming home the same day as planned",
    "flight CHI>SFO 03-17, SFO>CHI 03-18",
  ],
  [
    "I must leave on the 17th, coming home the same day",
    "flight CHI>SFO 03-17, SFO>CHI 03-17",
    "Chicago to San Francisco 16-18 March",
  ],
  ["I need the hotel Thursday night too", "hotel checkOut=03-19"],
  ["oh we need Sunday night as well", LONGER, STAY],
  ["I also need the night of the 13th", LONGER, STAY],
  ["necesito también la noche del domingo", LONGER, STAY],
  ["周日晚上也要住", LONGER, STAY],
  ["add Wednesday night", "hotel place=DEN checkIn=06-09 checkOut=06-13", STAY],
])("at the review, %s is %s", async ([text, expected, trip]) => {
  expect(await readAt("review", text, trip)).toBe(expected);
});

test.for([
  ["the kiosk wants a six letter thing", REFERENCE],
  ["¿cuál es el número de reserva? Es para la visa", `${REFERENCE}; note visa`],
  ["how much will show on my Visa bill?", MONEY],
  ["do I need a visa?", "ask_pages; note visa"],
  ["Don't cancel it, I only wonder how much I'd get back", ALL],
  ["No canceles todavía, ¿cuánto me devolverían?", ALL],
  ["先别取消，退的话能拿回多少钱？", ALL],
  ["把回程取消", "cancel_leg tripId=trip"],
  ["what time do we get back?", "ask_trip topics=schedule attributes="],
  ["can I depart on April 28?", "flight MIA>BOS 04-28", ONE_WAY],
  ["don't cancel my trip", "keep_trip"],
  ["Get rid of the hotel, we still need the flights", HOTEL],
  ["Cancel the hotel, the flights are fine", HOTEL],
  ["Don't cancel the flight, just cancel the hotel", HOTEL],
  ["Cancela el hotel, el vuelo lo sigo necesitando", HOTEL],
  ["酒店退了吧，机票还要", HOTEL],
  ["cancel the hotel, and I don't need the flight either", `${ALL} partIds=flight-1,hotel-1`],
  ["I have to travel three days later than what I booked", "flight MIA>BOS 04-30", ONE_WAY],
  ["I have to fly two days earlier than planned", "flight MIA>BOS 04-25", ONE_WAY],
  ["necesito viajar dos días antes de lo previsto", "flight MIA>BOS 04-25", ONE_WAY],
  ["necesito viajar dos días más tarde de lo que reservé", "flight MIA>BOS 04-29", ONE_WAY],
])("of a booked trip, %s is %s", async ([text, expected, trip]) => {
  expect(await readAt("booked", text, trip)).toBe(expected);
});
