import { z } from "zod";
import type { Agency } from "@/lib/platform/supplier-settings";
import type { FlightOffer } from "@/lib/travel/offer";
import { bySeniority } from "@/lib/travel/party";
import type { Passport } from "@/lib/travel/passport";
import { type Flyer, flyersOf } from "../flyers";
import { internationalPhone, splitPhone } from "../phone";
import type { Purchase } from "../ports";
import { TRAVELER_TYPES } from "./search-request";

/** Every order is placed on this queue, the only way to find one whose locator never reached us. */
export const RECOVERY_QUEUE = { number: "50", category: "0" };

/** Counted in midnights, so a hold that nobody tickets or cancels lapses after one or two days. */
const CANCEL_DELAY = "2D";

const GENDERS = { female: "FEMALE", male: "MALE", unspecified: "UNSPECIFIED" } as const;

const handleSchema = z.looseObject({
  travelerPricings: z.array(
    z.looseObject({
      travelerId: z.string(),
      travelerType: z.string(),
      associatedAdultId: z.string().optional(),
    }),
  ),
});

export function orderRequest(
  purchase: Purchase<FlightOffer>,
  agency: Agency,
  officeId?: string,
): object {
  const { offer, manifest, reference, passports } = purchase;
  const flyers = flyersOf(manifest, offer.party);
  const { callingCode, number } = splitPhone(internationalPhone(manifest.contact.phone, agency));
  const contact = {
    emailAddress: manifest.contact.email,
    phones: [{ deviceType: "MOBILE", countryCallingCode: callingCode, number }],
  };
  return {
    data: {
      type: "flight-order",
      flightOffers: [numberedFor(flyers, offer)],
      travelers: flyers.map((flyer) => ({
        id: idOf(flyer),
        dateOfBirth: flyer.bornOn,
        gender: GENDERS[flyer.gender],
        name: { firstName: flyer.givenName, lastName: flyer.familyName },
        contact,
        documents: documentsOf(passports?.[flyer.position]),
        loyaltyPrograms: flyer.loyalty && [
          { programOwner: flyer.loyalty.airline, id: flyer.loyalty.number },
        ],
      })),
      remarks: { general: [{ subType: "GENERAL_MISCELLANEOUS", text: reference }] },
      ticketingAgreement: { option: "DELAY_TO_CANCEL", delay: CANCEL_DELAY },
      automatedProcess: [{ code: "IMMEDIATE", queue: RECOVERY_QUEUE, officeId }],
    },
  };
}

function documentsOf(passport: Passport | undefined): object[] | undefined {
  return (
    passport && [
      {
        documentType: "PASSPORT",
        number: passport.number,
        expiryDate: passport.expiresOn,
        issuanceCountry: passport.country,
        nationality: passport.country,
        holder: true,
      },
    ]
  );
}

function idOf({ position }: Flyer): string {
  return String(position + 1);
}

/** The offer with its travelers numbered as in the manifest, so a ticket names its holder. */
function numberedFor(flyers: Flyer[], offer: FlightOffer): object {
  const priced = handleSchema.parse(offer.handle);
  const unplaced = bySeniority(flyers, offer.party);
  const newIds = new Map<string | undefined, string>();
  for (const { travelerId, travelerType } of priced.travelerPricings) {
    const match = unplaced.findIndex(({ type }) => TRAVELER_TYPES[type] === travelerType);
    const [flyer] = unplaced.splice(Math.max(match, 0), 1);
    if (flyer) newIds.set(travelerId, idOf(flyer));
  }
  return {
    ...priced,
    travelerPricings: priced.travelerPricings.map((pricing) => ({
      ...pricing,
      travelerId: newIds.get(pricing.travelerId),
      associatedAdultId: newIds.get(pricing.associatedAdultId),
    })),
  };
}
