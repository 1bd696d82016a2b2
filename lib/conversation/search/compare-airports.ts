import type { Action } from "@/lib/commands/action";
import type { Statement } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { airportPhrase, differencePhrase } from "@/lib/replies/vocabulary";
import { surveyRoute } from "@/lib/shopping/fare-survey";
import type { AirportFare } from "@/lib/shopping/other-fares";
import { sortBy } from "@/lib/shopping/ranking";
import type { Money } from "@/lib/travel/money";
import type { Place } from "@/lib/travel/place";
import { DRIVEN_KM, isSearchedWith, kmToAirport } from "@/lib/travel/places/nearby-airports";
import type { FlightPart, Plan } from "@/lib/travel/plan";
import { firstPart, withPart } from "@/lib/travel/plan";
import { airportsComparedFor, airportsOnShow } from "../state/comparisons";
import type { Turn } from "../turn/turn";
import { ownLowestOf, surveyOf } from "./survey";

type Nearby = Omit<AirportFare, "total"> & { town: Place };

/** Runs after the search for cards: prices each other airport, and offers it as a tap. */
export async function compareAirports(turn: Turn): Promise<void> {
  const given = firstPart(turn.state.plan, "flight");
  const results = given && turn.state.searches[given.id]?.results;
  if (!given?.otherAirports || !results || airportsOnShow(turn.state, turn.policy)) return;
  const nearby = given.otherAirports.flatMap((code) => besideRoute(given, code) ?? []);
  // The trip may have gone elsewhere since they were named.
  const otherAirports = nearby.length > 0 ? nearby.map(({ code }) => code) : undefined;
  const flight = { ...given, otherAirports };
  turn.update({ plan: withPart(turn.state.plan, flight) });
  if (!otherAirports) return;

  const end = turn.begin({ type: "compare", what: "airports" });
  const priced = await Promise.all(
    nearby.map(async (airport) => {
      const survey = surveyOf(turn, through(flight, airport));
      return { ...airport, total: survey && (await surveyRoute(survey))?.total };
    }),
  );
  end({ kind: "done", kept: priced.filter(({ total }) => total).length });
  const fares = sortBy(priced, ({ total }) => total?.minor ?? Number.MAX_SAFE_INTEGER);
  const own = await ownLowestOf(turn, flight);
  const comparedFor = airportsComparedFor(turn.state, flight, turn.policy);
  turn.update({
    airportFares: {
      partId: flight.id,
      comparedFor,
      own,
      fares: fares.map(({ town, ...it }) => it),
    },
  });

  const { from, to } = flight.legs[0] ?? {};
  turn.say(
    say("flexible.ownAirports", { from: from?.code ?? "", to: to?.code ?? "" }),
    ...fares.map((fare) => fareStatement(fare, own)),
  );
  for (const fare of fares.filter(({ total }) => total).slice(0, 2)) {
    const label = say("tap.otherAirport", { end: fare.end, code: fare.code });
    turn.suggest(label, switchTo(turn.state.plan, flight, fare));
  }
}

/** Which end of the flight an airport could stand in for. */
function besideRoute({ legs: [out] }: FlightPart, code: string): Nearby | undefined {
  const ends = (["from", "to"] as const).flatMap((end) => {
    const town = out?.[end];
    return town ? { end, code, town, distanceKm: Math.round(kmToAirport(town, code)) } : [];
  });
  const [nearer] = sortBy(ends, ({ distanceKm }) => distanceKm);
  const isOwn = ends.some(({ town }) => isSearchedWith(town, code));
  return nearer && nearer.distanceKm <= DRIVEN_KM && !isOwn ? nearer : undefined;
}

/** The flight with that airport in place of its town's, both ways. */
function through(flight: FlightPart, { town, code }: Nearby): FlightPart {
  const swapped = (place?: Place): Place | undefined =>
    place?.code === town.code ? { ...place, code } : place;
  const legs = flight.legs.map((leg) => ({ ...leg, from: swapped(leg.from), to: swapped(leg.to) }));
  return { ...flight, legs };
}

function fareStatement(fare: Nearby & { total?: Money }, own: Money | undefined): Statement {
  const { code, town, distanceKm: km, total: price } = fare;
  const facts = { airport: airportPhrase(code), km, town };
  if (!price) return say("flexible.airportUnpriced", facts);
  return own
    ? say("flexible.airportCompared", { ...facts, price, difference: differencePhrase(own, price) })
    : say("flexible.airportPriced", { ...facts, price });
}

/** Flies through that airport, and keeps the present one to compare with. Stays keep their town. */
export function switchTo(plan: Plan, flight: FlightPart, { end, code }: AirportFare): Action {
  const town = flight.legs[0]?.[end];
  const isStayedIn = end === "to" && plan.parts.some(({ kind }) => kind === "hotel");
  const wishes = { [end]: town && isStayedIn ? { ...town.center, code } : code };
  const others = (flight.otherAirports ?? []).filter((other) => other !== code);
  return {
    type: "commands",
    commands: [
      { type: "update_leg", partId: flight.id, leg: 0, wishes },
      { type: "offer_airports", codes: town ? [town.code, ...others] : others },
    ],
  };
}
