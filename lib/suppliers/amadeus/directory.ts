import { z } from "zod";
import { coordinatesSchema } from "@/lib/travel/geo";
import { propertyIdOf } from "@/lib/travel/property-id";
import { amenitiesIn } from "../hotel-offer";
import type { Reader } from "../http/gateway";
import type { Read } from "../outcomes";
import { inTitleCase, ok, readableOf } from "../parsing";
import type { HotelDirectory, HotelQuery, ListedHotel } from "../ports";
import { failureIn, hasIssue, issuesIn } from "./gateway";

const KEYWORD_LENGTH = { min: 4, max: 40 };
const MAX_MATCHES = 20;
const MAX_RADIUS_KM = 300;
/** Each is a way of saying that a code or an area has no hotel. */
const NO_SUCH_HOTEL = [895, 1257, 1797, 3237, 11126];

const listReply = z.object({ data: z.array(z.unknown()) });

// Autocomplete gives `hotelIds`, and the list gives `hotelId`.
const hotelSchema = z.object({
  name: z.string().min(1),
  hotelId: z.string().optional(),
  hotelIds: z.array(z.string()).optional(),
  geoCode: coordinatesSchema,
  rating: z.coerce.number().positive().optional().catch(undefined),
  amenities: z.array(z.string()).default([]),
  address: z
    .object({ cityName: z.string().optional(), countryCode: z.string().optional() })
    .optional(),
});

export function amadeusDirectory(reader: Reader): HotelDirectory {
  return {
    supplier: "amadeus",
    async searchByName(name, countryCode) {
      const keyword = keywordFor(name);
      if (!keyword) return ok([]);
      const query = new URLSearchParams({ keyword, max: String(MAX_MATCHES) });
      query.append("subType", "HOTEL_GDS");
      query.append("subType", "HOTEL_LEISURE");
      if (countryCode) query.set("countryCode", countryCode);
      return list(reader, `hotel?${query}`);
    },
    async lookUp(supplierCode) {
      if (!/^[A-Z0-9]{8}$/.test(supplierCode)) return ok(null);
      const hotels = await list(reader, `hotels/by-hotels?hotelIds=${supplierCode}`);
      if (hotels.kind === "failed") return hotels;
      return ok(hotels.value.find((hotel) => hotel.supplierCode === supplierCode) ?? null);
    },
  };
}

export function hotelsAround(
  reader: Reader,
  { center, radiusKm }: HotelQuery,
): Promise<Read<ListedHotel[]>> {
  const query = new URLSearchParams({
    latitude: center.latitude.toFixed(5),
    longitude: center.longitude.toFixed(5),
    radius: String(Math.min(Math.ceil(radiusKm), MAX_RADIUS_KM)),
    radiusUnit: "KM",
  });
  return list(reader, `hotels/by-geocode?${query}`);
}

/** Autocomplete takes 4 to 40 plain characters. Empty for a name with no Latin letter or digit. */
function keywordFor(name: string): string {
  const plain = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[’‘]/g, "'")
    .replace(/[^A-Za-z0-9'-]+/g, " ")
    .trim();
  if (!/[A-Za-z0-9]/.test(plain)) return "";
  if (plain.length < KEYWORD_LENGTH.min) return `${plain} hotel`;
  return plain.slice(0, KEYWORD_LENGTH.max).trimEnd();
}

async function list(reader: Reader, path: string): Promise<Read<ListedHotel[]>> {
  const reply = await reader.read({ method: "GET", path: `/v1/reference-data/locations/${path}` });
  if (reply.kind === "failed") return reply;
  if (hasIssue(reply.value, NO_SUCH_HOTEL)) return ok([]);
  const entries = listReply.safeParse(reply.value.body).data?.data;
  if (!entries || issuesIn(reply.value).length > 0) return failureIn(reply.value);
  return readableOf(entries.map(listedHotelOf));
}

function listedHotelOf(entry: unknown): ListedHotel | null {
  const hotel = hotelSchema.safeParse(entry).data;
  const supplierCode = hotel?.hotelId ?? hotel?.hotelIds?.[0];
  if (!hotel || !supplierCode) return null;
  const { name, geoCode, address } = hotel;
  return {
    id: propertyIdOf(name, geoCode),
    name: inTitleCase(name),
    location: geoCode,
    countryCode: address?.countryCode,
    stars: hotel.rating,
    amenities: amenitiesIn(hotel.amenities),
    supplierCode,
    cityName: address?.cityName && inTitleCase(address.cityName),
  };
}
