import { validatingCarrier } from "../flights/fares";
import { expectedSlices, type FlightOrder } from "../orders/order";
import { standingOf } from "../orders/statuses";
import { drawLetters } from "../support/draw";
import { isoInstant } from "../support/time";
import { offerOf } from "./offer-format";

const OFFICE_ID = "CHI1S2HF1";
const TICKET_STATUSES = { issued: "ISSUED", voided: "VOID", refunded: "REFUNDED" } as const;

const createdAt = (order: FlightOrder): string => isoInstant(order.createdAtMs).slice(0, 19);
const datedLocator = (order: FlightOrder): string =>
  `${order.locator}-${createdAt(order).slice(0, 10)}`;

export const orderIdOf = (order: FlightOrder): string =>
  Buffer.from(datedLocator(order)).toString("base64url");

export const locatorOfId = (id: string): string =>
  Buffer.from(id, "base64url").toString().slice(0, 6);

/** Amadeus hides the industry's codes behind words of its own. One it has no word for shows raw. */
function segmentState(status: string): object {
  const standing = standingOf(status);
  const bookingStatus = {
    confirmed: "CONFIRMED",
    passive: "CONFIRMED",
    requested: "PENDING",
    waitlisted: "WAITLISTED",
    failed: status === "HX" || status === "UN" ? "CANCELLED" : "DENIED",
    unknown: status,
  }[standing];
  return { bookingStatus, segmentType: standing === "passive" ? "PASSIVE" : "ACTIVE" };
}

export function orderOf(order: FlightOrder): object {
  const { locator, fare, travelers, remarks, queue, tickets } = order;
  const carrier = validatingCarrier(fare);
  const record = { creationDate: createdAt(order), flightOfferId: "1" };
  const frame = {
    id: "1",
    travelerIds: travelers.map(({ id }) => id),
    ticketByMs: order.ticketByMs,
    extras: order.extras,
    segmentStates: order.statuses.map(segmentState),
  };
  return {
    type: "flight-order",
    id: orderIdOf(order),
    queuingOfficeId: OFFICE_ID,
    associatedRecords: [
      { reference: locator, originSystemCode: "GDS", ...record },
      { reference: drawLetters(6, carrier, locator), originSystemCode: carrier, ...record },
    ],
    flightOffers: [offerOf({ ...fare, slices: expectedSlices(order) }, frame)],
    travelers: travelers.map(({ id, givenName, surname, bornOn, gender, requests }) => ({
      id,
      dateOfBirth: bornOn,
      gender,
      name: { firstName: givenName, lastName: surname },
      loyaltyPrograms: requests.map(({ code, number }) => ({ programOwner: code, id: number })),
    })),
    ...(remarks.length > 0 && {
      remarks: { general: remarks.map((text) => ({ subType: "GENERAL_MISCELLANEOUS", text })) },
    }),
    ticketingAgreement: { option: tickets.length > 0 ? "CONFIRM" : "DELAY_TO_CANCEL" },
    ...(queue && { automatedProcess: [{ code: "IMMEDIATE", queue, officeId: OFFICE_ID }] }),
    ...(tickets.length > 0 && {
      tickets: tickets.map(({ number, status, travelerId }) => ({
        documentType: "ETICKET",
        documentNumber: number,
        documentStatus: TICKET_STATUSES[status],
        travelerId,
        segmentIds: fare.slices.flat().map((_, index) => String(index + 1)),
      })),
    }),
  };
}

export function queueEntryOf(order: FlightOrder): object {
  return {
    type: "pnrList",
    id: datedLocator(order),
    creation: { dateTime: createdAt(order).slice(0, 16) },
    travelers: order.travelers.map(({ givenName, surname }) => ({
      names: [{ firstName: givenName, lastName: surname }],
    })),
  };
}
