import { airportTimeZone } from "@/lib/travel/places/airports";
import { inZone } from "@/lib/travel/zones";
import { carOffer, flightOffer, hotelOffer } from "./offers";

// Parts of made-up trips, written short. Every day is in June 2027.

const TOWNS = {
  Boston: [42.36, -71.06],
  Chicago: [41.88, -87.63],
  Denver: [39.74, -104.99],
  Edinburgh: [55.95, -3.19],
  Florence: [43.77, 11.26],
  Honolulu: [21.31, -157.86],
  Istanbul: [41.01, 28.98],
  London: [51.51, -0.13],
  LosAngeles: [34.05, -118.24],
  Milan: [45.46, 9.19],
  Milwaukee: [43.04, -87.91],
  NewYork: [40.71, -74.01],
  Rome: [41.9, 12.5],
  SanFrancisco: [37.78, -122.41],
  SanPedro: [33.74, -118.29],
  Sydney: [-33.87, 151.21],
  Tokyo: [35.68, 139.69],
};

export const june = (day: number | string) => `2027-06-${String(day).padStart(2, "0")}`;

/** "JFK 5 18:00", on the airport's own clock. */
function stop(text: string) {
  const [airport, day, time] = text.trim().split(" ");
  return { airport, at: inZone(`${june(day)}T${time}`, airportTimeZone(airport)) };
}

/** A slice is "JFK 5 18:00 > FCO 6 08:00", with a comma before each connecting flight. */
export function ticket(number: number, ...slices: string[]) {
  const offer = flightOffer(500);
  const segment = (text: string) => {
    const [departure, arrival] = text.split(">").map(stop);
    return { ...offer.slices[0].segments[0], departure, arrival };
  };
  const flown = slices.map((slice) => ({ segments: slice.split(",").map(segment) }));
  return { partId: `flight-${number}`, listing: { ...offer, slices: flown } };
}

export function stay(number: number, town: string, checkIn: number, checkOut: number, more = {}) {
  const [latitude, longitude] = TOWNS[town];
  const location = { latitude, longitude };
  const property = { id: town, name: `${town} Inn`, location, amenities: [] };
  const days = { checkIn: june(checkIn), checkOut: june(checkOut) };
  return { partId: `hotel-${number}`, listing: hotelOffer(300, { property, ...days, ...more }) };
}

export function rental(number: number, handovers: string) {
  const [pickUp, dropOff] = handovers.split(">").map(stop);
  return { partId: `car-${number}`, listing: { ...carOffer("compact"), pickUp, dropOff } };
}

export function person(givenName: string, bornOn = "1985-02-01") {
  return { givenName, familyName: "Peña", bornOn, gender: "unspecified" };
}
