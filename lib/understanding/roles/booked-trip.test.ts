import { expect, test } from "vitest";
import { openingContext, understand } from "../understand";

const actOf = async (text: string) =>
  (await understand(text, openingContext("2027-03-10", "en-US"))).act.type;

test.for([
  ["my flight's cancelled", "disrupted"],
  ["United just canceled my flight to Denver tomorrow", "disrupted"],
  ["our flight has been delayed 4 hours", "disrupted"],
  ["I missed my connection", "disrupted"],
  ["the hotel has no record of my reservation", "disrupted"],
  ["me cancelaron el vuelo", "disrupted"],
  ["mi vuelo está retrasado", "disrupted"],
  ["我的航班被取消了", "disrupted"],
  ["航班延誤了", "disrupted"],
  ["can I get an invoice?", "documents"],
  ["reciept pls", "documents"],
  ["add it to my calendar", "documents"],
  ["añádelo a mi calendario", "documents"],
  ["幫我加到行事曆", "documents"],
  ["are we all set?", "trip_status"],
  ["show my trips", "trip_status"],
  ["my flight was cancelled, get me an agent", "handoff"],
  ["my flight was cancelled so I need a hotel in Denver tonight", "plan"],
  ["a hotel in Rome on March 20, with an invoice", "plan"],
  ["cancel my flight", "cancel_trip"],
])("%s is %s", async ([text, act]) => {
  expect(await actOf(text)).toBe(act);
});
