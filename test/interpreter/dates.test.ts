import { describe, expect, test } from "vitest";
import { openingContext } from "@/lib/interpreter/intent/context";
import { firstPart } from "@/lib/travel/plan";
import { choosingContext, converse, TODAY } from "./conversations";
import { outline } from "./outline";

function read(said, today = TODAY, locale = "en") {
  return outline(converse(said.split(" | "), openingContext(today, locale)));
}

describe("a number beside a date is not taken for its year", () => {
  test("both ends of a day-month range fall in the coming year", () => {
    expect(read("Lisbon 26 July - 22 August")).toBe("flight ?>LIS 07-26, LIS>? 08-22");
  });

  test("a head count after a range stays a head count", () => {
    expect(read("May 12-15 2 adults")).toBe("flight ?>? 05-12, ?>? 05-15; party adults=2");
  });

  test("twenty people after a date are a group too large to book", () => {
    expect(read("12 May 20 people")).toBe(
      "flight ?>? 05-12; party adults=20; ask impossible_party travelers too_many",
    );
  });
});

describe("a weekday is never in the past", () => {
  test("Monday to Friday, said on a Thursday, is next week", () => {
    expect(read("Rome Monday to Friday", "2027-03-11")).toBe("flight ?>ROM 03-15, ROM>? 03-19");
  });

  test("Sunday morning, said on a Sunday, is a week away", () => {
    expect(read("Rome Sunday morning", "2027-03-14")).toBe(
      "flight ?>ROM 03-21 departAfter=05:00 departBefore=12:00",
    );
  });
});

test("next Saturday to next Sunday is one weekend, and the other weekend is offered", () => {
  const reading = converse(
    ["hotel in Rome next Saturday to next Sunday"],
    openingContext("2027-03-09", "en"),
  );

  expect(firstPart(reading.planning.plan, "hotel")).toMatchObject({
    checkIn: "2027-03-13",
    checkOut: "2027-03-14",
  });
  expect(reading.commands).toContainEqual({
    type: "offer_other_week",
    start: "2027-03-20",
    end: "2027-03-21",
  });
});

describe("words that only look like dates set none", () => {
  test("sun is weather", () => {
    expect(read("somewhere with sun")).toBe("flight ?>? ?; ask place_ideas to CUN,MIA,HNL,DXB");
  });

  test("SAT after 'fly to' is San Antonio", () => {
    expect(read("fly to SAT on 12 May")).toBe("flight ?>SAT 05-12");
  });

  test.each([
    ["a second room", "hotel rooms=2"],
    ["book it now", "agree toBook=true"],
  ])("'%s' leaves the trip's dates alone", (said, label) => {
    const context = choosingContext("en");

    expect(outline(converse([said], context), context.plan)).toBe(label);
  });
});

test("the 14th is in the month under discussion", () => {
  expect(read("Lisbon in May | the 14th")).toBe("flight ?>LIS 05-14");
});

test.each([
  ["en-US", "flight ?>PAR 03-04"],
  ["en-GB", "flight ?>PAR 04-03"],
  ["en", "flight ?>PAR 03-04; ask which_date departDate day_month_order 03-04,04-03"],
])("3/4 follows the locale %s, or becomes a question", (locale, label) => {
  expect(read("Paris 3/4", "2027-01-12", locale)).toBe(label);
});

describe("a doubtful date becomes a question", () => {
  test("a weekday that does not match its date offers both days", () => {
    expect(read("Denver Tuesday 17 March")).toBe(
      "flight ?>DEN 03-17; ask which_date departDate weekday_mismatch 03-17,03-16",
    );
  });

  test("the question stays open while other things are answered", () => {
    expect(read("Denver Tuesday 17 March | from Boston")).toContain("weekday_mismatch");
  });

  test("a reversed range does not roll into the next year", () => {
    expect(read("Denver June 12 to June 10")).toBe(
      "flight ?>DEN 06-12, DEN>? 06-10; ask impossible_date returnDate reversed",
    );
  });

  test("29 February is real only before a leap year", () => {
    expect(read("Denver 29 February", "2027-06-01")).toBe("flight ?>DEN 2028-02-29");
    expect(read("Denver 29 February", "2028-06-01")).toContain("impossible_date");
  });
});

test("a range over the new year ends in the next one", () => {
  expect(read("hotel in Oslo 28 Dec - 3 Jan")).toBe(
    "hotel place=OSL checkIn=12-28 checkOut=2028-01-03",
  );
});

test.each([
  ["Easter", "03-28"],
  ["Thanksgiving", "11-25"],
  ["the last Friday of April", "04-30"],
  ["a week from Friday", "03-19"],
  ["a fortnight tomorrow", "03-25"],
])("%s is worked out from the calendar", (said, day) => {
  expect(read(`Boston to Denver, ${said}`)).toBe(`flight BOS>DEN ${day}`);
});

test.each([
  ["round trip Boston to Denver March 16, hotel for 5 nights", "DEN>BOS 03-21"],
  ["round trip Boston to London March 16, hotel for 5 nights", "LON>BOS 03-22"],
])("a return with no day is flown when the stay ends: %s", (said, homeward) => {
  const reading = read(said);
  expect(reading).toContain(homeward);
  expect(reading).not.toContain("ask");
});
