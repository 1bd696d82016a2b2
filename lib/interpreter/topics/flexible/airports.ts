import type { Command } from "@/lib/commands/command";
import { refTo } from "@/lib/commands/plan-commands";
import { distanceKm } from "@/lib/travel/geo";
import { isSameArea, legsOf } from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import { findPlaces, findPlacesNear, placeNear } from "@/lib/travel/places/gazetteer";
import { isSearchedWith } from "@/lib/travel/places/nearby-airports";
import { METRO_AIRPORTS } from "@/lib/travel/places/tables/airports";
import type { FlightPart } from "@/lib/travel/plan";
import { PLAN_LIMITS } from "@/lib/travel/plan";
import { NEARBY_KM, nearbyAirportsIn } from "../../itinerary/nearby-airports";
import { PRICE } from "./phrases";
import type { Stretch, Text } from "./text";
import { anyOf, clauseOf, find, has, itemsIn, lead } from "./text";

// "Any LA airport", and the "or Fort Lauderdale" of a route that is being named.

type OtherAirports = { used: Stretch[]; commandsFor(flight: FlightPart): Command[] };
type Mention = Stretch & { text: string };

const TOWN = "(?:[a-z.]+ ){0,3}?";
const ANY = anyOf(
  `(?:any|all|either|whichever|whatever)(?: of)?(?: the)? (?=${TOWN}airports?)`,
  `(?:care|mind|matter) (?:which|what) (?=${TOWN}airport)`,
  `(?:which|what) (?=${TOWN}airport (?:is (?:the )?(?:clos|near|best|most|cheap|eas)|should))`,
  "(?:que|cual) (?=aeropuerto [^,.?]{0,30}(?:cerca|conviene|mejor))|哪个(?=机场.{0,6}(?:近|方便|便宜))",
  "(?:cualquier|cualquiera de los|todos los|igual (?:el|que)|importa (?:el|que)) (?=aeropuerto)",
  "(?:任何|任一|任意|随便|所有)[^,。]{0,6}?(?=机场)|哪个(?=机场.{0,4}[都均])",
);
const NEARBY = anyOf(
  `(?:nearby|neighbou?ring|surrounding|alternate|alternative|secondary|other|smaller) (?=${TOWN}airports)|(?:nearby|neighbou?ring|alternate|alternative|secondary) (?=airport)`,
  "(?<=airports )(?:nearby|near|around|close|in the area)|(?<=an(?:y|other)? airport )(?:nearby|close by)",
  "(?<=aeropuertos? )(?:cercanos?|altern\\w+|de la zona|de alrededor)|otros (?=aeropuertos)",
  "(?:附近|周边|周围|邻近|其他|其它|别的)的?(?=机场)",
);
/** "Another airport" may turn one down, and asks for a comparison only beside a word of price. */
const ANOTHER = anyOf("(?:another|different|cheaper|otro) (?=airport|aeropuerto)|换个?(?=机场)");
const AIRPORT = anyOf("(?:area )?airports?|aeropuertos?|机场");
const LEAVING = anyOf("from|out of|leav\\w+|depart\\w*|origin|home|desde|salir|salida|出发|起飞");
const LANDING = anyOf(
  "into|to(?! drive| check| try| use| look| see| fly)|land\\w*|arriv\\w+|destination|there|llegar|llegada|aterriz\\w+|destino|到达|降落|目的地|那边",
);
const OR =
  /^(?:,? ?(?:or|o|或者?是?)(?: (?:maybe|even|from|to|into|out of|desde|de|a))* ?|, ?|\/|、)$/;

export function otherAirportsIn(text: Text): OtherAirports | undefined {
  const places = text.message.items.flatMap(({ start, end, entity }): Mention[] =>
    entity?.type === "place" ? [{ start, end, text: entity.text }] : [],
  );
  const isOffered = nearbyAirportsIn(text.message) !== undefined;
  return isOffered ? undefined : (listedIn(text, places) ?? anyAirportIn(text, places));
}

/** "To Miami or Fort Lauderdale": the flight goes to the first, and the others are priced. */
function listedIn(text: Text, places: Mention[]): OtherAirports | undefined {
  const { home } = text.message.context;
  for (const [at, first] of places.entries()) {
    const [town] = findPlaces(first.text, home);
    const others: (Mention & { code: string })[] = [];
    for (const next of town ? places.slice(at + 1) : []) {
      const link = text.folded.slice((others.at(-1) ?? first).end, next.start);
      const [other] = findPlacesNear(next.text, town ? [town] : []);
      if (!town || !other || !OR.test(link) || distanceKm(town.center, other.center) > NEARBY_KM)
        break;
      others.push({ ...next, code: other.code });
    }
    const used = { start: first.end, end: others.at(-1)?.end ?? first.end };
    if (!/\b(?:or|o)\b|或|\//.test(text.folded.slice(used.start, used.end))) continue;
    const codes = others.map(({ code }) => code).slice(0, PLAN_LIMITS.otherAirports);
    const isEnd = ({ legs: [out] }: FlightPart): boolean =>
      isSameArea(out?.from, town) || isSameArea(out?.to, town);
    return {
      used: [used],
      commandsFor: (flight) => (isEnd(flight) ? [{ type: "offer_airports", codes }] : []),
    };
  }
  return undefined;
}

function anyAirportIn(text: Text, places: Mention[]): OtherAirports | undefined {
  const [nearby] = [...find(text, NEARBY), ...(has(text, PRICE) ? find(text, ANOTHER) : [])];
  const cue = nearby ?? find(text, ANY)[0];
  if (!cue || /(?:\bno|\bnot|n't|\bsin|不要?|别) ?(?:\w+ )?$/.test(lead(text, cue)))
    return undefined;
  const clause = clauseOf(text, cue);
  const airports = find(text, AIRPORT, clause);
  const isOfGround = itemsIn(text, clause).some(
    (it) => it.tags.has("via") || /hotel|shuttle|lounge|酒店/.test(it.text.replaceAll(" ", "")),
  );
  const isExcepting = /\b(?:but|except|excepto|menos|salvo)\b|除了/.test(
    text.folded.slice(cue.end),
  );
  if (isExcepting || (isOfGround && !text.message.tags.has("product:flight"))) return undefined;

  const gapTo = ({ start, end }: Stretch): number =>
    Math.max(start - (airports[0] ?? cue).end, cue.start - end);
  const beside =
    places.find((it) => gapTo(it) <= 0) ??
    places.find((it) => gapTo(it) <= 8 && it.start > cue.start) ??
    places.find((it) => gapTo(it) <= 2);
  const [out] = legsOf(text.message.context.plan);
  const held = [out?.from, out?.to].filter((it) => it !== undefined);
  const [town] = beside ? findPlacesNear(beside.text, held) : [];
  const isHeld = held.some((it) => isSameArea(it, town));
  return {
    used: [cue, ...airports, ...(beside && isHeld ? [beside] : [])],
    commandsFor: (flight) =>
      commandsAround(flight, endsMeant(text, clause, flight, town), !!nearby),
  };
}

function endsMeant(
  text: Text,
  clause: Stretch,
  { legs: [out] }: FlightPart,
  town?: Place,
): ("from" | "to")[] {
  const ends = ["from", "to"] as const;
  if (town) return ends.filter((end) => isSameArea(out?.[end], town));
  const cued = ends.filter((end) => has(text, end === "from" ? LEAVING : LANDING, clause));
  const isAsked = text.message.context.asked.some(({ field }) => field === "flight.from");
  return cued.length > 0 ? cued : isAsked ? ["from"] : [...ends];
}

/** One search takes in all of a city that has a code of its own, so "any" needs no other. */
function commandsAround(flight: FlightPart, ends: ("from" | "to")[], isNearby: boolean): Command[] {
  const widened: Command[] = [];
  const [first, second] = ends.filter((end) => {
    const place = flight.legs[0]?.[end];
    const city = place && placeNear(place.center);
    if (!city || !METRO_AIRPORTS[city.code] || !isSearchedWith(city, place.code)) return !!city;
    if (city.code !== place.code)
      widened.push({
        type: "update_leg",
        partId: flight.id,
        leg: 0,
        wishes: { [end]: refTo(city) },
      });
    return isNearby;
  });
  const around = second ? "both" : first;
  // With nothing to add, the handler says that the search has every airport already.
  const codes = ends.flatMap((end) => flight.legs[0]?.[end]?.code ?? []);
  if (around) return [...widened, { type: "offer_airports", around }];
  return widened.length > 0 ? widened : codes.length > 0 ? [{ type: "offer_airports", codes }] : [];
}
