import { usd } from "./offers";
import { june, person, rental, stay, ticket } from "./trip-parts";

export const ANA = person("Ana");
export const ROME = ticket(1, "JFK 5 18:00 > FCO 6 08:30", "FCO 12 11:00 > JFK 12 14:30");
export const OPEN_JAW = ticket(1, "JFK 5 18:00 > FCO 6 08:30", "MXP 13 11:00 > JFK 13 14:00");
export const LONDON = ticket(1, "JFK 5 19:00 > LHR 6 07:00", "LHR 12 16:00 > JFK 12 19:00");
export const NEWARK = ticket(1, "DEN 5 13:00 > EWR 5 19:00", "EWR 8 17:00 > DEN 8 19:30");
export const LATE = ticket(1, "JFK 5 23:30 > DEN 6 02:40", "DEN 9 10:00 > JFK 9 16:00");
export const TOUR = ticket(
  1,
  "JFK 1 09:00 > ORD 1 11:00",
  "ORD 4 09:00 > DEN 4 11:00",
  "DEN 7 09:00 > JFK 7 15:00",
);
export const CAR = rental(1, "EWR 5 20:00 > EWR 8 15:30");

/** What is wrong, the trip, and what the trip check should find. */
// biome-ignore format: a table
export const FAULTY = [
  ["a return before the outbound", { parts: [ticket(1, "JFK 9 09:00 > ORD 9 11:00", "ORD 5 09:00 > JFK 5 12:00")] }, [{ code: "legs_out_of_order", second: { slice: 1 } }]],
  ["legs that overlap", { parts: [ticket(1, "JFK 3 18:00 > FCO 4 08:30", "FCO 4 07:00 > CDG 4 09:00")] }, [{ code: "legs_overlap" }]],
  ["tickets that overlap", { parts: [ROME, ticket(2, "JFK 5 20:00 > ORD 5 22:00")] }, [{ code: "legs_overlap", partIds: ["flight-2", "flight-1"] }]],
  ["a leg from another continent", { parts: [ROME, ticket(2, "LAX 6 01:00 > SFO 6 02:30")] }, [{ code: "leg_out_of_reach" }]],
  ["a stay of no nights", { parts: [stay(1, "Rome", 6, 6)] }, [{ code: "ends_before_start" }]],
  ["a car returned before it is taken", { parts: [rental(1, "EWR 5 12:00 > EWR 5 10:00")] }, [{ code: "ends_before_start" }]],
  ["a child alone", { parts: [ROME], travelers: [person("Leo", "2009-06-06")] }, [{ code: "child_alone", on: june(5) }]],
  ["a driver of 20", { parts: [CAR], travelers: [person("Leo", "2006-06-06"), ANA] }, [{ code: "driver_too_young", age: 20, minimumAge: 21, olderTraveler: "Ana Peña" }]],
  ["a driver of 21", { parts: [CAR], travelers: [person("Kid", "2020-01-01"), person("Leo", "2006-06-05")] }, [{ code: "young_driver_fee", driver: "Leo Peña", underAge: 25 }]],
  ["California for Monterrey", { parts: [ticket(1, "MEX 5 09:00 > MTY 5 10:30", "MTY 8 09:00 > MEX 8 10:30"), stay(1, "SanPedro", 5, 8)] }, [{ code: "hotel_far", airport: "MTY" }]],
  ["San Francisco for Los Angeles", { parts: [ticket(1, "JFK 5 09:00 > LAX 5 12:00"), stay(1, "SanFrancisco", 5, 8)] }, [{ code: "hotel_far", airport: "LAX" }]],
  ["Denver on the Chicago nights", { parts: [TOUR, stay(1, "Denver", 1, 4)] }, [{ code: "hotel_far", airport: "ORD", nightsNearby: { firstNight: june(4), lastMorning: june(7) } }, { code: "no_bed", near: { airport: "DEN" } }]],
  ["the next city, though it is close", { parts: [ticket(1, "JFK 1 09:00 > ORD 1 11:00", "ORD 4 09:00 > MKE 4 10:00"), stay(1, "Milwaukee", 1, 4)] }, [{ code: "hotel_far" }]],
  ["the far end of an open jaw at once", { parts: [ticket(1, "LHR 1 09:00 > JFK 1 12:00", "LAX 4 18:00 > LHR 5 12:00"), stay(1, "LosAngeles", 1, 4)] }, [{ code: "hotel_far" }]],
  ["a room for the night in the air", { parts: [ROME, stay(1, "Rome", 5, 12)] }, [{ code: "stay_before_arrival", firstNight: june(6) }]],
  ["a stay past the flight home", { parts: [ROME, stay(1, "Rome", 6, 14)] }, [{ code: "stay_after_departure" }]],
  ["a stay after the trip", { parts: [ROME, stay(1, "Rome", 20, 22)] }, [{ code: "stay_after_departure" }, { code: "no_bed", firstNight: june(6), lastMorning: june(12) }]],
  ["a city with no hotel", { parts: [TOUR, stay(1, "Chicago", 1, 4)] }, [{ code: "no_bed", firstNight: june(4), lastMorning: june(7), near: { airport: "DEN" } }]],
  ["two runs of nights", { parts: [OPEN_JAW, stay(1, "Rome", 6, 8), stay(2, "Florence", 9, 12)] }, [{ code: "no_bed", firstNight: june(8), stayBefore: { partId: "hotel-1" }, stayAfter: { partId: "hotel-2" } }, { code: "no_bed", firstNight: june(12), lastMorning: june(13), near: { airport: "MXP" } }]],
  ["the night of a 02:40 landing", { parts: [LATE, stay(1, "Denver", 6, 9)] }, [{ code: "no_bed", firstNight: june(5), lastMorning: june(6) }]],
  ["a gap with no flights", { parts: [stay(1, "Rome", 6, 8), stay(2, "Milan", 9, 11)] }, [{ code: "no_bed", near: { name: "Rome Inn" } }]],
  ["stays that overlap", { parts: [OPEN_JAW, stay(1, "Rome", 6, 10), stay(2, "Florence", 9, 13)] }, [{ code: "two_beds", firstNight: june(9), lastMorning: june(10) }]],
  ["Heathrow to Gatwick", { parts: [ticket(1, "JFK 5 19:00 > LHR 6 07:00, LGW 6 12:00 > FCO 6 15:30")] }, [{ code: "airport_change" }]],
  ["the same, on two tickets", { parts: [ticket(1, "JFK 5 19:00 > LHR 6 07:00"), ticket(2, "LGW 6 12:00 > FCO 6 15:30")] }, [{ code: "airport_change" }]],
  ["JFK at noon for Newark at seven", { parts: [NEWARK, rental(1, "JFK 5 12:00 > JFK 8 12:00")] }, [{ code: "car_at_other_airport" }, { code: "car_before_landing" }]],
  ["a car due 30 minutes before take-off", { parts: [NEWARK, rental(1, "EWR 5 20:00 > EWR 8 16:30")] }, [{ code: "car_due_back_late" }]],
  ["a car due in Rome for a flight from Milan", { parts: [OPEN_JAW, rental(1, "FCO 6 10:00 > FCO 13 09:30")] }, [{ code: "car_due_back_late" }]],
  ["a Denver car on the Chicago days", { parts: [TOUR, rental(1, "DEN 1 12:00 > DEN 3 12:00")] }, [{ code: "car_far", near: { airport: "ORD" } }]],
  ["a car far from the hotel", { parts: [stay(1, "Denver", 5, 8), CAR] }, [{ code: "car_far", near: { name: "Denver Inn" } }]],
  ["two people in a single", { parts: [stay(1, "Rome", 6, 8)], travelers: [ANA, person("Bo")] }, [{ code: "too_few_beds", people: 2, beds: 1 }]],
  ["six people in five seats", { parts: [CAR], travelers: [..."ABCDEF"].map((name) => person(name)) }, [{ code: "too_few_seats", people: 6, seats: 5 }]],
  ["a trip over its budget", { parts: [ROME, stay(1, "Rome", 6, 12)], budget: usd(799) }, [{ code: "over_budget", total: usd(800) }]],
  ["flights moved without the hotel and car", { parts: [ticket(1, "DEN 7 13:00 > EWR 7 19:00", "EWR 10 17:00 > DEN 10 19:30")], kept: [stay(1, "NewYork", 5, 8), CAR] }, [{ code: "part_left_behind", partIds: ["hotel-1", "flight-1"] }, { code: "part_left_behind", kind: "car" }, { code: "no_bed" }]],
  ["a hotel moved without the car", { parts: [stay(1, "NewYork", 15, 18)], kept: [CAR] }, [{ code: "part_left_behind", kind: "car" }]],
  ["a new leg that overlaps a kept one", { parts: [ticket(2, "JFK 5 20:00 > ORD 5 22:00")], kept: [ROME] }, [{ code: "legs_overlap" }]],
  ["a second ticket for one day", { parts: [ticket(1, "EWR 5 07:00 > ORD 5 09:00")], elsewhere: [{ listing: ROME.listing, locator: "ABC123", travelers: [{ ...ANA, familyName: "PENA" }] }] }, [{ code: "already_booked", locator: "ABC123", traveler: "Ana Peña" }]],
  ["a second room and car", { parts: [stay(1, "NewYork", 5, 8), CAR], elsewhere: [stay(1, "Boston", 7, 9), CAR].map(({ listing }) => ({ listing, travelers: [ANA] })) }, [{ code: "already_booked", kind: "hotel" }, { code: "already_booked", kind: "car" }]],
];
