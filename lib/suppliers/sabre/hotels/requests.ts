import type { Agency } from "@/lib/platform/supplier-settings";
import type { Room, Traveler } from "@/lib/travel/party";
import type { Day } from "@/lib/travel/time";
import { childAgeOn, fullestOf } from "../../guests";
import { ticketedName } from "../../names";
import type { HotelQuery } from "../../ports";
import type { Handle } from "./offers";

/** Beyond forty hotels Sabre answers from its cache. */
const PAGE_SIZE = 40;
const MOST_RATE_CODES = 8;
const LOWEST_RATE_OF_EACH_SOURCE = "2";
/** A booking takes no age of 0. */
const YOUNGEST_AGE = 1;

type Dates = { checkIn: Day; checkOut: Day };

export function availRequest(
  query: Omit<HotelQuery, "timeZone">,
  pcc: string,
  hotelName?: string,
): object {
  const { center, radiusKm, rooms, currency } = query;
  const GeoCode = { Latitude: center.latitude, Longitude: center.longitude };
  return {
    GetHotelAvailRQ: {
      POS: { Source: { PseudoCityCode: pcc } },
      SearchCriteria: {
        OffSet: 1,
        PageSize: PAGE_SIZE,
        SortBy: "DistanceFrom",
        SortOrder: "ASC",
        GeoSearch: { GeoRef: { Radius: Math.ceil(radiusKm), UOM: "KM", GeoCode } },
        // Without rates, a hotel is listed even when it is full.
        ...(hotelName && { HotelPref: { HotelName: hotelName }, RateDetailsInd: false }),
        RateInfoRef: {
          CurrencyCode: currency,
          BestOnly: LOWEST_RATE_OF_EACH_SOURCE,
          PrepaidQualifier: "IncludePrepaid",
          ...candidatesFor(query.rateCodes),
          ...stayIn(fullestOf(rooms), query),
        },
      },
    },
  };
}

export function detailsRequest(
  stay: Dates & Pick<HotelQuery, "rooms" | "currency" | "rateCodes">,
  hotelCode: string,
  pcc: string,
): object {
  return {
    GetHotelDetailsRQ: {
      POS: { Source: { PseudoCityCode: pcc } },
      SearchCriteria: {
        HotelRefs: { HotelRef: { HotelCode: hotelCode, CodeContext: "GLOBAL" } },
        HotelContentRef: { DescriptiveInfoRef: { LocationInfo: true } },
        RateInfoRef: {
          CurrencyCode: stay.currency,
          PrepaidQualifier: "IncludePrepaid",
          ...candidatesFor(stay.rateCodes),
          ...stayIn(fullestOf(stay.rooms), stay),
        },
      },
    },
  };
}

export function priceCheckRequest(rateKey: string, room: Room, dates: Dates, pcc: string): object {
  return {
    HotelPriceCheckRQ: {
      POS: { Source: { PseudoCityCode: pcc } },
      RateInfoRef: { RateKey: rateKey, ...stayIn(room, dates) },
    },
  };
}

/** The agency guarantees the room in its own name, so no card number is ever sent. */
export function bookingContent(
  sale: Pick<Handle, "paymentPolicy" | "guarantee"> & {
    bookingKey: string;
    checkIn: Day;
    note?: string;
  },
  guests: Traveler[],
  { name, address, iataNumber }: Agency,
): object {
  const form =
    sale.guarantee === "AGENCY_IATA"
      ? { agencyIataNumber: iataNumber }
      : { agencyAddress: { name, ...address } };
  return {
    travelers: guests.map((guest) => {
      const { givenName, familyName: surname } = ticketedName(guest);
      const age = childAgeOn(sale.checkIn, guest);
      return age !== undefined
        ? { givenName, surname, passengerCode: "CNN", age: Math.max(age, YOUNGEST_AGE) }
        : { givenName, surname, passengerCode: "ADT" };
    }),
    hotel: {
      bookingKey: sale.bookingKey,
      rooms: [{ travelerIndices: guests.map((_, index) => index + 1) }],
      paymentPolicy: sale.paymentPolicy,
      formOfPayment: 1,
      specialInstruction: sale.note,
    },
    payment: { formsOfPayment: [{ type: sale.guarantee, ...form }] },
  };
}

function candidatesFor(rateCodes: string[] = []): object {
  if (rateCodes.length === 0) return {};
  const codes = rateCodes.slice(0, MOST_RATE_CODES).map((RatePlanCode) => ({ RatePlanCode }));
  return { RatePlanCandidates: { ExactMatchOnly: false, RatePlanCandidate: codes } };
}

function stayIn({ adults, childAges }: Room, { checkIn, checkOut }: Dates): object {
  const children = childAges.length > 0 && { ChildAges: childAges.join(",") };
  return {
    StayDateTimeRange: { StartDate: checkIn, EndDate: checkOut },
    Rooms: { Room: [{ Index: 1, Adults: adults, Children: childAges.length, ...children }] },
  };
}
