import {
  AIRLINE_OF_NAME,
  AIRLINE_OF_PROGRAM,
  airlineCalled,
} from "@/lib/accounts/profile/airline-names";
import { maskLoyaltyNumber } from "@/lib/accounts/profile/loyalty";
import { loyaltyNumberSchema } from "@/lib/accounts/profile/schema";
import { anyOf, foldInPlace, without, words } from "./spans";

export type LoyaltyMention = {
  /** Absent when the words speak of a number and give none. */
  number?: string;
  airline?: string;
  /** A hotel's or a rental company's program. */
  isOtherTrade: boolean;
};

type LoyaltyReading = { mentions: LoyaltyMention[]; rest: string; masked: string };

const AIRLINE = anyOf(AIRLINE_OF_NAME.keys());
const PROGRAM = anyOf(AIRLINE_OF_PROGRAM.keys());
const OTHER_TRADE = words(`hotel, car, rental, marriott, bonvoy, hilton, h?honors, hyatt, ihg,
  accor, wyndham, hertz, avis, sixt, enterprise, 酒店, 租车, 万豪, 希尔顿, 凯悦`);
const NUMBER_WORD = words("number, num, nbr, no\\.?, #, id, account, card, numero, 号码?, 卡");
const FLYER = words(`freq\\w*\\.?[\\s-]*fl[yi]+e?r, ffn, fqtv, (?:viajer|pasajer)[oa] frecuente,
  常旅客, (?:飞行)?常客`);
const MEMBER = words(`ff, loyalty, member(?:ship)?, rewards?, mileage, miles, soci[oa], millas,
  fidelidad, fidelizacion, lealtad, 会员, [里哩]程`);
const LEAD = words(`please, pls, also, and, can you, could you, add, use, using, save, remember,
  put, apply, with, here'?s, here is, what'?s, what is, my, the, por favor, y, anad(?:e|ir|a),
  agreg(?:a|ar|ue), guard(?:a|ar|e), usa, pon, con, cual es, mi, el, 请, 帮我, 添?加[上入]?, 保存,
  记[住下], 使?用, 把, 我, 这是`);
const LINK = words("is, it'?s, for, with, on, program(?:me|a)?, es, de, del, con, 的, 是, 为");
const TAIL = words(`please, pls, thanks, to (?:my|the|this) (?:profile|booking|account|trip|flight),
  por favor, a mi perfil, a la reserva, 加[上进]去?, 是多少`);

const GAP = "[\\s:=(-]*";
const OWNER = `(?:${AIRLINE}|${OTHER_TRADE})`;
const CUE = [
  `${FLYER}|${PROGRAM}`,
  `${MEMBER}${GAP}${NUMBER_WORD}`,
  `${NUMBER_WORD}${GAP}de${GAP}${MEMBER}`,
  // Without "my", an airline and a number are a flight.
  `(?<=my\\s)${OWNER}${GAP}${NUMBER_WORD}`,
  `(?:ff|loyalty)(?=${GAP}[a-z]{0,3}\\d{5})`,
].join("|");
const BEFORE = `(?:(?:${LEAD}|${OWNER}|${NUMBER_WORD}(?:\\sde)?|的)${GAP}){0,7}?`;
const BETWEEN = `(?:${GAP}(?:${NUMBER_WORD}|${LINK}|${OWNER}|${MEMBER}|${PROGRAM})){0,6}`;
const AFTER = `(?:[\\s(]*(?:${LINK}\\s*)?${OWNER}\\)?(?!\\s*\\w))?(?:[\\s,]*${TAIL}){0,2}`;
// A leading pair of letters is part of many programs' numbers, and never names the airline.
const NUMBER =
  "(?<![a-z0-9])(?<number>(?:[a-z]{1,3}[ -])?(?=[a-z]*\\d)[a-z0-9]{3,20}(?:-[a-z0-9]+| \\d{3,})*)" +
  "(?![a-z0-9]|\\s*(?:miles|points|millas|puntos|[里哩]程|积分))";

const PATTERNS = [
  `${BEFORE}(?:${CUE})${BETWEEN}[\\s:=,#-]*${NUMBER}${AFTER}`,
  `(?:${LEAD}\\s*){0,3}${NUMBER}\\s*${words("is, as, es, como, 是")}\\s*${BEFORE}(?:${CUE})${BETWEEN}`,
].map((pattern) => new RegExp(pattern, "d"));
const ANSWER = new RegExp(`^${BETWEEN}${GAP}${NUMBER}${AFTER}[\\s.。]*$`, "d");
const BARE_CUE = new RegExp(
  `${BEFORE}(?:(?:${FLYER}|${PROGRAM}|${MEMBER})${GAP}${NUMBER_WORD}|${NUMBER_WORD}\\sde\\s${FLYER})(?:\\s*${TAIL})?`,
);
const ANY_CUE = new RegExp(`${FLYER}|${PROGRAM}|${MEMBER}|${NUMBER_WORD}`);

/** Flights, dates, and counts or times with their unit. */
const LOOKALIKES = [
  /^(?:[a-z][a-z\d]|\d[a-z])[ -]?\d{1,4}$/,
  /\b(?:\d{4}-\d\d?-\d\d?|\d\d?-\d\d?-\d\d(?:\d\d)?)$/,
  /^\d{0,4}-?(?:jan|ene|feb|mar|a[pb]r|may|ju[nl]|aug|ago|sep|oct|nov|d[ei]c)[a-z]*[ -]?\d{0,4}(?:st|nd|rd|th)?(?:[ -]\d{4})?$/,
  /^(?:[a-z]{1,3} )?\d{1,4}[a-z]{2,}(?:[ -]|$)/,
];
const MAX_MENTIONS = 5;
const MIN_LENGTH = 5;

/** The loyalty numbers in a message. `isAsked` says that a number alone would be one. */
export function readLoyalty(text: string, isAsked = false): LoyaltyReading {
  const reading: LoyaltyReading = { mentions: [], rest: text, masked: text };
  if (!isAsked && !ANY_CUE.test(foldInPlace(text))) return reading;
  while (reading.mentions.length < MAX_MENTIONS) {
    const folded = foldInPlace(reading.rest);
    const match = [...PATTERNS, ...(isAsked ? [ANSWER] : [])]
      .map((pattern) => pattern.exec(folded))
      .find((it) => numberIn(it));
    const number = numberIn(match);
    if (!match || !number) break;
    const [start, end] = match.indices?.groups?.number ?? [0, 0];
    const around = `${folded.slice(match.index, start)} ${folded.slice(end, match.index + match[0].length)}`;
    reading.mentions.push({ number, ...ownerIn(around) });
    const typed = reading.rest.slice(start, end);
    reading.masked = reading.masked.replaceAll(typed, maskLoyaltyNumber(number));
    reading.rest = without(reading.rest, match);
  }
  const bare = reading.mentions.length === 0 && BARE_CUE.exec(foldInPlace(text));
  return bare ? { ...reading, mentions: [ownerIn(bare[0])], rest: without(text, bare) } : reading;
}

function numberIn(match?: RegExpExecArray | null): string | undefined {
  const typed = match?.groups?.number ?? "";
  const number = LOOKALIKES.some((pattern) => pattern.test(typed))
    ? undefined
    : loyaltyNumberSchema.safeParse(typed).data;
  return number && number.length >= MIN_LENGTH ? number : undefined;
}

const NAMED = new RegExp(`${PROGRAM}|${AIRLINE}`, "g");
const EVERYDAY = new RegExp(`^(?:${LEAD}|${LINK}|${NUMBER_WORD}|${MEMBER}|as|to|la)$`);
const IS_OTHER_TRADE = new RegExp(OTHER_TRADE);

function ownerIn(text: string): Omit<LoyaltyMention, "number"> {
  const name = text.match(NAMED)?.find((it) => !EVERYDAY.test(it));
  return {
    airline: name && airlineCalled(name.replace(/\s+/g, " ")),
    isOtherTrade: !name && IS_OTHER_TRADE.test(text),
  };
}
