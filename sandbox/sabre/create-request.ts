import { z } from "zod";
import { type ExtraRequest, noteOf, type Traveler } from "../orders/order";
import { cycle } from "../support/lists";
import { applicationError, type BookingError, badRequest } from "./booking-service";
import { passengerCodeSchema, travelerTypeOf } from "./codes";

const LONGEST_NAME = 63;

const amount = z.string().regex(/^\d+(\.\d{1,3})?$/);

const flightDetailsSchema = z.object({
  flights: z
    .array(
      z.object({
        flightNumber: z.int(),
        airlineCode: z.string(),
        fromAirportCode: z.string(),
        toAirportCode: z.string(),
        departureDate: z.iso.date(),
        departureTime: z.string().regex(/^\d\d:\d\d$/),
        bookingClass: z.string(),
        flightStatusCode: z.string(),
        isMarriageGroup: z.boolean().default(false),
        seats: z
          .array(
            z.object({
              travelerIndex: z.int(),
              number: z.string().optional(),
              areaPreferences: z.array(z.string()).default([]),
            }),
          )
          .default([]),
      }),
    )
    .min(1),
  flightPricing: z
    .array(
      z.object({
        qualifiers: z.object({ currencyPricing: z.string().optional() }).optional(),
        priceComparisons: z
          .array(
            z.object({
              desiredAmount: amount,
              comparisonType: z.string().regex(/^(IN|DE)CREASE_BY_(AMOUNT|PERCENT)$/),
              amount: amount.optional(),
              percent: amount.optional(),
            }),
          )
          .default([]),
      }),
    )
    .min(1),
});
export type FlightDetails = z.infer<typeof flightDetailsSchema>;

const hotelSchema = z.object({
  bookingKey: z.string(),
  rooms: z
    .array(z.object({ travelerIndices: z.array(z.int().min(1)).min(1) }))
    .length(1, "GDS hotels take one room a booking"),
  paymentPolicy: z.enum(["DEPOSIT", "GUARANTEE", "LATE"]),
  formOfPayment: z.int().min(1),
  specialInstruction: z.string().optional(),
});
export type HotelToBook = z.infer<typeof hotelSchema>;

const travelerSchema = z.object({
  givenName: z.string(),
  surname: z.string(),
  passengerCode: passengerCodeSchema.default("ADT"),
  nameReferenceCode: z.string().optional(),
  birthDate: z.iso.date().optional(),
  age: z.int().optional(),
  specialServices: z.array(z.object({ code: z.string().regex(/^[A-Z]{4}$/) })).default([]),
  loyaltyPrograms: z
    .array(z.object({ supplierCode: z.string().default(""), programNumber: z.string() }))
    .default([]),
  identityDocuments: z
    .array(
      z.object({
        documentType: z.string(),
        birthDate: z.iso.date().optional(),
        gender: z.string().optional(),
      }),
    )
    .default([]),
});

export const createRequestSchema = z.object({
  flightDetails: flightDetailsSchema.optional(),
  hotel: hotelSchema.optional(),
  car: z.object({ bookingKey: z.string() }).optional(),
  travelers: z.array(travelerSchema).min(1),
  agency: z.object({ address: z.looseObject({}).optional() }).optional(),
  payment: z.object({ formsOfPayment: z.array(z.object({ type: z.string() })) }).optional(),
  remarks: z.array(z.object({ text: z.string().optional() })).default([]),
});
export type CreateRequest = z.infer<typeof createRequestSchema>;

function requestsOf(
  { travelers, flightDetails, hotel }: CreateRequest,
  index: number,
): ExtraRequest[] {
  const { specialServices, loyaltyPrograms } = cycle(travelers, index);
  const areas = (flightDetails?.flights ?? [])
    .flatMap(({ seats }) => seats)
    .filter(({ travelerIndex }) => travelerIndex === index + 1)
    .flatMap(({ areaPreferences }) => areaPreferences);
  return [
    ...specialServices.map(
      ({ code }): ExtraRequest => ({ type: code.endsWith("ML") ? "meal" : "service", code }),
    ),
    ...(index === 0 ? noteOf(hotel?.specialInstruction) : []),
    ...[...new Set(areas)].map((code): ExtraRequest => ({ type: "seat", code })),
    ...loyaltyPrograms.map(
      (each): ExtraRequest => ({
        type: "loyalty",
        code: each.supplierCode,
        number: each.programNumber,
      }),
    ),
  ];
}

export function travelersOf(request: CreateRequest): Traveler[] {
  return request.travelers.map(({ givenName, surname, passengerCode, ...traveler }, index) => {
    const secureFlight = traveler.identityDocuments.find(
      ({ documentType, birthDate, gender }) =>
        /^(SECURE_FLIGHT_PASSENGER_DATA|PASSPORT)$/.test(documentType) && birthDate && gender,
    );
    return {
      id: String(index + 1),
      type: travelerTypeOf(passengerCode),
      passengerCode,
      nameReferenceCode: traveler.nameReferenceCode,
      givenName: givenName.toUpperCase(),
      surname: surname.toUpperCase(),
      bornOn: traveler.birthDate ?? secureFlight?.birthDate,
      gender: secureFlight?.gender,
      hasSecureFlightData: secureFlight !== undefined,
      requests: requestsOf(request, index),
    };
  });
}

export function travelerError(travelers: readonly Traveler[]): BookingError | undefined {
  const names = travelers.map(({ givenName, surname }) => `${surname}/${givenName}`);
  const isPlain = (name: string): boolean =>
    name.length <= LONGEST_NAME + 1 && /^[A-Z][A-Z -]*\/[A-Z][A-Z -]*$/.test(name);
  if (!names.every(isPlain)) {
    return badRequest("TRAVELER_NAME_INVALID", "A name is too long or has special characters.");
  }
  if (new Set(names).size < names.length) {
    return applicationError("UNABLE_TO_END_TRANSACTION_DUPLICATE_NAMES", "Two names are the same.");
  }
  if (travelers.some(({ type, bornOn }, index) => type === "infant" && (index === 0 || !bornOn))) {
    return badRequest("INVALID_VALUE", "An infant needs a birth date and cannot be listed first.");
  }
  return undefined;
}
