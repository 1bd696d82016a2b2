import { expect, test } from "vitest";
import { isPlanCommand } from "@/lib/commands/plan-commands";
import { firstPart } from "@/lib/travel/plan";
import { converse } from "./conversations";
import { outline } from "./outline";

test.for([
  ["my flight's cancelled", "ask_booking isReport=true"],
  ["United just canceled my flight to Denver tomorrow", "ask_booking isReport=true"],
  ["our flight has been delayed 4 hours", "ask_booking isReport=true"],
  ["I missed my connection", "ask_booking isReport=true"],
  ["the hotel has no record of my reservation", "ask_booking isReport=true"],
  ["me cancelaron el vuelo", "ask_booking isReport=true"],
  ["mi vuelo está retrasado", "ask_booking isReport=true"],
  ["我的航班被取消了", "ask_booking isReport=true"],
  ["航班延誤了", "ask_booking isReport=true"],
  ["can I get an invoice?", "ask_documents"],
  ["reciept pls", "ask_documents"],
  ["add it to my calendar", "ask_documents"],
  ["añádelo a mi calendario", "ask_documents"],
  ["幫我加到行事曆", "ask_documents"],
  ["are we all set?", "ask_booking"],
  ["show my trips", "ask_booking"],
  ["my flight was cancelled, get me an agent", "handoff"],

  ["cancel my flight", "cancel_trip"],
])("%s is %s", ([text, expected]) => {
  expect(outline(converse([text]))).toBe(expected);
});

test.for([
  "my flight was cancelled so I need a hotel in Denver tonight",
  "a hotel in Rome on March 20, with an invoice",
])("%s plans a trip, and asks nothing of a booked one", (text) => {
  const { commands, planning } = converse([text]);

  expect(firstPart(planning.plan, "hotel")).toBeDefined();
  expect(commands.filter((it) => !isPlanCommand(it))).toEqual([]);
});
