import { z } from "zod";
import { coordinatesSchema } from "@/lib/travel/geo";
import { propertyIdOf } from "@/lib/travel/property-id";
import { amenitiesIn } from "../../hotel-offer";
import { lenientList } from "../../parsing";
import type { ListedHotel } from "../../ports";

const MOST_PHOTOS = 5;

const text = z.string().nullish();

const accommodationSchema = z.object({
  id: z.string().min(1),
  name: z.string().min(1),
  rating: z.number().nullish(),
  amenities: lenientList(z.object({ type: z.string() })).catch([]),
  photos: lenientList(z.object({ url: z.url({ protocol: /^https$/ }) })).catch([]),
  review_score: z.number().positive().max(10).nullish().catch(null),
  review_count: z.int().positive().nullish().catch(null),
  location: z.object({
    geographic_coordinates: coordinatesSchema,
    address: z.object({ line_one: text, city_name: text, country_code: text }).nullish(),
  }),
});

export function hotelOf(accommodation: unknown): ListedHotel | null {
  const hotel = accommodationSchema.safeParse(accommodation).data;
  if (!hotel) return null;
  const { geographic_coordinates: location, address } = hotel.location;
  const { review_score: score, review_count: count } = hotel;
  const photos = hotel.photos.slice(0, MOST_PHOTOS).map(({ url }) => url);
  return {
    id: propertyIdOf(hotel.name, location),
    name: hotel.name,
    location,
    address: [address?.line_one, address?.city_name].filter(Boolean).join(", ") || undefined,
    countryCode: address?.country_code ?? undefined,
    stars: hotel.rating ?? undefined,
    amenities: amenitiesIn(hotel.amenities.map(({ type }) => type)),
    ...(photos.length > 0 && { photos }),
    ...(score && { reviews: { score, count: count ?? undefined } }),
    supplierCode: hotel.id,
    cityName: address?.city_name ?? undefined,
  };
}
