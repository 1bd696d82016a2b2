import type { Field } from "@/lib/commands/question";
import { fieldSchema } from "@/lib/commands/question";
import type { Kind } from "@/lib/travel/offer";
import type { ReadingContext } from "../intent/context";
import { DATE_FIELDS, PLACE_FIELDS } from "../intent/expectations";
import { leadKindOf } from "../intent/trip-in-hand";
import type { Family, Tag } from "../lexicon/tags";
import type { Word } from "../words/word";
import { is } from "../words/word";
import { parseMessage } from "./parse-message";

// For conversations held elsewhere, whose questions come as bare field names or only as words.

/** Reads "departDate" or "flight.departDate". "city" is the hotel's unless only a car is wanted. */
export function fieldNamed(name: string, { plan }: ReadingContext): Field | undefined {
  const fitting = fieldSchema.options.filter(
    (field) => field === name || field.endsWith(`.${name}`),
  );
  const isWanted = (field: Field): boolean =>
    plan.parts.some(({ kind }) => field.startsWith(`${kind}.`));
  return fitting.find(isWanted) ?? fitting[0];
}

function fieldsOf(question: Word[], kind: Kind): Field[] {
  const has = (...tags: (Tag | Family)[]): boolean => question.some((word) => is(word, ...tags));
  const fields: Field[] = [];
  if (has("wh:where")) {
    const isOrigin = kind === "flight" && (has("from") || (has("leave") && !has("to")));
    fields.push(isOrigin ? "flight.from" : PLACE_FIELDS[kind]);
  }
  if (has("wh:when")) {
    const isEnd = has("back", "checkOut", "dropOff", "until");
    if (!isEnd || has("leave", "checkIn", "pickUp")) fields.push(DATE_FIELDS[kind].start);
    if (isEnd) fields.push(DATE_FIELDS[kind].end);
  }
  const isLength = has("wh:howLong") || (has("wh:howMany") && has("unit:night", "unit:day"));
  if (isLength) fields.push(kind === "hotel" ? "hotel.nights" : DATE_FIELDS[kind].end);
  else if (has("wh:howMany") && !has("unit:other") && !has("unit:stop")) {
    const people = kind === "flight" ? "flight.travelers" : "hotel.adults";
    fields.push(has("unit:room") ? "hotel.rooms" : has("unit:child") ? "hotel.children" : people);
  }
  if (has("airlineWord") && has("asking")) fields.push("flight.airline");
  if (has("old", "aged")) fields.push("party.childAges");
  return fields;
}

/** The fields that an assistant's words ask for. */
export function fieldsAskedIn(text: string, context: ReadingContext): Field[] {
  const { words } = parseMessage(text, context);
  const sentences: Word[][] = [[]];
  for (const word of words) {
    sentences.at(-1)?.push(word);
    if (is(word, "stop")) sentences.push([]);
  }
  return sentences.flatMap((sentence) => fieldsOf(sentence, leadKindOf(context.plan)));
}
