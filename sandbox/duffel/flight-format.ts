import { airline } from "../flights/airlines";
import { FAMILIES, fareBasisOf } from "../flights/fare-families";
import {
  type Fare,
  type FareRequest,
  partyPrice,
  totalMinorOf,
  validatingCarrier,
} from "../flights/fares";
import { arrivalOf, departureOf, elapsedMinutes, type Flight, lengthKm } from "../flights/schedule";
import { airport } from "../geography/airports";
import { cityCodeOf } from "../geography/metro-areas";
import { first, last } from "../support/lists";
import { decimal } from "../support/money";
import { isoDuration } from "../support/time";
import type { World } from "../world/world";

const titleCase = (text: string): string =>
  text.toLowerCase().replace(/\b\w/g, (letter) => letter.toUpperCase());

export const isLowCost = (fare: FareRequest): boolean =>
  airline(validatingCarrier(fare)).style === "low_cost";

export const needsInstantPayment = (fare: FareRequest): boolean =>
  isLowCost(fare) || fare.family === "BASIC";

export const isTicketless = (world: World, fare: FareRequest): boolean =>
  validatingCarrier(fare) === "U2" || (world.has("ticketless_airlines") && isLowCost(fare));

const airlineOf = (code: string): object => ({
  id: `arl_${code}`,
  iata_code: code,
  name: titleCase(airline(code).name),
});

function placeOf(code: string): object {
  const { city, country, zone, latitude, longitude } = airport(code);
  return {
    id: `arp_${code}_${country}`.toLowerCase(),
    type: "airport",
    name: `${city} ${code}`,
    iata_code: code,
    iata_city_code: cityCodeOf(code),
    iata_country_code: country,
    city_name: city,
    time_zone: zone,
    latitude,
    longitude,
  };
}

export const segmentIdOf = ({ carrier, number, from, date }: Flight): string =>
  `seg_${carrier}${number}${from}${date.replaceAll("-", "")}`;

function segmentOf(flight: Flight, fare: Fare, passengerIds: readonly string[]): object {
  const { cabin, checkedBags } = FAMILIES[fare.family];
  return {
    id: segmentIdOf(flight),
    origin: placeOf(flight.from),
    destination: placeOf(flight.to),
    departing_at: departureOf(flight).dateTime,
    arriving_at: arrivalOf(flight).dateTime,
    duration: isoDuration(elapsedMinutes([flight])),
    distance: lengthKm(flight).toFixed(1),
    marketing_carrier: airlineOf(flight.carrier),
    marketing_carrier_flight_number: String(flight.number),
    operating_carrier: airlineOf(flight.operator ?? flight.carrier),
    operating_carrier_flight_number: String(flight.number),
    aircraft: { id: `arc_${flight.aircraft}`, iata_code: flight.aircraft, name: flight.aircraft },
    stops: flight.via
      ? [{ id: `sto_${flight.via}`, airport: placeOf(flight.via), duration: "PT40M" }]
      : [],
    passengers: passengerIds.map((id, index) => ({
      passenger_id: id,
      cabin_class: cabin,
      cabin_class_marketing_name: titleCase(cabin.replace("_", " ")),
      fare_basis_code: fareBasisOf(fare.family),
      baggages: [{ type: "checked", quantity: fare.party[index] === "infant" ? 0 : checkedBags }],
    })),
  };
}

export function slicesOf(fare: Fare, passengerIds: readonly string[]): object[] {
  const { brand } = FAMILIES[fare.family];
  return fare.slices.map((slice, index) => ({
    id: `sli_${index + 1}`,
    origin: placeOf(first(slice).from),
    origin_type: "airport",
    destination: placeOf(last(slice).to),
    destination_type: "airport",
    duration: isoDuration(elapsedMinutes(slice)),
    fare_brand_name: brand && titleCase(brand),
    segments: slice.map((flight) => segmentOf(flight, fare, passengerIds)),
  }));
}

/** What an offer and an order both say of a fare. */
export function fareFieldsOf(fare: Fare, passengerIds: readonly string[]): object {
  const price = partyPrice(fare);
  const { currency } = fare;
  const condition = FAMILIES[fare.family].isRefundable
    ? { allowed: true, penalty_amount: decimal(0, currency), penalty_currency: currency }
    : { allowed: false, penalty_amount: null, penalty_currency: null };
  return {
    live_mode: false,
    owner: airlineOf(validatingCarrier(fare)),
    total_amount: decimal(totalMinorOf(price), currency),
    total_currency: currency,
    base_amount: decimal(price.baseMinor, currency),
    base_currency: currency,
    tax_amount: decimal(price.taxMinor, currency),
    tax_currency: currency,
    conditions: { refund_before_departure: condition, change_before_departure: condition },
    slices: slicesOf(fare, passengerIds),
  };
}
