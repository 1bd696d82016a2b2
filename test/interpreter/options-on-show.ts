import type { ReadingContext } from "@/lib/interpreter/intent/context";
import { airlineName } from "@/lib/travel/airlines";
import { carOffer, flightOffer, hotelOffer } from "../support/offers";
import { choosingContext } from "./conversations";

function slice(carrier: string, number: number, day: string, stops: string) {
  const points = stops.split(" ").map((stop) => {
    return { airport: stop.slice(0, 3), at: `2027-04-${day}T${stop.slice(3)}:00-05:00` };
  });
  const segments = points.flatMap((departure, at) => {
    const flightNumber = String(number + at);
    const flown = { carrier, carrierName: airlineName(carrier), flightNumber, cabin: "economy" };
    return at % 2 === 0 ? { ...flown, departure, arrival: points[at + 1] } : [];
  });
  return { segments };
}

function flight(dollars: number, carrier: string, number: number, out: string, back: string) {
  const slices = [slice(carrier, number, "13", out), slice(carrier, number + 10, "16", back)];
  return flightOffer(dollars, [carrier], { slices });
}

function hotel(dollars: number, name: string, stars: number, amenities: string[]) {
  const offer = hotelOffer(dollars);
  return { ...offer, property: { ...offer.property, name, stars, amenities } };
}

const LISTINGS = {
  flight: [
    flight(312, "UA", 1542, "ORD07:25 IAD10:15", "IAD18:10 ORD19:20"),
    flight(340, "DL", 880, "MDW13:40 ATL16:30 ATL18:00 DCA19:45", "DCA09:30 MDW10:45"),
    flight(395, "AA", 127, "ORD18:30 CLT21:20 CLT22:10 DCA23:30", "DCA14:05 ORD15:15"),
  ],
  hotel: [
    hotel(280, "Harbor Pine Inn", 3, ["pool"]),
    hotel(410, "Cedar Falls Lodge", 4, ["gym"]),
    hotel(620, "Hotel Marlowe", 5, ["pool", "spa"]),
  ],
  car: [
    { ...carOffer("compact"), model: "Nissan Versa or similar" },
    { ...carOffer("suv"), vendorName: "Hertz", model: "Toyota RAV4 or similar" },
    { ...carOffer("minivan"), model: "Kia Carnival or similar", seats: 7 },
  ],
};

/** Three flights, three hotels and three cars on show, from Tuesday 13 to Friday 16 April. */
export function optionsOnShow(language: string, chosenId?: string): ReadingContext {
  const trip = "Chicago to Washington DC April 13-16 with a hotel and a car";
  const context = choosingContext(language, trip);
  const shown = context.plan.parts.flatMap(({ id: partId, kind }) =>
    LISTINGS[kind].map((listing, at) => {
      const id = `${partId}-${at}`;
      return { id, partId, listing, isChosen: id === chosenId };
    }),
  );
  return { ...context, shown };
}

function brief(value): string {
  if (Array.isArray(value)) return value.map(brief).join(",");
  if (typeof value !== "object" || value === null) return String(value);
  if ("minor" in value) return `${value.currency}${value.minor / 100}`;
  const stated = Object.entries(value).filter(([, inner]) => inner !== undefined);
  const words = stated.map(([key, inner]) =>
    inner === true && key !== "value" ? key : brief(inner),
  );
  return `(${words.join(" ")})`;
}

/** Commands on one line, as their values alone: `filter flight-1 via not ATL`. */
export function briefly(commands): string {
  return commands
    .map((command) => brief(command).slice(1, -1))
    .join("; ")
    .trimEnd();
}
