import { is, type Word } from "../words/word";
import { type AgesEntity, ages } from "./ages";
import { type AirlineEntity, airline } from "./airlines";
import { type TimeEntity, time } from "./clock";
import { type CountEntity, count } from "./counts";
import { type DatesEntity, dates } from "./date-ranges";
import { type HotelNameEntity, hotelName } from "./hotel-names";
import { type LandmarkEntity, landmark, neighbourhood } from "./landmarks";
import { type MoneyEntity, money } from "./money";
import { type PersonEntity, personName } from "./person-names";
import { type PlaceEntity, place } from "./places";
import type { PortionEntity } from "./portions";
import { portion } from "./portions";
import { either, longest, type ParseInput } from "./rules";
import { type ShownEntity, shownName } from "./shown-names";

export type Entity =
  | (DatesEntity | TimeEntity | MoneyEntity | CountEntity | AgesEntity | PortionEntity)
  | (PlaceEntity | LandmarkEntity | HotelNameEntity | ShownEntity | AirlineEntity | PersonEntity);

/** A word, or the words of an entity taken as one. */
export type Item = Word & { entity?: Entity };

// The longest match wins, and of two equally long the one listed first.
const anyEntity = either<Entity>(
  personName,
  shownName,
  airline,
  neighbourhood,
  place,
  landmark,
  hotelName,
  portion,
  time,
  money,
  ages,
  dates,
  count,
);

/** Spanish "del" and "al" open a date and also say which end of the trip it is. */
function cuesOf(first: Word): string[] {
  return is(first, "dayArticle") ? ["from", "until"].filter((tag) => first.tags.has(tag)) : [];
}

export function itemsOf(input: ParseInput): Item[] {
  const items: Item[] = [];
  let next = 0;
  for (const [at, word] of input.words.entries()) {
    if (at < next) continue;
    const match = is(word, "stop", "comma") ? undefined : longest(anyEntity(input, at));
    if (!match) {
      items.push(word);
      continue;
    }
    next = match.next;
    const end = input.words[next - 1]?.end ?? word.end;
    const cues = match.value.type === "dates" ? cuesOf(word) : [];
    if (cues.length > 0) items.push({ ...word, end: word.start, tags: new Set(cues) });
    const text = input.text.slice(word.start, end);
    // "This evening" and 明早 are a day and a time of day at once.
    const hour =
      match.value.type === "dates" ? [...word.tags].filter((tag) => tag.startsWith("dayPart")) : [];
    const tags = new Set(["entity", ...hour]);
    items.push({ text, start: word.start, end, tags, entity: match.value });
  }
  return items;
}
