import type { HotelListing } from "@/lib/travel/offer";
import { occupancyOf } from "@/lib/travel/party";
import { type Day, earlierDay, laterDay, nightOf } from "@/lib/travel/time";
import type { Placement } from "./check-stays";
import type { Finding } from "./finding";
import { hotelOf, idsOf, pairs, type Stay, shareNight } from "./parts";
import type { Visit } from "./visits";

type Nights = { firstNight: Day; lastMorning: Day };

type Lodging = {
  stays: Stay[];
  visits: Visit[];
  placement: Placement;
  /** Rooms that the travelers hold in other journeys. */
  otherRooms: HotelListing[];
  people: number | undefined;
};

/** Whether everyone has one bed, and only one, on each night away. Needs a trip with a hotel. */
export function checkBeds(lodging: Lodging): Finding[] {
  const { stays, visits } = lodging;
  if (stays.length === 0) return [];
  const away = visits.length > 0 ? visits.filter(({ kind }) => kind === "away") : [undefined];
  return [
    ...away.flatMap((visit) => nightsWithNoBed(visit, lodging)),
    ...nightsWithTwoBeds(lodging),
    ...tooFewBeds(lodging),
  ];
}

/** With no flights there is no visit, and the trip runs from the first stay to the last. */
function nightsWithNoBed(visit: Visit | undefined, lodging: Lodging): Finding[] {
  const { placement, otherRooms } = lodging;
  // A misplaced stay has a finding of its own, so its nights are not reported again.
  const stays = lodging.stays.filter((stay) => (placement.get(stay) ?? visit) === visit);
  const rooms = stays.map(({ listing }) => listing);
  const firstNight = visit?.firstNight ?? rooms[0]?.checkIn;
  if (!firstNight) return [];
  const lastMorning = visit?.takeOff
    ? nightOf(visit.takeOff.stop.at)
    : rooms.map(({ checkOut }) => checkOut).reduce(laterDay, firstNight);

  return gapsIn({ firstNight, lastMorning }, [...rooms, ...otherRooms]).flatMap((gap) => {
    const before = stays.find(({ listing }) => listing.checkOut === gap.firstNight);
    const after = stays.find(({ listing }) => listing.checkIn === gap.lastMorning);
    const [stayBefore, stayAfter] = [before && hotelOf(before), after && hotelOf(after)];
    const isAtStart = gap.firstNight === firstNight;
    const isAtEnd = gap.lastMorning === lastMorning;
    const stop = isAtStart ? visit?.from : isAtEnd ? visit?.to : undefined;
    const near = stop ? { airport: stop.airport } : (stayBefore ?? stayAfter);
    const landing = isAtStart ? visit?.landing : undefined;
    const takeOff = isAtEnd ? visit?.takeOff : undefined;
    const partIds = idsOf(before, after, landing, takeOff);
    return near ? [{ code: "no_bed", partIds, ...gap, near, stayBefore, stayAfter }] : [];
  });
}

function gapsIn({ firstNight, lastMorning }: Nights, rooms: HotelListing[]): Nights[] {
  const gaps: Nights[] = [];
  let night = firstNight;
  for (const room of rooms.toSorted((a, b) => Date.parse(a.checkIn) - Date.parse(b.checkIn))) {
    gaps.push({ firstNight: night, lastMorning: earlierDay(room.checkIn, lastMorning) });
    night = laterDay(night, room.checkOut);
  }
  gaps.push({ firstNight: night, lastMorning });
  return gaps.filter((gap) => gap.firstNight < gap.lastMorning);
}

function nightsWithTwoBeds({ stays, placement, people = 0 }: Lodging): Finding[] {
  const visitHolding = (stay: Stay): Visit | undefined => {
    const { checkIn, checkOut } = stay.listing;
    const visit = placement.get(stay);
    const { firstNight = checkIn, lastMorning = checkOut } = visit ?? {};
    return firstNight <= checkIn && checkOut <= lastMorning ? visit : undefined;
  };
  // With a flight between them, two nights can bear one date: eastward over the date line, say.
  const isFlownBetween = (a: Stay, b: Stay): boolean => {
    const [one, other] = [visitHolding(a), visitHolding(b)];
    return one !== undefined && other !== undefined && one !== other;
  };
  return pairs(stays)
    .filter(([a, b]) => a.partId !== b.partId && shareNight(a.listing, b.listing))
    .filter(([a, b]) => !isFlownBetween(a, b) && bedsIn([a, b]) > people)
    .map(([a, b]) => ({
      code: "two_beds",
      partIds: idsOf(b, a),
      firstNight: b.listing.checkIn,
      lastMorning: earlierDay(a.listing.checkOut, b.listing.checkOut),
      first: hotelOf(a),
      second: hotelOf(b),
    }));
}

function tooFewBeds({ stays, people = 0 }: Lodging): Finding[] {
  return stays.flatMap((stay) => {
    // A party may split between two hotels.
    const beds = bedsIn(stays.filter(({ listing }) => shareNight(listing, stay.listing)));
    if (beds >= people) return [];
    return [{ code: "too_few_beds", partIds: [stay.partId], hotel: hotelOf(stay), people, beds }];
  });
}

function bedsIn(stays: Stay[]): number {
  return occupancyOf(stays.flatMap(({ listing }) => listing.rooms));
}
