// Suppliers name rooms in English. A name made only of the trade's usual words can be translated.

const GRADES = [
  "standard",
  "classic",
  "superior",
  "deluxe",
  "premium",
  "executive",
  "junior",
  "family",
];
const TYPES = ["room", "suite", "studio", "apartment"];
const BEDS = ["king", "queen", "double", "twin", "single"];
const COUNTS = ["one", "two", "three", "four"];
const FILLERS = ["bed", "beds", "with", "size", "a"];

/** The arguments of the `room.name` message. What the name does not say is "none". */
export type RoomWords = { grade: string; type: string; bed: string; beds: number };

/** Undefined if any word is another, so that no translation drops what the hotel promised. */
export function readRoomName(name: string): RoomWords | undefined {
  const words = (name.toLowerCase().match(/[^\s,-]+/g) ?? [])
    .map((word) => COUNTS[Number(word) - 1] ?? word)
    .filter((word) => !FILLERS.includes(word));
  const found = [GRADES, TYPES, BEDS, COUNTS].map((list) => words.find((it) => list.includes(it)));
  const [grade = "none", type = "room", bed = "none", count] = found;
  if (words.length === 0 || found.filter(Boolean).length < words.length) return undefined;
  // "Two Room Suite" counts no beds.
  if (count && words[words.indexOf(count) + 1] !== bed) return undefined;
  return { grade, type, bed, beds: count ? COUNTS.indexOf(count) + 1 : 0 };
}
