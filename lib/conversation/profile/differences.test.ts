import { expect, test } from "vitest";
import { formatterFor } from "@/lib/replies/formatter";
import type { FlightOffer } from "@/lib/travel/offer";
import { flightOffer } from "@/test/support/offers";
import { differenceOf } from "./differences";

function leavingAt(time: string): FlightOffer {
  const [segment] = flightOffer(200).slices[0].segments;
  const departure = { ...segment.departure, at: `2027-03-16T${time}:00-05:00` };
  return flightOffer(200, ["UA"], { slices: [{ segments: [{ ...segment, departure }] }] });
}

function told(locale: string, was: string, now: string): string {
  const formatter = formatterFor({ language: "en", locale, timeZone: "UTC", today: "2027-03-10" });
  return formatter.write(differenceOf(leavingAt(was), [leavingAt(now)]));
}

test("a time that differs from the last trip's is written on the locale's clock", () => {
  expect(told("en-US", "14:00", "15:30")).toMatch(/3:30\sPM instead of 2:00\sPM/);
  expect(told("en-GB", "14:00", "15:30")).toContain("15:30 instead of 14:00");
});

test("a time that is the same is not listed", () => {
  expect(told("en-US", "14:00", "14:00")).not.toContain("instead of");
});
