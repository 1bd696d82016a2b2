import { rentalTotal } from "../cars/rentals";
import { airport } from "../geography/airports";
import { afterTaxMinor, feeMinor, PLANS, penaltyMinor, ROOMS } from "../hotels/rates";
import type { CarOrder, Order, StayOrder, Traveler } from "../orders/order";
import { standingOf } from "../orders/statuses";
import { drawInt } from "../support/draw";
import { decimal, decimalOf } from "../support/money";
import { wallTime } from "../support/time";
import { airPartsOf } from "./air-booking-format";
import { globalHotelId, HOTEL_CHAIN, sabreHotelId } from "./codes";
import { creationOf, itemIdOf, statusName } from "./record-format";

function travelerOf(traveler: Traveler): object {
  const { id, givenName, surname, type, passengerCode, bornOn: birthDate, gender } = traveler;
  const person = { givenName, surname, birthDate };
  const document = { documentType: "SECURE_FLIGHT_PASSENGER_DATA", ...person, gender };
  return {
    ...person,
    type: type.toUpperCase(),
    passengerCode,
    nameAssociationId: id,
    nameReferenceCode: traveler.nameReferenceCode,
    loyaltyPrograms: traveler.requests
      .filter((request) => request.type === "loyalty")
      .map(({ code, number }) => ({ supplierCode: code || undefined, programNumber: number })),
    ...(traveler.hasSecureFlightData && { identityDocuments: [document] }),
  };
}

/** The airline never answers these, so they stay on request. */
function specialServicesOf({ id, requests }: Traveler): object[] {
  return requests
    .filter(({ type }) => type !== "loyalty" && type !== "note")
    .map(({ type, code }) => ({
      travelerIndices: [Number(id)],
      ...(type === "seat" ? { code: "RQST", message: code } : { code }),
      statusCode: "NN",
      statusName: statusName("NN"),
    }));
}

const vendorNumber = (locator: string, status: string): string | undefined =>
  standingOf(status) === "confirmed"
    ? String(10_000_000 + drawInt(89_999_999, locator))
    : undefined;

function hotelOf({ rate, locator }: StayOrder, status: string): object {
  const { hotel, stay, freeUntilMs } = rate;
  const amount = (minor: number): string => decimal(minor, stay.currency);
  return {
    itemId: itemIdOf(0),
    confirmationId: vendorNumber(locator, status),
    hotelName: hotel.name,
    address: { street: hotel.street, city: hotel.city, countryCode: hotel.country },
    checkInDate: stay.checkIn,
    checkInTime: "15:00",
    checkOutDate: stay.checkOut,
    checkOutTime: "11:00",
    leadTravelerIndex: 1,
    room: { roomType: ROOMS[rate.room].name, quantity: 1 },
    isRefundable: freeUntilMs !== undefined,
    refundPenalties: [
      {
        applicableFromDate: freeUntilMs && wallTime(freeUntilMs, hotel.zone).date,
        penalty: { amount: amount(penaltyMinor(rate)), currencyCode: stay.currency },
      },
    ],
    hotelStatusCode: status,
    hotelStatusName: statusName(status),
    chainCode: HOTEL_CHAIN.ChainCode,
    propertyId: globalHotelId(hotel.serial),
    sabrePropertyId: sabreHotelId(hotel.serial),
    paymentPolicy: PLANS[rate.plan].isPrepaid ? "DEPOSIT" : "GUARANTEE",
    payment: {
      subtotal: amount(rate.baseMinor),
      taxes: amount(rate.taxMinor),
      fees: amount(feeMinor(rate)),
      total: amount(afterTaxMinor(rate)),
      currencyCode: stay.currency,
    },
    numberOfGuests: stay.guests,
  };
}

function carOf({ rental, locator }: CarOrder, status: string): object {
  const { vendor, pickUp, dropOff, currency } = rental;
  const { city, country } = airport(pickUp.airport);
  return {
    itemId: itemIdOf(0),
    confirmationId: vendorNumber(locator, status),
    travelerIndex: 1,
    vendorName: vendor.name,
    vendorCode: vendor.code,
    pickUpLocationCode: pickUp.airport,
    pickUpAddress: { city, countryCode: country },
    pickUpDate: pickUp.date,
    pickUpTime: pickUp.time,
    dropOffLocationCode: dropOff.airport,
    dropOffDate: dropOff.date,
    dropOffTime: dropOff.time,
    isRefundable: true,
    carStatusCode: status,
    carStatusName: statusName(status),
    vehicleTypeCode: rental.car.type,
    numberOfVehicles: 1,
    payment: { total: decimalOf(rentalTotal(rental)), currencyCode: currency },
  };
}

function itemsOf(order: Order): object {
  if (order.kind === "flight") return airPartsOf(order);
  const [status] = order.statuses;
  if (!status) return {};
  return order.kind === "hotel"
    ? { hotels: [hotelOf(order, status)] }
    : { cars: [carOf(order, status)] };
}

export function bookingOf(order: Order): object {
  const { locator, travelers, remarks } = order;
  const specialServices = travelers.flatMap(specialServicesOf);
  return {
    bookingId: locator,
    // Sabre shows a fresh hold as not cancelable, so this flag cannot be trusted.
    isCancelable: order.state !== "held",
    isTicketed: false,
    creationDetails: creationOf(order),
    travelers: travelers.map(travelerOf),
    ...(remarks.length > 0 && { remarks: remarks.map((text) => ({ type: "GENERAL", text })) }),
    ...(specialServices.length > 0 && { specialServices }),
    ...itemsOf(order),
  };
}
