// Pure: travelers' names, birth dates and contact details, typed in the chat and not in the form.

import { NO_GIVEN_NAME, type TravelerDraft } from "@/lib/travel/party";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { fold } from "@/lib/travel/places/spelling";
import { type Day, daySchema } from "@/lib/travel/time";
import { isEverydayWord } from "../../words/dictionary";
import { vocabularyOf } from "../../words/vocabulary";
import { foldInPlace, words } from "./spans";

export type TravelerContext = {
  today: Day;
  locale: string;
  /** The travelers are being asked for, or are on the review. */
  isExpected: boolean;
  /** The chosen flight needs passports. */
  isPassportExpected?: boolean;
  /** The names of the options on show, which are no people. */
  optionNames: string[];
};

type Person = TravelerDraft["travelers"][number];
type Found = { start: number; end: number; person?: Person; contact?: TravelerDraft["contact"] };

const MONTHS = [
  "jan|ene",
  "feb",
  "mar",
  "apr|abr",
  "may",
  "jun",
  "jul",
  "aug|ago",
  "se[pt]",
  "oct",
  "nov",
  "dec|dic",
];
const MONTH = `(?<month>(?:${MONTHS.join("|")})[a-z]*)\\.?`;
const DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th)?";
const YEAR = "(?<year>(?:19|20)\\d\\d)";
const DATES = [
  `${MONTH} (?:the )?${DAY},? (?:de )?${YEAR}`,
  `${DAY}[ -]?(?:of |de )?${MONTH},?[ -]?(?:del? )?${YEAR}`,
  `${YEAR} ?[-/.年] ?(?<month>\\d\\d?) ?[-/.月] ?${DAY}[日号]?`,
  `(?<first>\\d\\d?)[-/.](?<second>\\d\\d?)[-/.]${YEAR}`,
].map((pattern) => new RegExp(`(?<![a-z\\d])${pattern}(?!\\d)`, "g"));

const EMAIL = /[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,5}/g;
const PHONE = /(?<![\w$])\+?\(?\d(?:[ ().-]{0,2}\d){7,14}(?!\d)/g;
const GENDERS = [
  ["female", words("female, woman, mrs, ms, miss, f, femenino, mujer, sra, senora, 女(?!儿)")],
  ["male", words("male, man, mr, (?<!')m, masculino, hombre, varon, sr, senor, 男")],
] as const;

/** Words that stand beside a name and are none of it. */
const LABEL = new RegExp(
  `^${words(`mr, mrs, ms, miss, dr, sr, sra, born, dob, birth, birthday, birthdate, date, name, names, surname, first, last,
    full, email, mail, phone, cell, mobile, tel, number, male, female, gender, passenger, traveler, traveller, guest, driver,
    i, i'm, im, it's, its, my, me, is, and, the, for, on, wife, husband, son, daughter, actually, sorry, oops, hi, ok, yes, no, not,
    use, please, thanks, nombre, apellidos?, soy, llamo, nacid[oa], naci, nacio, fecha, correo, telefono, celular, pasajer[oa], y, mi, el, es`)}$`,
);
const PARTICLE = /^(de|del|la|van|von|der|da|di|dos|bin|al)$/;
const NAMING = new RegExp(
  `${words("name is, name's, names are, name:, me llamo, nombre es, nombre:, 姓名:?, 我叫, 名字是")}\\s*$`,
);
const ONE_NAME = new RegExp(
  `(?:(?<family>${words("last name, surname, family name, apellido")})|${words("first name, given name")})` +
    `\\s*(?:${words("is, should be, es, to, actually, really, spelled, spelt, wrong, it's, its")}[\\s,]*|:\\s*){1,4}(?<name>[a-z][a-z'-]+)`,
  "g",
);

const ONLY_NAME = new RegExp(
  words(`only have one name, have only one name, only has one name, has only one name, just one name, single name, mononym,
    no last name, no surname, no family name, no first name, don't have a last name, don't have a surname,
    solo tengo un nombre, tengo un solo nombre, no tengo apellidos?, 只有一个名字, 没有姓氏?`),
  "g",
);

function birthDatesIn(folded: string, { today, locale }: TravelerContext): Found[] {
  return DATES.flatMap((pattern) => [...folded.matchAll(pattern)]).flatMap(
    ({ 0: said, index, groups = {} }) => {
      const { year, first, second } = groups;
      const isMonthFirst =
        Number(second) > 12 || (Number(first) <= 12 && /^(en(-US)?$|zh)/.test(locale));
      const { month = isMonthFirst ? first : second, day = isMonthFirst ? second : first } = groups;
      const number =
        Number(month) || MONTHS.findIndex((it) => new RegExp(`^(${it})`).test(month ?? "")) + 1;
      const bornOn = daySchema.safeParse(
        `${year}-${String(number).padStart(2, "0")}-${day?.padStart(2, "0")}`,
      ).data;
      return bornOn && bornOn < today
        ? { start: index, end: index + said.length, person: { bornOn } }
        : [];
    },
  );
}

function blanked(text: string, found: Found[], fill: string): string {
  return found.reduce(
    (rest, { start, end }) => rest.slice(0, start) + fill.repeat(end - start) + rest.slice(end),
    text,
  );
}

function matchesOf(text: string, pattern: RegExp, read: (said: string) => Partial<Found>): Found[] {
  return [...text.matchAll(pattern)].map(({ 0: said, index }) => ({
    start: index,
    end: index + said.length,
    ...read(said),
  }));
}

function isOrdinary(word: string): boolean {
  return isEverydayWord(word, "en") || vocabularyOf.es().words.has(word);
}

/** Chinese puts the family name first, and Spanish has two of them. */
function splitName(parts: string[], { locale }: TravelerContext): Person {
  const proper = parts.map((it) =>
    it === it.toLowerCase() && !PARTICLE.test(it)
      ? it.replace(/^./, (letter) => letter.toUpperCase())
      : it,
  );
  if (locale.startsWith("zh"))
    return { familyName: proper[0], givenName: proper.slice(1).join(" ") };
  const particle = parts.findIndex((it, at) => at > 0 && PARTICLE.test(it.toLowerCase()));
  const surnames = locale.startsWith("es") && parts.length > 2 ? 2 : 1;
  const at = Math.min(parts.length - surnames, particle > 0 ? particle : parts.length);
  return { givenName: proper.slice(0, at).join(" "), familyName: proper.slice(at).join(" ") };
}

/** Runs of two to five words that are capitalised, or that no dictionary has. */
function namesIn(text: string, context: TravelerContext, hasDetails: boolean): Found[] {
  const isTypedPlain = text === text.toLowerCase();
  const fits = (word: string): boolean => {
    const folded = fold(word);
    if (LABEL.test(folded) || folded.length < 2) return false;
    if (PARTICLE.test(folded) || /^\p{Lu}/u.test(word)) return true;
    return (
      isTypedPlain && (hasDetails ? !vocabularyOf.es().words.has(folded) : !isOrdinary(folded))
    );
  };
  const marked = text.replace(/\p{Script=Latin}[\p{Script=Latin}'’-]*/gu, (word) =>
    (fits(word) ? "a" : "#").repeat(word.length),
  );
  return [...marked.matchAll(/a+(?:[ /]a+){1,4}/g)].flatMap(({ 0: run, index: start }) => {
    const end = start + run.length;
    const name = text.slice(start, end);
    const parts = name.split(/[ /]/);
    const isOption = context.optionNames.some((it) => fold(it).includes(fold(name)));
    const isOfTravel = parts.some((it) => vocabularyOf.en().phrases.get(fold(it))?.has("lodging"));
    if (
      isOption ||
      isOfTravel ||
      PARTICLE.test(parts[0] ?? "") ||
      (!hasDetails && findPlaces(name).length > 0)
    )
      return [];
    const isIntroduced = NAMING.test(foldInPlace(text.slice(0, start)));
    const isAllThereIs =
      marked.replace(/[^#]/g, "").length <= MAX_OTHER_LETTERS && !/[?？]/.test(text);
    const isStrange = parts.some((it) => !isOrdinary(fold(it)));
    return hasDetails || isIntroduced || (isAllThereIs && isStrange && !parts.some(isKeyword))
      ? { start, end, person: splitName(parts, context) }
      : [];
  });
}

/** "It's for Ann Lee and Bo Lee" has this many beside its names. */
const MAX_OTHER_LETTERS = 12;

function isKeyword(word: string): boolean {
  return vocabularyOf.es().words.has(fold(word)) && !PARTICLE.test(word);
}

/** "Mary's birthday" says whose detail follows. */
function ownersIn(text: string): Found[] {
  return matchesOf(
    text,
    /\p{Lu}\p{Ll}+(?=['’]s (?:birth|date of birth|dob|last name|surname))/gu,
    (givenName) => ({ person: { givenName } }),
  );
}

function correctedNamesIn(text: string, folded: string): Found[] {
  return [...folded.matchAll(ONE_NAME)].flatMap(
    ({ 0: said, index, groups: { family, name = "" } = {} }) => {
      const end = index + said.length;
      const typed = text.slice(end - name.length, end);
      if (isOrdinary(name) && typed === name) return [];
      return {
        start: end - name.length,
        end,
        person: family ? { familyName: typed } : { givenName: typed },
      };
    },
  );
}

/** "My name is Suryani, I have only one name": an airline takes that one for the family name. */
function onlyNamesIn(text: string, folded: string): Found[] {
  const claims = matchesOf(folded, ONLY_NAME, () => ({ person: { givenName: NO_GIVEN_NAME } }));
  if (claims.length === 0) return [];
  const [name] = matchesOf(text, /\p{Lu}\p{Ll}+/gu, (familyName) => ({
    person: { familyName },
  })).filter(({ start, end }) => {
    const word = folded.slice(start, end);
    return NAMING.test(folded.slice(0, start)) || !(LABEL.test(word) || isOrdinary(word));
  });
  return name ? [name, ...claims] : claims;
}

/** A detail that the person in hand already has begins the next. */
function peopleAmong(found: Found[]): Person[] {
  const people: Person[] = [];
  for (const { person } of found) {
    if (!person) continue;
    const last = people.at(-1);
    if (last && Object.keys(person).every((field) => !(field in last))) Object.assign(last, person);
    else people.push({ ...person });
  }
  return people;
}

function detailsIn(text: string, context: TravelerContext): Found[] {
  const folded = foldInPlace(text);
  const emails = matchesOf(folded, EMAIL, (email) => ({ contact: { email } }));
  const births = birthDatesIn(blanked(folded, emails, "|"), context);
  if (!context.isExpected && (emails.length === 0 || births.length === 0)) return [];
  const undated = blanked(folded, [...emails, ...births], "|");
  const isDay = ({ start, end }: Found): boolean =>
    /^(20\d\d[-.]\d\d?[-.]\d\d?|\d\d?[-.]\d\d?[-.]20\d\d)\b/.test(folded.slice(start, end));
  const phones = matchesOf(undated, PHONE, (phone) => ({ contact: { phone } })).filter(
    (it) => !isDay(it),
  );
  const sure = [
    ...emails,
    ...births,
    ...phones,
    ...correctedNamesIn(text, undated),
    ...ownersIn(text),
    ...onlyNamesIn(blanked(text, [...emails, ...births], "|"), undated),
  ];
  const found = [
    ...sure,
    ...namesIn(
      blanked(text, sure, "|"),
      context,
      births.length + emails.length + phones.length > 0,
    ),
  ];
  const left = blanked(folded, found, "|");
  const genders = GENDERS.flatMap(([gender, pattern]) =>
    matchesOf(left, new RegExp(pattern, "g"), () => ({ person: { gender } })),
  );
  const isGenderAlone =
    blanked(left, genders, "").replace(/\P{L}/gu, "").length <= MAX_OTHER_LETTERS / 2;
  return [...found, ...(found.length > 0 || isGenderAlone ? genders : [])].sort(
    (a, b) => a.start - b.start,
  );
}

export type TravelerMention = {
  draft: TravelerDraft;
  /** The sentences that hold no detail. */
  rest: string;
  /** The message as it may be stored. */
  masked: string;
};

const MARK = "\uE000";

export function readTravelers(text: string, context: TravelerContext): TravelerMention | undefined {
  const found = detailsIn(text, context);
  if (found.length === 0) return undefined;
  const marked = blanked(text, found, MARK);
  return {
    draft: {
      travelers: peopleAmong(found),
      contact: Object.assign({}, ...found.map(({ contact }) => contact)),
    },
    rest: marked
      .split(/(?<=[.!?。！？\n])/)
      .filter((it) => !it.includes(MARK))
      .join("")
      .trim(),
    masked: marked.replace(/\uE000+/g, "•••"),
  };
}
