import { z } from "zod";
import { ok, readableOf } from "../../parsing";
import type { HotelDirectory, ListedHotel } from "../../ports";
import { type Duffel, dataIn, failureIn, pathTo, post, readOne } from "../connection";
import { hotelOf } from "./property";

const ACCOMMODATION = "/stays/accommodation";
const MIN_QUERY_LENGTH = 3;

const suggestionSchema = z.object({
  accommodation_id: z.string(),
  accommodation_name: z.string(),
  accommodation_location: z.unknown(),
});

export function duffelDirectory({ gateway }: Duffel): HotelDirectory {
  return {
    supplier: "duffel",
    async searchByName(name, countryCode) {
      const query = name.length < MIN_QUERY_LENGTH ? `${name} hotel` : name;
      const reply = await gateway.read(post(`${ACCOMMODATION}/suggestions`, { query }));
      if (reply.kind === "failed") return reply;
      const entries = dataIn(reply.value);
      if (!Array.isArray(entries)) return failureIn(reply.value);
      const hotels = readableOf(entries.map(suggestedHotel));
      if (hotels.kind === "failed" || !countryCode) return hotels;
      return ok(hotels.value.filter((hotel) => (hotel.countryCode ?? countryCode) === countryCode));
    },
    lookUp: (id) => readOne(gateway, pathTo(ACCOMMODATION, id), hotelOf),
  };
}

function suggestedHotel(entry: unknown): ListedHotel | null {
  const suggestion = suggestionSchema.safeParse(entry).data;
  if (!suggestion) return null;
  const { accommodation_id: id, accommodation_name: name, accommodation_location } = suggestion;
  return hotelOf({ id, name, location: accommodation_location });
}
