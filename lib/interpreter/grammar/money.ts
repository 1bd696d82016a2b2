import { is, textOf } from "../words/word";
import {
  either,
  inLanguage,
  integer,
  optional,
  type ParseInput,
  phrase,
  provided,
  type Rule,
  sequence,
  tagged,
  unless,
  word,
} from "./rules";

export type MoneyEntity = { type: "money"; amount: number; currency?: string; isNightly: boolean };

/** A bare number below this, after "under", is more likely an age or a count than a price. */
const LEAST_BARE_PRICE = 30;
const MAX_PRICE = 1e9;

const figure = word(({ number }) =>
  number !== undefined && number < MAX_PRICE ? number : undefined,
);
const currency = word((it) => textOf(it, "currency"));
const upTo = optional(
  sequence([tagged("dash", "to", "and"), optional(currency), figure], ([, , it]) => it),
);
const one = either<unknown>(tagged("a"), integer(1, 1));
const night = tagged("unit:night", "unit:day");
const nightly = either<unknown>(tagged("perNight"), phrase(one, night));

type Price = Pick<MoneyEntity, "amount" | "currency">;

/** Of a range the upper end is the limit, but "$200 and 2 rooms" is no range. */
function upper(low: number, high: number | undefined): number | undefined {
  return high === undefined ? low : high > low ? high : undefined;
}

function isLimit({ words }: ParseInput, at: number): boolean {
  const nearby = words.slice(Math.max(0, at - 3), at);
  const isBudget = nearby.some((it) => is(it, "budget", "perNight", "perPerson"));
  // "Price between 200 and 300" and 价格在200-300之间 name no currency.
  const isRange = is(words[at + 1], "dash", "to", "and") && is(words[at + 2], "number");
  const isPriced = words.slice(Math.max(0, at - 5), at).some((it) => is(it, "topic:price"));
  return (
    isBudget ||
    (isRange && isPriced) ||
    is(words[at - 1], "atMost") ||
    is(words[at + 1], "atMost", "perNight", "inTotal")
  );
}

const price = either<Price>(
  sequence([currency, figure, upTo, optional(currency)], ([sign, low, high, name]) => {
    const amount = upper(low, high);
    return amount === undefined ? undefined : { amount, currency: name ?? sign };
  }),
  sequence([figure, upTo, currency, unless(figure)], ([low, high, name]) => {
    const amount = upper(low, high);
    return amount === undefined ? undefined : { amount, currency: name };
  }),
  sequence(
    [figure, word((it) => (it.text.length > 1 ? textOf(it, "currency") : undefined))],
    ([amount, name]) => ({ amount, currency: name }),
  ),
  sequence([provided(isLimit), figure, upTo, unless(tagged("unit"))], ([, low, high]) => {
    const amount = upper(low, high) ?? 0;
    return amount >= LEAST_BARE_PRICE ? { amount } : undefined;
  }),
);

export const money: Rule<MoneyEntity> = either(
  sequence(
    [price, optional(nightly)],
    ([it, per]): MoneyEntity => ({ type: "money", ...it, isNightly: per !== undefined }),
  ),
  sequence([figure, phrase(one, night)], ([amount]): MoneyEntity | undefined =>
    amount >= LEAST_BARE_PRICE ? { type: "money", amount, isNightly: true } : undefined,
  ),
  // 一晚500元: "one night, 500 yuan".
  sequence(
    [inLanguage("zh"), one, night, optional(tagged("atMost", "budget")), price],
    ([, , , , it]): MoneyEntity => ({ type: "money", ...it, isNightly: true }),
  ),
);
