import { expect, test } from "vitest";
import { openingContext } from "../../intent/context";
import { intentIn } from "../../reader/intent-in";
import { parseMessage } from "../../reader/parse-message";
import { readHome } from "./home-mention";
import { readLoyalty } from "./loyalty-mention";
import { readRepeat, sameWeekdayIn } from "./repeat-mention";

test.each([
  ["add my frequent flyer number ZZ123456", "ZZ123456", undefined],
  ["Frequent-flier #: zz 123456", "ZZ123456", undefined],
  ["my united ff# is AB123456 thanks", "AB123456", "UA"],
  ["my Delta number is 9012 345 678", "9012345678", "DL"],
  ["pls use AAdvantage 1AB2C34", "1AB2C34", "AA"],
  ["loyalty number 55512345 for Air Canada", "55512345", "AC"],
  ["frequent flyer UA 12345678", "12345678", "UA"],
  ["ZZ123456 is my frequent flyer number", "ZZ123456", undefined],
  ["añade mi número de viajero frecuente ZZ123456", "ZZ123456", undefined],
  ["mi numero de socio de Iberia es 12345678", "12345678", "IB"],
  ["我的常旅客号是ZZ123456", "ZZ123456", undefined],
  ["請加上我的國航會員卡號：ＣＡ１２３４５６７８", "CA12345678", "CA"],
])("%s gives a number, and leaves nothing to be misread", (text, number, airline) => {
  const { mentions, rest, masked } = readLoyalty(text);
  expect(mentions).toEqual([{ number, airline, isOtherTrade: false }]);
  expect(rest).toBe("");
  expect(masked).toContain("••••");
  expect(masked.normalize("NFKC").replaceAll(" ", "").toUpperCase()).not.toContain(number);
});

test("the rest of a message survives, with each number masked where it stood", () => {
  const read = readLoyalty("aisle, my SkyMiles is 9012345678 and MileagePlus AB123456, 12 April");
  expect(read.mentions.map(({ airline }) => airline)).toEqual(["DL", "UA"]);
  expect(read.rest).toMatch(/^aisle,\s+, 12 April$/);
  expect(read.masked).toBe("aisle, my SkyMiles is ••••5678 and MileagePlus ••••3456, 12 April");
});

test("a hotel's program is told from an airline's", () => {
  expect(readLoyalty("my Marriott rewards number is 123456789").mentions).toMatchObject([
    { isOtherTrade: true },
  ]);
});

test.each([
  "United flight number 1234 on April 5",
  "I'm a frequent flyer, 2 adults to Denver on 2027-04-05",
  "my ticket number is 0161234567890",
  "the hotel number 2",
  "hotel no 2027-04-05",
  "within 5 miles, no 12345 stuff",
  "frequent flyer with 250000 miles",
  "ZZ123456",
])("%s holds no loyalty number", (text) => {
  expect(readLoyalty(text)).toEqual({ mentions: [], rest: text, masked: text });
});

test.each([
  "Use my SkyMiles number on DL1234",
  "frequent flyer on B6 1234",
  "May 15th",
  "15may2027",
  "15-05-2027",
  "3nights",
  "at 1030am",
])("%s is no loyalty number, even when one was asked for", (text) => {
  expect(readLoyalty(text, true).masked).toBe(text);
  expect(readLoyalty(text, true).mentions.filter(({ number }) => number)).toEqual([]);
});

test.each([
  "Make it Friday, everything else the same as before",
  "改到周五，其他照旧",
  "el viernes, lo demás igual que la otra vez",
])("%s is about the trip being planned", (text) => {
  expect(readRepeat(text, true)).toBeUndefined();
});

test("the longest message, all of words that lead up to a number, is still read", () => {
  expect(readLoyalty("卡号".repeat(2000), true).mentions).toEqual([]);
});

test("a number alone answers the question for one", () => {
  expect(readLoyalty("can you add my frequent flyer number?").mentions).toEqual([
    { isOtherTrade: false },
  ]);
  expect(readLoyalty("it's ZZ123456", true).mentions).toMatchObject([{ number: "ZZ123456" }]);
  expect(readLoyalty("2027-04-05", true).mentions).toEqual([]);
});

test.each([
  ["my home airport is O'Hare, Denver on Friday", "O'Hare"],
  ["Set my home airport to SFO", "SFO"],
  ["mi aeropuerto habitual es Bogotá", "Bogotá"],
  ["我的常用機場是上海", "上海"],
])("%s names a home airport", (text, place) => {
  expect(readHome(text)?.place).toBe(place);
});

test.each([
  ["same as last time but the week of April 5", ["trip"]],
  ["Rebook my last trip for next week", ["trip"]],
  ["the usual, next Tuesday", ["trip"]],
  ["same hotel as last time", ["hotel"]],
  ["same flight and car as before", ["flight", "car"]],
  ["same travelers as last time", ["travelers"]],
  ["lo mismo que la última vez, la semana del 5 de abril", ["trip"]],
  ["el mismo hotel de la vez pasada", ["hotel"]],
  ["跟上次一样，4月5日那周", ["trip"]],
  ["和上次一樣的酒店", ["hotel"]],
  ["not the same as last time", undefined],
  ["I'd like my last trip's receipt", undefined],
  ["I would like my last trip cancelled", undefined],
  ["copy my last trip’s receipt", undefined],
  ["just like last time", ["trip"]],
  ["what is the usual price?", undefined],
  ["the same hotel but one more night", undefined],
])("%s repeats %j", (text, parts) => {
  expect(readRepeat(text)?.parts).toEqual(parts);
});

test.each([
  ["the week of April 5", "2027-04-06"],
  ["week of April 8", "2027-04-06"],
  ["the week of April 4", "2027-04-06"],
  ["next week", "2027-03-16"],
  ["la semana del 5 de abril", "2027-04-06"],
  ["4月5日那一週", "2027-04-06"],
  ["April 5", undefined],
  ["Friday next week", undefined],
])("a Tuesday trip repeated for %s starts on %s", (text, day) => {
  const intent = intentIn(parseMessage(text, openingContext("2027-03-10", "en-US")));
  expect(sameWeekdayIn(text, intent, "2027-03-02")).toBe(day);
});
