import { expect, test } from "vitest";
import { refusesToken, setbackIn } from "./problems";

const RECORD = { orderId: "ABCDEF", locator: "ABCDEF" };

const saying = (category: string, type: string, more = {}) => ({
  status: 200,
  body: { errors: [{ category, type }], ...more },
});

test.each([
  ["UNABLE_TO_BOOK_FLIGHTS_WRONG_STATUS_CODE", "sold_out"],
  ["UNABLE_TO_BOOK_HOTEL_WRONG_STATUS_CODE", "sold_out"],
  ["UNABLE_TO_PRICE_FLIGHTS_THRESHOLD_EXCEEDED", "price_changed"],
  ["UNABLE_TO_BOOK_HOTEL_PRICE_CHANGED", "price_changed"],
  ["UNABLE_TO_BOOK_HOTEL_EXPIRED_BOOKING_KEY", "offer_expired"],
  ["UNABLE_TO_END_TRANSACTION_DUPLICATE_NAMES", "traveler_data"],
  ["TRAVELER_NAME_INVALID", "traveler_data"],
])("%s is a rejection for %s, which keeps any record that was made", (type, reason) => {
  const setback = setbackIn(saying("APPLICATION_ERROR", type), RECORD);
  expect(setback).toMatchObject({ kind: "rejected", reason, leftover: RECORD });
});

test.each([
  ["WARNING", "UNABLE_TO_RETRIEVE_BOOKING"],
  ["APPLICATION_ERROR", "INTERNAL_PROCESSING_TIMEOUT"],
  ["EXTERNAL_SERVER_ERROR", "DOWNLINE_SERVICE_ERROR"],
  ["APPLICATION_ERROR", "SOMETHING_NEW"],
])("after the %s %s, the write may have happened", (category, type) => {
  expect(setbackIn(saying(category, type), RECORD)).toMatchObject({
    kind: "unknown",
    order: RECORD,
  });
});

test.each(["NO_ITEMS_CANCELLED", "NO_TICKETS_VOIDED"])("the warning %s is a rejection", (type) => {
  expect(setbackIn(saying("WARNING", type))).toMatchObject({ kind: "rejected" });
});

test("any other warning is no setback", () => {
  expect(setbackIn(saying("WARNING", "UNABLE_TO_SEND_EMAIL"))).toBeUndefined();
});

test("a reply that names a record is never taken for a refused token", () => {
  const refusal = (more = {}) => refusesToken(saying("UNAUTHORIZED", "UNAUTHORIZED_ACCESS", more));
  expect([refusal(), refusal({ confirmationId: "ABCDEF" })]).toEqual([true, false]);
});
