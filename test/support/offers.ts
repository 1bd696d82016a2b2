import type { CarOffer, FlightOffer, HotelOffer } from "@/lib/travel/offer";

// Made-up offers for tests of pure code. Anything that talks to a supplier uses the sandbox.

export const usd = (dollars: number) => ({ minor: Math.round(dollars * 100), currency: "USD" });

function sale(dollars: number, key: string) {
  const total = usd(dollars);
  return {
    key,
    handle: null,
    supplier: "sabre" as const,
    price: { total, dueNow: total, dueLater: usd(0), lines: [], hasUnknownFees: false },
    terms: { payment: "prepay" as const, cancellation: { kind: "nonrefundable" as const } },
  };
}

export function flightOffer(dollars: number, carriers = ["UA"], more = {}): FlightOffer {
  const [first = "UA", ...rest] = carriers;
  const segmentOf = (carrier: string) => ({
    carrier,
    carrierName: carrier,
    flightNumber: "100",
    departure: { airport: "ORD", at: "2027-03-16T08:00:00-05:00" },
    arrival: { airport: "SFO", at: "2027-03-16T10:30:00-07:00" },
    cabin: "economy" as const,
  });
  return {
    kind: "flight",
    ...sale(dollars, `${carriers}-${dollars}`),
    slices: [{ segments: [segmentOf(first), ...rest.map(segmentOf)] }],
    party: { adults: 1, childAges: [], lapInfants: 0 },
    perTraveler: usd(dollars),
    fareFamily: "standard",
    fareName: "Main",
    checkedBags: 1,
    canHold: true,
    ...more,
  };
}

/** Two nights, one room. */
export function hotelOffer(dollars: number, more = {}): HotelOffer {
  const location = { latitude: 37.78, longitude: -122.41 };
  return {
    kind: "hotel",
    ...sale(dollars, `room-${dollars}`),
    property: { id: "fog-inn@37.78,-122.41", name: "Fog Inn", location, amenities: [] },
    checkIn: "2027-03-16",
    checkOut: "2027-03-18",
    rooms: [{ adults: 1, childAges: [] }],
    roomName: "Queen",
    breakfastIncluded: null,
    ...more,
  };
}

export function carOffer(carClass: CarOffer["carClass"]): CarOffer {
  return {
    kind: "car",
    ...sale(120, `car-${carClass}`),
    vendorName: "Avis",
    pickUp: { airport: "SFO", at: "2027-03-16T12:00:00-07:00" },
    dropOff: { airport: "SFO", at: "2027-03-18T12:00:00-07:00" },
    carClass,
    model: null,
    seats: 5,
    automatic: true,
    unlimitedMileage: true,
  };
}
