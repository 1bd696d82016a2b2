import type { TripSummary } from "@/lib/booking/summary";
import type { CurrentBooking } from "@/lib/booking/trip/current-booking";
import type { TripTopic } from "@/lib/commands/command";
import { scheduleLines } from "@/lib/itinerary/schedule-lines";
import { factPhrase, NOT_SAID } from "@/lib/replies/attribute-words";
import type { Statement, Value } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import type { Attribute } from "@/lib/travel/attribute";
import { appliesTo } from "@/lib/travel/attributes/table";
import type { Money } from "@/lib/travel/money";
import { divide, sum } from "@/lib/travel/money";
import type { Listing } from "@/lib/travel/offer";
import { nameOf } from "@/lib/travel/offer";
import { headCount } from "@/lib/travel/party";
import type { Instant } from "@/lib/travel/time";
import { journeyInHand } from "../state/phase";
import { assumedParty } from "../state/searches";
import type { State } from "../state/state";
import type { Handler } from "./outcome";
import { aside } from "./outcome";

// Answers about the trip at the review, from its quote, or about the booked one, from its record.

type Line = (Statement | false | undefined)[];
type Item = TripSummary["items"][number];

/** What is said of a quote and of a booking alike. */
type Subject = {
  listings: Listing[];
  /** Charged to the card, or to be at Confirm. */
  onCard: Money;
  dueLater: Money;
  bought: Item[];
  expiresAt?: Instant;
};

const STANDING: Item["status"][] = ["ticketed", "confirmed", "held", "partly_ticketed"];

function subjectOf(state: State, { quote, standing }: CurrentBooking): Subject | undefined {
  if (quote && quote.purpose !== "cancel") {
    const { items, dueNow: onCard, dueLater, expiresAt } = quote;
    return {
      listings: items.map(({ listing }) => listing),
      onCard,
      dueLater,
      expiresAt,
      bought: [],
    };
  }
  const journeyId = journeyInHand(state) ?? standing.at(-1)?.journeyId;
  const trips = standing.filter((trip) => trip.journeyId === journeyId);
  const currency = trips[0]?.charged.currency;
  if (!currency) return undefined;
  const bought = trips
    .flatMap(({ items }) => items)
    .filter(({ status }) => STANDING.includes(status));
  return {
    listings: bought.map(({ listing }) => listing),
    onCard: sum(
      trips.map(({ charged }) => charged),
      currency,
    ),
    dueLater: sum(
      trips.map(({ dueLater }) => dueLater),
      currency,
    ),
    bought,
  };
}

function about(listing: Listing, facts: Value[]): Statement {
  return say("answer.about", { name: nameOf(listing), facts: { each: facts } });
}

/** The parts that were asked about come first, and else follow the total. */
function moneyLines(state: State, subject: Subject, asked: Listing[]): Line[] {
  const { listings, onCard, dueLater, expiresAt } = subject;
  const total = sum([onCard, dueLater], onCard.currency);
  const party = assumedParty(state.plan);
  const count = party ? headCount(party) - party.lapInfants : 1;
  const when = expiresAt ? "quoted" : "booked";
  const prices = asked.map((offer) => about(offer, [factPhrase({ offer }, "price")]));
  const isOfSome = asked.length < listings.length;
  return [
    isOfSome ? prices : [],
    [
      say("checkout.moneyTotal", { total }),
      count > 1 && say("answer.totalEach", { count, each: divide(total, count) }),
      onCard.minor > 0
        ? say("checkout.moneyOnCard", { when, onCard })
        : say("checkout.moneyNoneOnCard"),
      dueLater.minor > 0
        ? say("checkout.moneyOnSite", { dueLater })
        : say("checkout.moneyNoneOnSite"),
    ],
    listings.length > 1 && !isOfSome ? listings.map((it) => about(it, [it.price.total])) : [],
  ];
}

function referenceLine({
  listing,
  status,
  locator = "none",
  vendorLocator,
  ticketNumbers = [],
}: Item): Line {
  const count = ticketNumbers.length;
  return [
    say("checkout.itemStatus", { name: nameOf(listing), status, locator }),
    !!vendorLocator &&
      say("checkout.vendorLocator", { kind: listing.kind, locator: vendorLocator }),
    count > 0 && say("itinerary.ticketNumbers", { count, tickets: { all: ticketNumbers } }),
  ];
}

function scheduleLine(offer: Listing): Line {
  const [attribute] = ({ flight: ["stops"], hotel: ["address"], car: ["carClass"] } as const)[
    offer.kind
  ];
  const fact = factPhrase({ offer }, attribute);
  const [first, ...rest] = scheduleLines(offer);
  return fact === NOT_SAID && first
    ? [say("answer.aboutPart", { name: nameOf(offer), sentence: first }), ...rest]
    : [about(offer, [fact]), ...scheduleLines(offer)];
}

function factLines(listings: Listing[], attributes: Attribute[]): Line[] {
  return listings.flatMap((offer) => {
    const own = attributes.filter((attribute) => appliesTo(attribute, offer.kind));
    return own.length > 0
      ? [
          [
            about(
              offer,
              own.map((it) => factPhrase({ offer }, it)),
            ),
          ],
        ]
      : [];
  });
}

export const askTrip: Handler<"ask_trip"> = (
  state,
  { topics, attributes = [], kinds },
  { booking },
) => {
  const subject = subjectOf(state, booking);
  if (!subject) return aside(say("checkout.nothingBooked"));
  const { expiresAt, bought } = subject;
  const named = subject.listings.filter(({ kind }) => kinds?.includes(kind));
  const listings = named.length > 0 ? named : subject.listings;
  const answers: Record<TripTopic, () => Line[]> = {
    money: () => moneyLines(state, subject, listings),
    schedule: () => listings.map(scheduleLine),
    reference: () =>
      expiresAt
        ? [[say("checkout.referenceLater")]]
        : bought.filter(({ listing }) => listings.includes(listing)).map(referenceLine),
    hold: () => [[!!expiresAt && say("checkout.noRush", { until: { instant: expiresAt } })]],
  };
  const facts = factLines(listings, attributes);
  const lines = [
    ...(facts.length > 0 ? facts : factLines(subject.listings, attributes)),
    ...topics.flatMap((topic) => answers[topic]()),
  ];
  return { say: lines.length > 0 ? lines : [[say("notice.nothingOnFile")]], next: "resume" };
};
