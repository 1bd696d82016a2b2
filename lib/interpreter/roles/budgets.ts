import { decimalsOf } from "@/lib/travel/money";
import type { Kind } from "@/lib/travel/offer";
import type { MoneyEntity } from "../grammar/money";
import type { Budget } from "../intent/intent";
import { wishesInHand } from "../intent/trip-in-hand";
import type { Tag } from "../lexicon/tags";
import { is } from "../words/word";
import {
  after,
  before,
  endsSentence,
  entitiesOf,
  holds,
  type Message,
  productAround,
} from "./message";

/** What "pesos", and a price with no currency, mean in each country. */
const LOCAL_CURRENCIES: Record<string, string> = {
  MX: "MXN",
  CO: "COP",
  AR: "ARS",
  CL: "CLP",
  UY: "UYU",
  DO: "DOP",
  PH: "PHP",
  ES: "EUR",
  IE: "EUR",
  GB: "GBP",
  CN: "CNY",
  TW: "TWD",
  HK: "HKD",
};

const PESOS = ["COP", "ARS", "CLP", "UYU", "DOP", "PHP"];

export function currencyOf({ currency }: MoneyEntity, { baseLanguage, context }: Message): string {
  const local = LOCAL_CURRENCIES[/[-_]([A-Z]{2})\b/.exec(context.locale)?.[1] ?? ""];
  if (currency === "PESO") return PESOS.find((peso) => peso === local) ?? "MXN";
  if (currency === "YEN") return baseLanguage === "zh" ? "CNY" : "JPY";
  // 元 is the dollar of Taiwan and of Hong Kong too.
  if (currency === "CNY" && (local === "TWD" || local === "HKD")) return local;
  const { budget, hotel, flight } = wishesInHand(context);
  const inUse = (hotel?.maxNightly ?? flight?.maxTotal ?? budget)?.currency;
  return currency ?? inUse ?? local ?? (baseLanguage === "zh" ? "CNY" : "USD");
}

/** With a flight and a hotel in hand, a bare limit below this is surely for a night. */
const LEAST_TRIP_BUDGET = 600;

function coverOf(
  message: Message,
  at: number,
  price: MoneyEntity,
  kinds: Kind[],
): Budget["covers"] {
  const lead = before(message, at, (it) => holds(it, "money") || endsSentence(it));
  const beside = [...after(message, at).slice(0, 3), ...lead.slice(0, 4)];
  const has = (tag: Tag): boolean => beside.some((it) => is(it, tag));
  const whole = has("perPerson") ? "trip_each" : "trip";
  if (price.isNightly || has("perNight")) return "night";
  if (has("inTotal")) return whole;
  // "A flight and a hotel, budget $2,000" is for both, unless its own clause names one.
  const isShared = has("budget") && !beside.some((it) => is(it, "product"));
  const named = isShared ? undefined : productAround(message, at);
  const product = kinds.length > 1 ? named : (kinds[0] ?? "flight");
  if (product === "flight") return has("perPerson") ? "flight_each" : "flight";
  const isSmall = !product && kinds.includes("hotel") && price.amount < LEAST_TRIP_BUDGET;
  return product === "hotel" || isSmall ? "night" : whole;
}

export function budgetsIn(message: Message, kinds: Kind[]): Budget[] {
  return entitiesOf(message, "money").flatMap(([price, at]) => {
    const cue = message.items[at - 1];
    const isAbove =
      message.baseLanguage === "zh" && message.items[at + 1]?.text.startsWith("以")
        ? is(message.items[at + 1], "atLeast")
        : is(cue, "atLeast");
    const isFloor = isAbove && !before(message, at).some((it) => is(it, "not"));
    // "The $340 hotel" points at an option and sets no limit.
    if (isFloor || (is(cue, "the") && message.context.shown.length > 0) || price.amount <= 0)
      return [];
    const currency = currencyOf(price, message);
    const limit = { minor: Math.round(price.amount * 10 ** decimalsOf(currency)), currency };
    return { covers: coverOf(message, at, price, kinds), limit };
  });
}
