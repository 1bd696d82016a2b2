import type { Agency } from "@/lib/platform/supplier-settings";
import { type Money, toDecimal } from "@/lib/travel/money";
import type { FlightOffer } from "@/lib/travel/offer";
import { bySeniority, headCount, type Manifest, type Traveler } from "@/lib/travel/party";
import type { Passport } from "@/lib/travel/passport";
import { type Flyer, flyersOf, passportRefusal, refusalOf } from "../../flyers";
import { ticketedName } from "../../names";
import type { OrderWrite } from "../../outcomes";
import { internationalPhone } from "../../phone";
import type { FlightQuery, Purchase } from "../../ports";
import { handleSchema } from "./offer";
import { servicesFor } from "./services";

export const MAX_NAME_PART_LENGTH = 20;

export function offerRequest({ slices, party, cabin }: FlightQuery): object {
  return {
    slices: slices.map(({ from, to, date }) => ({
      origin: from,
      destination: to,
      departure_date: date,
    })),
    passengers: [
      ...Array<object>(party.adults).fill({ type: "adult" }),
      ...party.childAges.map((age) => ({ age })),
      ...Array<object>(party.lapInfants).fill({ type: "infant_without_seat" }),
    ],
    cabin_class: cabin,
  };
}

/** From the agency's prefunded balance, which is apart from the traveler's card. */
export function paymentOf(total: Money): object {
  return { type: "balance", amount: toDecimal(total), currency: total.currency };
}

/** Duffel takes only "m" or "f", so a traveler who gives no gender needs a title that has one. */
export function untitled({ travelers }: Manifest): number[] {
  return travelers.flatMap((traveler, position) => (genderOf(traveler) ? [] : [position]));
}

export function manifestRefusal(purchase: Purchase<FlightOffer>): OrderWrite | undefined {
  const { offer, manifest } = purchase;
  const refuse = (detail: string): OrderWrite => ({
    kind: "rejected",
    reason: "traveler_data",
    detail,
  });
  const parts = manifest.travelers.flatMap((traveler) => Object.values(ticketedName(traveler)));
  if (parts.some((part) => part.length > MAX_NAME_PART_LENGTH)) {
    return refuse(`Duffel takes at most ${MAX_NAME_PART_LENGTH} characters in each part of a name`);
  }
  if (untitled(manifest).length > 0) return refuse("Duffel needs a gender or a title");
  return refusalOf(manifest.travelers, headCount(offer.party)) ?? passportRefusal(purchase);
}

export function orderRequest(
  type: "hold" | "instant",
  { offer, manifest, reference, passports }: Purchase<FlightOffer>,
  agency: Agency,
): object {
  const { offerId, passengerIds } = handleSchema.parse(offer.handle);
  const flyers = flyersOf(manifest, offer.party);
  const seniorFirst = bySeniority(flyers, offer.party);
  const idOf = (flyer: Flyer): string | undefined => passengerIds[seniorFirst.indexOf(flyer)];
  const infantIds = flyers.filter((flyer) => flyer.type === "lap_infant").map(idOf);
  return {
    type,
    selected_offers: [offerId],
    services: servicesFor(offer.extras),
    ...(type === "instant" && { payments: [paymentOf(offer.price.total)] }),
    passengers: flyers.map((flyer) => ({
      id: idOf(flyer),
      given_name: flyer.givenName,
      family_name: flyer.familyName,
      born_on: flyer.bornOn,
      gender: genderOf(flyer),
      title: flyer.title ?? (genderOf(flyer) === "m" ? "mr" : "ms"),
      email: manifest.contact.email,
      phone_number: internationalPhone(manifest.contact.phone, agency),
      identity_documents: documentsOf(passports?.[flyer.position]),
      // The first adults hold the infants, one each.
      infant_passenger_id: infantIds[seniorFirst.indexOf(flyer)],
      loyalty_programme_accounts: flyer.loyalty && [
        { airline_iata_code: flyer.loyalty.airline, account_number: flyer.loyalty.number },
      ],
    })),
    // The ids are in the manifest's order, so that a ticket can name its holder.
    metadata: { reference, passenger_ids: flyers.map(idOf).join() },
  };
}

function documentsOf(passport: Passport | undefined): object[] | undefined {
  return (
    passport && [
      {
        type: "passport",
        unique_identifier: passport.number,
        issuing_country_code: passport.country,
        expires_on: passport.expiresOn,
      },
    ]
  );
}

function genderOf({ gender, title }: Traveler): "m" | "f" | undefined {
  if (gender !== "unspecified") return gender === "male" ? "m" : "f";
  if (!title || title === "dr") return undefined;
  return title === "mr" ? "m" : "f";
}
