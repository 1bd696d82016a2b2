import { AIRLINES, airlineName } from "@/lib/travel/airlines";
import { nearestTo, squashed } from "./spelling";

/** An airline's code, from the code or its name, or else a sentence that says what is wrong. */
export function readCarrier(written: string): { code: string } | string {
  const word = squashed(written);
  const airline = AIRLINES.find(({ code, name, aliases }) =>
    [code, name, `${name} ${code}`, ...aliases].some((known) => squashed(known) === word),
  );
  if (airline) return airline;
  // A mistyped code would leave a blocked airline on sale, so a strange one must be vouched for.
  const vouched = /^([a-z\d]{2})unlisted$/.exec(word)?.[1];
  if (vouched) return { code: vouched.toUpperCase() };

  const unknown = `"${written}" is not an airline that we know.`;
  if (word.length === 2) {
    const swapped = AIRLINES.find(({ code }) => squashed(code) === `${word[1]}${word[0]}`);
    const guess = swapped ? ` Did you mean "${swapped.code}", ${swapped.name}?` : "";
    return `${unknown}${guess} If the code is right, write "${word.toUpperCase()} (unlisted)".`;
  }
  const names = AIRLINES.flatMap(({ name, aliases }) => [name, ...aliases]);
  const nearest = nearestTo(written, names)?.replace("~", "");
  return `${unknown} ${nearest ? `Did you mean "${nearest}"?` : "Give its two-character code."}`;
}

export function writeCarrier(code: string): string {
  return airlineName(code) === code ? `${code} (unlisted)` : code;
}
