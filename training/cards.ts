import { airlineName } from "@/lib/travel/airlines";
import type { Money } from "@/lib/travel/money";
import type { Kind, Listing } from "@/lib/travel/offer";
import { listingSchema } from "@/lib/travel/offer";

// The cards that every scene of the corpus shows, whatever its route.

export const usd = (dollars: number): Money => ({ minor: dollars * 100, currency: "USD" });

function priced(dollars: number, cancellation = "nonrefundable"): object {
  const total = usd(dollars);
  const price = { total, dueNow: total, dueLater: usd(0), lines: [], hasUnknownFees: false };
  return {
    supplier: "sabre",
    price,
    terms: { payment: "prepay", cancellation: { kind: cancellation } },
  };
}

/** `stops` are airports with their times, two to a segment: "ORD07:25 IAD10:15". */
function slice(name: string, day: number, stops: string): object {
  const [carrier = "", flightNumber] = name.split(" ");
  const points = stops.split(" ").map((stop, _, [first = ""]) => {
    const time = stop.slice(3);
    const date = day + Number(time < first.slice(3));
    return { airport: stop.slice(0, 3), at: `2027-04-${date}T${time}:00-05:00` };
  });
  const flown = { carrier, carrierName: airlineName(carrier), flightNumber, cabin: "economy" };
  return {
    segments: points.flatMap((departure, at) =>
      at % 2 === 0 ? { ...flown, departure, arrival: points[at + 1] } : [],
    ),
  };
}

function flight(
  name: string,
  dollars: number,
  fareFamily: string,
  checkedBags: number,
  out: string,
  back: string,
): object {
  return {
    ...priced(dollars, fareFamily === "flexible" ? "refundable" : undefined),
    ...{ kind: "flight", fareFamily, fareName: fareFamily, checkedBags, perTraveler: usd(dollars) },
    slices: [slice(name, 13, out), slice(name, 16, `IAD${back} ORD23:50`)],
    party: { adults: 1, childAges: [], lapInfants: 0 },
    canHold: true,
  };
}

function hotel(name: string, stars: number, dollars: number, amenities: string[]): object {
  return {
    ...priced(dollars),
    ...{ kind: "hotel", checkIn: "2027-04-13", checkOut: "2027-04-16", roomName: "Queen" },
    property: { id: name, name, stars, amenities, location: { latitude: 38.9, longitude: -77 } },
    rooms: [{ adults: 1, childAges: [] }],
    breakfastIncluded: amenities.includes("breakfast"),
  };
}

function car(vendorName: string, model: string, carClass: string, dollars: number): object {
  const counter = (day: number): object => ({
    airport: "IAD",
    at: `2027-04-${day}T12:00:00-05:00`,
  });
  return {
    ...priced(dollars),
    ...{ kind: "car", vendorName, model: `${model} or similar`, carClass, unlimitedMileage: true },
    ...{ pickUp: counter(13), dropOff: counter(16) },
    seats: carClass === "minivan" ? 7 : 5,
    automatic: carClass !== "compact",
  };
}

export const CARDS: Record<Kind, Listing[]> = {
  flight: [
    flight("UA 1542", 312, "basic", 0, "ORD07:25 IAD10:15", "18:10"),
    flight("DL 880", 340, "standard", 0, "ORD13:40 ATL16:30 ATL18:00 IAD19:45", "09:30"),
    flight("AA 127", 395, "standard", 1, "ORD18:30 CLT21:20 CLT22:10 IAD23:30", "14:05"),
    flight("IB 6251", 428, "standard", 0, "ORD10:50 MAD13:00 MAD15:00 IAD17:20", "21:15"),
    flight("CX 846", 467, "standard", 0, "ORD22:55 HKG02:00 HKG04:00 IAD06:10", "11:45"),
    flight("DL 2210", 589, "flexible", 1, "ORD06:00 IAD08:45", "16:20"),
  ].map((it) => listingSchema.parse(it)),
  hotel: [
    hotel("Harbor Pine Inn", 3, 280, ["pool"]),
    hotel("Cedar Falls Lodge", 4, 410, ["gym", "breakfast"]),
    hotel("Hotel Marlowe", 5, 620, ["pool", "spa"]),
    hotel("Wexley Airport Suites", 2, 215, ["parking", "airport_shuttle"]),
    hotel("The Ashgrove", 4, 505, ["restaurant", "pets"]),
  ].map((it) => listingSchema.parse(it)),
  car: [
    car("Avis", "Nissan Versa", "compact", 142),
    car("Budget", "Toyota Corolla", "midsize", 176),
    car("Hertz", "Toyota RAV4", "suv", 238),
    car("Enterprise", "Kia Carnival", "minivan", 305),
  ].map((it) => listingSchema.parse(it)),
};
