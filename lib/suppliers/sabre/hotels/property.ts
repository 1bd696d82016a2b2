import { z } from "zod";
import type { Property } from "@/lib/travel/offer";
import { propertyIdOf } from "@/lib/travel/property-id";
import { amenitiesIn } from "../../hotel-offer";
import { inTitleCase, lenientList } from "../../parsing";

const degrees = z.union([z.number(), z.string().trim().min(1).transform(Number)]).pipe(z.number());

export const hotelInfoSchema = z.object({
  HotelCode: z.string().min(1),
  HotelName: z.string().min(1),
  SabreRating: z.coerce.number().positive().max(5).optional().catch(undefined),
  LocationInfo: z.object({
    Latitude: degrees,
    Longitude: degrees,
    Address: z
      .object({
        AddressLine1: z.string(),
        CityName: z.object({ value: z.string().optional() }).optional(),
        CountryName: z.object({ Code: z.string().optional() }).optional(),
      })
      .optional()
      .catch(undefined),
  }),
  Amenities: z.object({ Amenity: lenientList(z.object({ Description: z.string() })) }).optional(),
});

export function propertyOf(info: z.infer<typeof hotelInfoSchema>): Property {
  const { Latitude: latitude, Longitude: longitude, Address } = info.LocationInfo;
  const address = [Address?.AddressLine1, Address?.CityName?.value].flatMap((line) =>
    line ? [inTitleCase(line)] : [],
  );
  return {
    id: propertyIdOf(info.HotelName, { latitude, longitude }),
    name: inTitleCase(info.HotelName),
    location: { latitude, longitude },
    address: address.join(", ") || undefined,
    countryCode: Address?.CountryName?.Code,
    stars: info.SabreRating,
    amenities: amenitiesIn(info.Amenities?.Amenity.map(({ Description }) => Description) ?? []),
  };
}
