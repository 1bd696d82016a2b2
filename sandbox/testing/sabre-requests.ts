import { addDays } from "../support/time";
import type { Leg } from "./amadeus";
import type { Wire } from "./world";

const place = (LocationCode: string): object => ({ LocationCode });

export function shopRequest(legs: object[], adults: number, preferences: object = {}): object {
  return {
    OTA_AirLowFareSearchRQ: {
      Version: "5",
      POS: { Source: [{ PseudoCityCode: "HF01", RequestorID: { Type: "1", ID: "1" } }] },
      OriginDestinationInformation: legs,
      TravelPreferences: preferences,
      TravelerInfoSummary: {
        AirTravelerAvail: [{ PassengerTypeQuantity: [{ Code: "ADT", Quantity: adults }] }],
      },
      TPA_Extensions: { IntelliSellTransaction: { RequestType: { Name: "100ITINS" } } },
    },
  };
}

export const legOf = ([from, to, date]: Leg): object => ({
  DepartureDateTime: `${date}T00:00:00`,
  OriginLocation: place(from),
  DestinationLocation: place(to),
});

export type SabreFare = { slices: Wire[][]; total: number; adults: number };

/** Follows a grouped reply's references to each fare's flights, in createBooking's form. */
export function faresOf({ groupedItineraryResponse: reply }: Wire): SabreFare[] {
  const resolve = (list: Wire[], { ref }: Wire): Wire => list.find(({ id }) => id === ref);
  const [group] = reply.itineraryGroups ?? [];
  return (group?.itineraries ?? []).map(({ legs, pricingInformation: [{ fare }] }: Wire) => {
    const [{ passengerInfo }] = fare.passengerInfoList;
    const slices = legs.map((leg: Wire, index: number) =>
      resolve(reply.legDescs, leg).schedules.map((schedule: Wire) => {
        const { carrier, departure, arrival } = resolve(reply.scheduleDescs, schedule);
        const { departureDate } = group.groupDescription.legDescriptions[index];
        return {
          airlineCode: carrier.marketing,
          flightNumber: carrier.marketingFlightNumber,
          fromAirportCode: departure.airport,
          toAirportCode: arrival.airport,
          departureDate: addDays(departureDate, schedule.departureDateAdjustment ?? 0),
          departureTime: departure.time.slice(0, 5),
          bookingClass: passengerInfo.fareComponents[index].segments[0].segment.bookingCode,
          flightStatusCode: "NN",
        };
      }),
    );
    return { slices, total: fare.totalFare.totalPrice, adults: passengerInfo.passengerNumber };
  });
}

export function revalidateRequest({ slices, adults }: SabreFare): object {
  const legs = slices.map((flights) => ({
    ...legOf([flights[0].fromAirportCode, flights.at(-1).toAirportCode, flights[0].departureDate]),
    TPA_Extensions: {
      Flight: flights.map((flight) => ({
        ...legOf([flight.fromAirportCode, flight.toAirportCode, flight.departureDate]),
        Number: flight.flightNumber,
        ClassOfService: flight.bookingClass,
        Airline: { Marketing: flight.airlineCode },
      })),
    },
  }));
  return shopRequest(legs, adults);
}

export const rateCriteria = (room: object = { Adults: 1 }): object => ({
  CurrencyCode: "USD",
  StayDateTimeRange: { StartDate: "2027-03-09", EndDate: "2027-03-12" },
  Rooms: { Room: [{ Index: 1, ...room }] },
});

export function envelope(security: string, body: string): string {
  const header = `<s:Header><w:Security xmlns:w="urn:security">${security}</w:Security></s:Header>`;
  return `<s:Envelope xmlns:s="urn:soap">${header}<s:Body>${body}</s:Body></s:Envelope>`;
}
