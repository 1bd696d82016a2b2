import { z } from "zod";
import { distanceKm, KM_PER_MILE, type Point } from "../geography/distance";
import { cityCentre } from "../geography/towns";
import { hotelsNamed, listInDirectory } from "../hotels/directory";
import { findHotel, type Hotel, hotelsNear } from "../hotels/properties";
import type { World } from "../world/world";
import { amadeusEndpoint, failure, reply } from "./protocol";

/** Every sandbox hotel is independent, and is filed under one made-up chain. */
export const CHAIN_CODE = "ZZ";

export const hotelIdOf = ({ serial }: Hotel): string =>
  `${CHAIN_CODE}${serial.toString(36).toUpperCase().padStart(6, "0")}`;

export function hotelWithId(world: World, id: string): Hotel | undefined {
  const hotel = findHotel(world.seed, Number.parseInt(id.slice(CHAIN_CODE.length), 36));
  return hotel && hotelIdOf(hotel) === id ? hotel : undefined;
}

const placeOf = (hotel: Hotel): object => ({
  name: hotel.name,
  iataCode: hotel.cityCode,
  geoCode: { latitude: hotel.latitude, longitude: hotel.longitude },
});

const listingOf = (hotel: Hotel): object => ({
  chainCode: CHAIN_CODE,
  hotelId: hotelIdOf(hotel),
  rating: hotel.stars,
  timeZoneName: hotel.zone,
  address: { countryCode: hotel.country },
  ...placeOf(hotel),
});

const list = (data: object[]): Response => reply({ data, meta: { count: data.length } });

export const autocompleteHotel = amadeusEndpoint({
  op: "hotel.read",
  input: z.object({
    keyword: z.string().regex(/^[A-Za-z0-9 *'-]{4,40}$/, "expected 4 to 40 plain characters"),
    subType: z.string().regex(/^HOTEL_(GDS|LEISURE)(,HOTEL_(GDS|LEISURE))?$/),
    countryCode: z.string().length(2).toUpperCase().optional(),
    max: z.coerce.number().int().min(1).max(20).default(20),
  }),
  answer({ world }, { keyword, subType, countryCode, max }) {
    const matches = hotelsNamed(world, { keyword, country: countryCode, limit: max });
    const data = matches.map(({ hotel, likeness }) => ({
      id: hotel.serial,
      type: "location",
      subType: subType.split(",")[0],
      relevance: Math.floor(likeness * 100),
      hotelIds: [hotelIdOf(hotel)],
      address: { cityName: hotel.city, stateCode: hotel.state, countryCode: hotel.country },
      ...placeOf(hotel),
    }));
    return reply({ data });
  },
});

const areaSchema = z.object({
  radius: z.coerce.number().int().min(1).max(300).default(5),
  radiusUnit: z.enum(["KM", "MILE"]).default("KM"),
  ratings: z.string().optional(),
});

function listAround(world: World, centre: Point, area: z.infer<typeof areaSchema>): Response {
  const unitKm = area.radiusUnit === "MILE" ? KM_PER_MILE : 1;
  const hotels = hotelsNear(world.seed, centre, area.radius * unitKm).filter(
    ({ stars }) => area.ratings?.split(",").includes(String(stars)) ?? true,
  );
  if (hotels.length === 0) return failure("nothing_found", "No hotel was found in this area");
  listInDirectory(world, hotels);
  return list(
    hotels.map((hotel) => {
      const value = Number((distanceKm(centre, hotel) / unitKm).toFixed(2));
      return { ...listingOf(hotel), distance: { value, unit: area.radiusUnit } };
    }),
  );
}

export const hotelsByCity = amadeusEndpoint({
  op: "hotel.read",
  input: areaSchema.extend({ cityCode: z.string().length(3).toUpperCase() }),
  answer({ world }, query) {
    const centre = cityCentre(query.cityCode);
    return centre ? listAround(world, centre, query) : failure("nothing_found", "Unknown city");
  },
});

export const hotelsByGeocode = amadeusEndpoint({
  op: "hotel.read",
  input: areaSchema.extend({
    latitude: z.coerce.number().min(-90).max(90),
    longitude: z.coerce.number().min(-180).max(180),
  }),
  answer: ({ world }, query) => listAround(world, query, query),
});

export const hotelsByIds = amadeusEndpoint({
  op: "hotel.read",
  input: z.object({ hotelIds: z.string().min(1) }),
  answer({ world, http }) {
    const ids = (http.req.queries("hotelIds") ?? []).flatMap((each) => each.split(","));
    const hotels = ids.flatMap((id) => hotelWithId(world, id) ?? []);
    if (hotels.length > 0) return list(hotels.map(listingOf));
    return failure("invalid_property", "No such property", { parameter: "hotelIds" });
  },
});
