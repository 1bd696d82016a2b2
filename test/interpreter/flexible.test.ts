import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Command } from "@/lib/commands/command";
import { flexibleDaysOf } from "@/lib/commands/flex-dates";
import { parseMessage } from "@/lib/interpreter/reader/parse-message";
import { readAsFlexible } from "@/lib/interpreter/topics/flexible-days";
import { choicesOf } from "@/lib/travel/flexible-days";
import { firstPart } from "@/lib/travel/plan";
import { addDays, daysBetween } from "@/lib/travel/time";
import { choosingContext, read, TODAY } from "./conversations";

const TRIPS = {
  A: "Chicago to New York April 13 to April 16",
  B: "Los Angeles to Washington DC May 3 to May 7",
  C: "New York to London June 10 to June 17 with a hotel",
  O: "Atlanta to San Francisco May 11, one way",
  U: "Flight from Seattle to Chicago",
  "-": "hello",
};

const rows = readFileSync(new URL("flexible.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line !== "" && !line.startsWith("#"))
  .map((line) => line.split(/ \| | => /));

function contextOf(trip: string) {
  const context = choosingContext("en", TRIPS[trip]);
  if (trip !== "U") return context;
  const asked = [{ field: "flight.departDate", partId: "flight-1", leg: 0 }];
  return { ...context, shown: [], asked };
}

function runsOf(days: string[]): string {
  const starts = days.filter((day) => !days.includes(addDays(day, -1)));
  const ends = days.filter((day) => !days.includes(addDays(day, 1)));
  const runs = starts.map((first, at) => [...new Set([first, ends[at]])].map((it) => it.slice(5)));
  return runs.map((run) => run.join("..")).join();
}

function daysOutline(command: Command | undefined, flight): string[] {
  const days = command && flexibleDaysOf(command, flight, TODAY);
  if (!days) return [command ? "no days" : "-"];
  if (!days.returnDays) return [runsOf(days.departDays)];
  const stays = new Set(choicesOf(days).map((it) => daysBetween(it.departDate, it.returnDate)));
  const back = stays.size === 1 ? `${[...stays]} nights` : `back ${runsOf(days.returnDays)}`;
  return [runsOf(days.departDays), back];
}

function outlineOf(command: Command, flight): string | [] {
  const [{ from, to }] = flight.legs;
  if (command.type === "add_part")
    return command.kind === "flight" ? `${from?.code}>${to?.code}` : command.kind;
  if (command.type === "set_party") return `${command.adults} adults`;
  if (command.type === "offer_airports")
    return command.around ? `around ${command.around}` : `airports ${command.codes}`;
  const isSaid = ["flex_dates", "note"].includes(command.type);
  return isSaid ? [] : command.type;
}

test.each(rows)("%s | %s", (trip, text, expected) => {
  const context = contextOf(trip);
  const own = readAsFlexible(parseMessage(text, context));
  const { commands, planning } = own ?? read(text, context);
  const flight = firstPart(planning.plan, "flight");
  const window = commands.find(({ type }) => type === "flex_dates");
  // A new trip's outline gives its route, however many edits built it.
  const isBuilding = ({ type }: Command) => trip === "-" && /^(update_|add_leg)/.test(type);
  const others = commands.filter((it) => (own ? !isBuilding(it) : it.type === "offer_airports"));
  const outline = [
    ...daysOutline(window, flight),
    ...others.flatMap((it) => outlineOf(it, flight)),
  ];
  expect(outline.join("; ")).toBe(expected);
});
