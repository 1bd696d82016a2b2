import { z } from "zod";
import { MAX_BAGS_EACH } from "@/lib/travel/extra";
import { zero } from "@/lib/travel/money";
import { cabinSchema, carClassSchema, fareFamilySchema } from "@/lib/travel/offer";
import type { Rulebook } from "../schema/rulebook";
import { readAmount } from "./amount";
import { readCarrier } from "./carrier";
import { readCity } from "./city";
import { choice, isMapping, listOf, quantity, scalar, section } from "./fields";

// A policy as people write it, in a file or in the form, and the rules that it comes to.

const HOMES = Object.fromEntries(
  Object.entries({
    "at the top": "flights hotels cars tripBudget personalTrips",
    "under flights":
      "cabins fareFamilies maxPerSegment longFlights preferredCarriers blockedCarriers advanceDays maxSeatFee maxPaidBags",
    "under hotels": "maxNightly cities",
    "under cars": "classes",
  }).flatMap(([home, keys]) => keys.split(" ").map((key) => [key, home])),
);

/** In the vocabulary's order, so that the order of a list never makes a new version. */
function someOf<T extends string>(all: readonly T[], aliases?: Record<string, T>): z.ZodType<T[]> {
  return listOf(choice(all, aliases)).transform((some) => all.filter((it) => some.includes(it)));
}

const cabins = someOf(cabinSchema.options, { coach: "economy" }).optional();
const carriers = listOf(scalar(readCarrier).transform(({ code }) => code)).optional();
const days = quantity(/d(ays?)?$/i, /^\d+(\.0+)?$/, 330, "a whole number of days, from 1 to 330");
const hours = quantity(/h((ou)?rs?)?$/i, /^\d+([.,]\d\d?)?$/, 20, "a number of hours, up to 20");
const NOTHING = /^(none|free|\p{Sc}?\s*0+([.,]0+)?(\s*[a-z]{3})?)$/iu;
const bags = scalar((text) => {
  const digits = NOTHING.test(text) ? "0" : text.replace(/\s*bags?$/i, "");
  const isCount = /^\d$/.test(digits) && Number(digits) <= MAX_BAGS_EACH;
  return isCount
    ? { count: Number(digits) }
    : `"${text}" is not a number of bags, from 0 to ${MAX_BAGS_EACH}.`;
}).transform(({ count }) => count);
const yesOrNo = choice(["yes", "no"], {
  ...{ true: "yes", y: "yes", on: "yes", 1: "yes", allowed: "yes" },
  ...{ false: "no", n: "no", off: "no", 0: "no", notallowed: "no" },
}).transform((word) => word === "yes");

export const currencySchema = scalar((text) => {
  const code = text.toUpperCase();
  const isKnown = Intl.supportedValuesOf("currency").includes(code);
  return isKnown ? { code } : `"${text}" is not a currency code, such as USD.`;
}).transform(({ code }) => code);

function flightsSchema(currency: string): z.ZodType<Rulebook["flights"]> {
  const maxPerSegment = scalar((text) => readAmount(text, currency)).optional();
  const longFlight = section({ fromHours: hours, cabins, maxPerSegment }, HOMES)
    .refine((it) => it.cabins || it.maxPerSegment, "Give its cabins, its maxPerSegment or both.")
    .transform(({ fromHours, ...limits }) => ({
      fromMinutes: Math.round(fromHours * 60),
      ...limits,
    }));
  const longFlights = z
    .preprocess((value) => (isMapping(value) ? [value] : value), listOf(longFlight))
    .superRefine(onceEach(({ fromMinutes }) => `${fromMinutes / 60} hours`, "fromHours"))
    .transform((tiers) => tiers.toSorted((a, b) => a.fromMinutes - b.fromMinutes));
  const shape = {
    cabins,
    fareFamilies: someOf(fareFamilySchema.options).optional(),
    longFlights: longFlights.optional(),
    preferredCarriers: carriers,
    blockedCarriers: carriers,
    advanceDays: days.optional(),
    maxSeatFee: scalar((text) =>
      NOTHING.test(text) ? zero(currency) : readAmount(text, currency),
    ).optional(),
    maxPaidBags: bags.optional(),
    maxPerSegment,
  };
  return section(shape, HOMES).superRefine(({ preferredCarriers, blockedCarriers }, context) => {
    const both = blockedCarriers?.find((code) => preferredCarriers?.includes(code));
    const message = `${both} is both preferred and blocked. Keep one.`;
    if (both) context.addIssue({ code: "custom", path: ["blockedCarriers"], message });
  });
}

function hotelsSchema(currency: string): z.ZodType<Rulebook["hotels"]> {
  const maxNightly = scalar((text) => readAmount(text, currency));
  const cityCap = section({ city: scalar(readCity), maxNightly }, HOMES).transform(
    ({ city, ...cap }) => ({ ...city, ...cap }),
  );
  const cities = z
    .preprocess(cityRows, listOf(cityCap))
    .superRefine(onceEach(({ label }) => label, "city"))
    .transform((caps) => caps.toSorted((a, b) => a.label.localeCompare(b.label, "en")));
  return section({ cities: cities.optional(), maxNightly: maxNightly.optional() }, HOMES);
}

/** "London: 400", on its own or in a list, is short for a row with a city and a maxNightly. */
function cityRows(value: unknown): unknown {
  const rowsOf = (row: unknown): unknown[] =>
    isMapping(row) && !Object.keys(row).some((key) => /^city$/i.test(key))
      ? Object.entries(row).map(([city, cap]) =>
          isMapping(cap) ? { ...cap, city } : { city, maxNightly: cap },
        )
      : [row];
  return typeof value === "object" && value ? [value].flat().flatMap(rowsOf) : value;
}

function onceEach<T>(nameOf: (row: T) => string, field: string) {
  return (rows: T[], context: z.RefinementCtx): void => {
    const names = rows.map(nameOf);
    const index = names.findIndex((name, position) => names.indexOf(name) < position);
    const message = `${names[index]} is listed twice. Keep one.`;
    if (index >= 0) context.addIssue({ code: "custom", path: [index, field], message });
  };
}

/** Amounts are read in `currency`, which the document may name but not contradict. */
export function documentSchemaIn(currency: string): z.ZodType<Rulebook> {
  const carClasses = someOf(carClassSchema.options, { intermediate: "midsize" });
  const shape = {
    /** For the people who keep the file. */
    name: z.string("Expected a name.").optional(),
    currency: currencySchema
      .refine((code) => code === currency, `Prices here are in ${currency}. Give caps in it too.`)
      .optional(),
    flights: flightsSchema(currency).optional(),
    hotels: hotelsSchema(currency).optional(),
    cars: section({ classes: carClasses.optional() }, HOMES).optional(),
    personalTrips: yesOrNo.optional(),
    tripBudget: scalar((text) => readAmount(text, currency)).optional(),
  };
  return section(shape, HOMES).transform(
    ({ flights = {}, hotels = {}, cars = {}, tripBudget, personalTrips = true }) => {
      return { flights, hotels, cars, tripBudget, personalTrips };
    },
  );
}
