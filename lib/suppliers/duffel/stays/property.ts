import { z } from "zod";
import { coordinatesSchema } from "@/lib/travel/geo";
import { propertyIdOf } from "@/lib/travel/property-id";
import { amenitiesIn } from "../../hotel-offer";
import { lenientList } from "../../parsing";
import type { ListedHotel } from "../../ports";

const text = z.string().nullish();

const accommodationSchema = z.object({
  id: z.string().min(1),
  name: z.string().min(1),
  rating: z.number().nullish(),
  amenities: lenientList(z.object({ type: z.string() })).catch([]),
  location: z.object({
    geographic_coordinates: coordinatesSchema,
    address: z.object({ line_one: text, city_name: text, country_code: text }).nullish(),
  }),
});

export function hotelOf(accommodation: unknown): ListedHotel | null {
  const hotel = accommodationSchema.safeParse(accommodation).data;
  if (!hotel) return null;
  const { geographic_coordinates: location, address } = hotel.location;
  return {
    id: propertyIdOf(hotel.name, location),
    name: hotel.name,
    location,
    address: [address?.line_one, address?.city_name].filter(Boolean).join(", ") || undefined,
    countryCode: address?.country_code ?? undefined,
    stars: hotel.rating ?? undefined,
    amenities: amenitiesIn(hotel.amenities.map(({ type }) => type)),
    supplierCode: hotel.id,
    cityName: address?.city_name ?? undefined,
  };
}
