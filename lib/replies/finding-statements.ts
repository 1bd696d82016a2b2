import { subtract } from "@/lib/travel/money";
import type { Stop } from "@/lib/travel/offer";
import { placeNear } from "@/lib/travel/places/gazetteer";
import { placeForCode } from "@/lib/travel/places/town-place";
import { type Day, daysBetween, localDayOf, localTimeOf } from "@/lib/travel/time";
import type { Finding, Leg, Spot } from "@/lib/trip-check/finding";
import { type Statement, say, type Value } from "./statement";

type Values = Statement["values"];

export function findingStatement(finding: Finding): Statement {
  const isBeingBooked = finding.code === "already_booked" && !finding.locator;
  return say(isBeingBooked ? "check.being_booked" : `check.${finding.code}`, valuesOf(finding));
}

function valuesOf(finding: Finding): Values {
  switch (finding.code) {
    case "legs_out_of_order":
    case "legs_overlap":
      return { first: legPhrase(finding.first), second: legPhrase(finding.second) };
    case "leg_out_of_reach":
      return {
        ...lands(finding.first.arrival),
        ...leaves(finding.second.departure),
        km: finding.km,
      };
    case "airport_change":
      return { ...lands(finding.landing), ...leaves(finding.takeOff) };
    case "ends_before_start":
    case "part_left_behind":
      return { name: finding.name, start: { day: finding.start }, end: { day: finding.end } };
    case "child_alone":
      return { on: { day: finding.on } };
    case "driver_too_young":
    case "young_driver_fee": {
      const { partIds, olderTraveler, ...facts } = finding;
      return facts;
    }
    case "hotel_far": {
      const { hotel, airport, km } = finding;
      const places = { city: cityOf(hotel), place: cityOf({ airport }) };
      return { hotel: hotel.name, ...places, km, ...nightsOf(finding) };
    }
    case "stay_before_arrival": {
      const { hotel, checkIn, landing } = finding;
      return { hotel: hotel.name, checkIn: { day: checkIn }, ...lands(landing) };
    }
    case "stay_after_departure": {
      const { hotel, checkOut, takeOff } = finding;
      return { hotel: hotel.name, checkOut: { day: checkOut }, ...leaves(takeOff) };
    }
    case "no_bed":
      return { city: cityOf(finding.near), ...nightsOf(finding) };
    case "two_beds":
      return { first: finding.first.name, second: finding.second.name, ...nightsOf(finding) };
    case "car_far":
      return { ...handover(finding.pickUp), city: cityOf(finding.near), km: finding.km };
    case "car_at_other_airport":
    case "car_before_landing":
      return { ...handover(finding.pickUp), ...lands(finding.landing) };
    case "car_due_back_late":
      return { ...handover(finding.dropOff), ...leaves(finding.takeOff) };
    case "too_few_beds":
      return { hotel: finding.hotel.name, beds: finding.beds, people: finding.people };
    case "too_few_seats":
      return { name: finding.name, seats: finding.seats, people: finding.people };
    case "over_budget": {
      const { total, budget } = finding;
      return { total, budget, excess: subtract(total, budget) };
    }
    case "already_booked": {
      const { traveler, name, start, locator = "" } = finding;
      return { traveler, name, start: { day: start }, locator };
    }
  }
}

function cityOf(spot: Spot): Value {
  if ("location" in spot) return placeNear(spot.location);
  return placeForCode(spot.airport) ?? spot.airport;
}

/** "New York (EWR)". */
function airportPhrase({ airport }: Stop): Value {
  const city = placeForCode(airport);
  return city ? say("check.airport", { city, code: airport }) : airport;
}

/** On the airport's own clock. */
function momentPhrase({ at }: Stop): Statement {
  return say("check.moment", { day: { day: localDayOf(at) }, time: { time: localTimeOf(at) } });
}

function legPhrase({ departure, arrival }: Leg): Statement {
  const day = { day: localDayOf(departure.at) };
  return say("check.leg", { from: cityOf(departure), to: cityOf(arrival), day });
}

function lands(stop: Stop): Values {
  return { landsIn: airportPhrase(stop), landsAt: momentPhrase(stop) };
}

function leaves(stop: Stop): Values {
  return { leavesFrom: airportPhrase(stop), leavesAt: momentPhrase(stop) };
}

function handover(stop: Stop): Values {
  return { counter: airportPhrase(stop), handoverAt: momentPhrase(stop) };
}

function nightsOf({ firstNight, lastMorning }: { firstNight: Day; lastMorning: Day }): Values {
  return {
    nights: daysBetween(firstNight, lastMorning),
    firstNight: { day: firstNight },
    lastMorning: { day: lastMorning },
  };
}
