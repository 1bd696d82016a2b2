import type { Action } from "@/lib/commands/action";
import type { Command } from "@/lib/commands/command";
import type { PlaceRef, PlanCommand, Wishes } from "@/lib/commands/plan-commands";
import { stated } from "@/lib/commands/planning";
import { cityOf } from "@/lib/itinerary/title";
import type { Statement, Value } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import type { Span } from "@/lib/travel/itinerary";
import { carDueBefore, spanOf } from "@/lib/travel/itinerary";
import { fullNameOf } from "@/lib/travel/party";
import { placeNear } from "@/lib/travel/places/gazetteer";
import type { Plan } from "@/lib/travel/plan";
import { findPart } from "@/lib/travel/plan";
import { addDays, localDayOf } from "@/lib/travel/time";
import type { Finding, Spot } from "@/lib/trip-check/finding";
import { qualified } from "../state/part-names";
import type { State } from "../state/state";
import type { Turn } from "../turn/turn";

/** The one tap that would make a finding of the trip check go away. */
export type Mend = { label: Value; action: Action };

export function suggestMends(turn: Turn, findings: Finding[]): void {
  for (const finding of findings) {
    const { label, action } = mendFor(finding, turn.state);
    turn.suggest(label, action);
  }
}

export function mendFor(finding: Finding, state: State): Mend {
  const [partId = ""] = finding.partIds;
  const update = (wishes: Wishes, id = partId): PlanCommand => ({
    type: "update_part",
    partId: id,
    wishes,
  });
  const mend = (label: Statement, ...commands: Command[]): Mend => ({
    label,
    action: { type: "commands", commands },
  });
  const drop = (id = partId): Mend => {
    const part = findPart(state.plan, id);
    if (!part || state.plan.parts.length === 1)
      return mend(say("mend.startOver"), { type: "start_over" });
    const label = qualified(say("tap.without", { kind: part.kind }), state.plan, part);
    return { label, action: { type: "remove_part", partId: id } };
  };
  // Only what the traveler has stated needs restating. The rest follows the flights by itself.
  const fitting = (wishes: Wishes): Mend => {
    const car = findPart(state.plan, partId) ?? {};
    const restated = Object.entries(wishes).filter(([name]) => name in stated(car));
    const edits = restated.length > 0 ? [update(Object.fromEntries(restated))] : [];
    return mend(say("tap.fitCar"), ...edits, { type: "fit_car" });
  };
  switch (finding.code) {
    case "legs_out_of_order":
    case "legs_overlap":
    case "leg_out_of_reach": {
      const { first, second } = finding;
      const date = addDays(localDayOf(first.arrival.at), 1);
      const label = say("mend.flyOn", { airport: second.departure.airport, day: { day: date } });
      return mend(label, {
        type: "update_leg",
        partId: second.partId,
        leg: second.slice,
        wishes: { date },
      });
    }
    case "airport_change":
      return mend(say("mend.otherFlight"), { type: "unselect", partIds: [partId] });
    case "child_alone":
      return mend(say("tap.handoff"), { type: "handoff", cause: "child_alone" });
    case "driver_too_young":
    case "young_driver_fee":
      return changeOfDriver(state, finding.olderTraveler) ?? drop();
    case "hotel_far": {
      const { nightsNearby, airport } = finding;
      if (!nightsNearby)
        return mend(say("mend.stayIn", { place: cityOf(airport) }), update({ place: airport }));
      const { firstNight: checkIn, lastMorning: checkOut = null } = nightsNearby;
      return mend(say("mend.checkIn", { day: { day: checkIn } }), update({ checkIn, checkOut }));
    }
    case "stay_before_arrival": {
      const checkIn = finding.firstNight;
      return mend(say("mend.checkIn", { day: { day: checkIn } }), update({ checkIn }));
    }
    case "stay_after_departure": {
      const checkOut = localDayOf(finding.takeOff.at);
      return mend(say("mend.checkOut", { day: { day: checkOut } }), update({ checkOut }));
    }
    case "no_bed": {
      const { near, firstNight: checkIn, lastMorning: checkOut, stayBefore, stayAfter } = finding;
      const neighbour = "partId" in near ? near : undefined;
      if (neighbour && neighbour.partId === stayBefore?.partId) {
        return mend(
          say("mend.stayUntil", { name: neighbour.name, day: { day: checkOut } }),
          update({ checkOut }, neighbour.partId),
        );
      }
      if (neighbour && neighbour.partId === stayAfter?.partId) {
        const wishes = { checkIn, checkOut: spanOfId(state.plan, neighbour.partId).end };
        return mend(
          say("mend.checkIn", { day: { day: checkIn } }),
          update(wishes, neighbour.partId),
        );
      }
      const wishes = { place: refToSpot(near), checkIn, checkOut };
      const label = say("mend.addStay", { place: townOf(near), day: { day: checkIn } });
      return mend(label, { type: "add_part", kind: "hotel", wishes });
    }
    case "two_beds": {
      const { first, second, firstNight: checkOut } = finding;
      const { start = checkOut } = spanOfId(state.plan, first.partId);
      if (start >= checkOut) return drop(second.partId);
      return mend(
        say("mend.stayUntil", { name: first.name, day: { day: checkOut } }),
        update({ checkOut }, first.partId),
      );
    }
    case "car_far":
      return mend(
        say("mend.carIn", { place: townOf(finding.near) }),
        update({ place: refToSpot(finding.near) }),
      );
    case "car_at_other_airport":
    case "car_before_landing":
      return fitting({
        place: finding.landing.airport,
        pickUpDate: localDayOf(finding.landing.at),
      });
    case "car_due_back_late":
      return fitting({ dropOffDate: localDayOf(carDueBefore(finding.takeOff.at)) });
    case "too_few_beds": {
      const part = findPart(state.plan, partId);
      const rooms = ((part?.kind === "hotel" && part.rooms) || 1) + 1;
      return mend(say("mend.addRoom"), update({ rooms }));
    }
    case "too_few_seats":
      return mend(say("mend.biggerCar"), update({ carClass: "minivan" }));
    case "over_budget":
      return mend(
        say("mend.cheaper"),
        { type: "unselect" },
        { type: "sort", preference: "cheaper" },
      );
    case "part_left_behind": {
      const wishes =
        finding.kind === "car"
          ? { pickUpDate: null, dropOffDate: null }
          : { checkIn: null, checkOut: null };
      const label = say("mend.moveToo", { name: finding.name });
      return mend(
        label,
        finding.kind === "flight" ? { type: "change_trip", partIds: [partId] } : update(wishes),
      );
    }
    case "ends_before_start":
    case "already_booked":
      return drop();
  }
}

/** The traveler who is named first drives. */
function changeOfDriver({ manifest }: State, name: string | undefined): Mend | undefined {
  const driver = manifest?.travelers.find((traveler) => fullNameOf(traveler) === name);
  if (!manifest || !driver || !name) return undefined;
  const travelers = [driver, ...manifest.travelers.filter((other) => other !== driver)];
  return {
    label: say("mend.driver", { name }),
    action: { type: "travelers", ...manifest, travelers },
  };
}

function spanOfId(plan: Plan, partId: string): Span {
  const part = findPart(plan, partId);
  return part ? spanOf(plan, part) : {};
}

function refToSpot(spot: Spot): PlaceRef {
  return "airport" in spot ? spot.airport : spot.location;
}

function townOf(spot: Spot): Value {
  return "airport" in spot ? cityOf(spot.airport) : placeNear(spot.location);
}
