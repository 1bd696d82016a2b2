import type { Manifest, Traveler } from "@/lib/travel/party";

export type TicketedName = { givenName: string; familyName: string };

/** Sabre's limit, the tightest of any supplier's. */
const MAX_NAME_LENGTH = 63;

// Letters that a passport's machine-readable line does not spell by just dropping an accent.
const SPELLINGS: Readonly<Record<string, string>> = {
  Ä: "AE",
  Æ: "AE",
  Å: "AA",
  Ö: "OE",
  Ø: "OE",
  Œ: "OE",
  Ü: "UE",
  ẞ: "SS",
  Þ: "TH",
  Ð: "D",
  Đ: "D",
  Ə: "A",
  Ħ: "H",
  Ł: "L",
  Ŋ: "N",
  Ŧ: "T",
};

/** Never shortened, and a letter with no spelling in A-Z is kept for `flawInNames` to report. */
export function ticketedName({ givenName, familyName }: TicketedName): TicketedName {
  return { givenName: spell(givenName), familyName: spell(familyName) };
}

export function surnamesIn({ travelers }: Manifest): string[] {
  return [...new Set(travelers.map(({ familyName }) => spell(familyName)))];
}

/** Why no supplier would take these names in one order, if none would. */
export function flawInNames(travelers: readonly Traveler[]): string | undefined {
  const names = travelers.map(ticketedName).map((name) => `${name.familyName}/${name.givenName}`);
  if (names.some((name) => !/^[A-Z ]+\/[A-Z ]+$/.test(name))) {
    return "A name has a letter that a ticket cannot show. Spell it in A-Z, as the passport does";
  }
  if (names.some((name) => name.length > MAX_NAME_LENGTH)) {
    return `A traveler's full name can have at most ${MAX_NAME_LENGTH} characters on a ticket`;
  }
  if (new Set(names).size < names.length) {
    return "Two travelers have the same name. Add a middle name or a suffix, such as Jr";
  }
  return undefined;
}

function spell(name: string): string {
  return [...name.normalize("NFKC").toUpperCase()]
    .map((letter) => SPELLINGS[letter] ?? letter)
    .join("")
    .normalize("NFKD")
    .replace(/[\p{M}'’ʻʼ·]/gu, "")
    .replace(/[\s.,-]+/g, " ")
    .trim();
}
