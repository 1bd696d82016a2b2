import { ADULT_AGE } from "@/lib/travel/party";
import type { Item } from "../grammar/entities";
import type { PartyMention } from "../intent/intent";
import { is } from "../words/word";
import type { Message } from "./message";
import { before, endsSentence, entitiesOf, holds, isNegated, isQuestion } from "./message";

function isChild(item: Item | undefined): boolean {
  return is(item, "unit:child") || holds(item, "ages");
}

/** "Alone", "by herself", and the 一个人 of 孩子一个人坐飞机. */
function isAloneAt({ items, baseLanguage }: Message, at: number): boolean {
  const entity = items[at]?.entity;
  const isOnePerson = entity?.type === "count" && entity.unit === "person" && entity.count === 1;
  // "Va a viajar solo" ends in the word that elsewhere is "only".
  const isSolo =
    baseLanguage === "es" && /^sol[oa]s?$/.test(items[at]?.text ?? "") && is(items[at - 1], "go");
  return (
    is(items[at], "unaccompanied") ||
    isSolo ||
    (isOnePerson && baseLanguage === "zh" && !is(items[at - 1], "and", "with"))
  );
}

/** The party of a message that sends a son or a daughter off with no adult. */
export function loneChildIn(message: Message): PartyMention | undefined {
  const { items } = message;
  const isSent = items.some((_, at) => {
    if (!isAloneAt(message, at)) return false;
    const lead = before(message, at, endsSentence);
    const child = lead.findLastIndex(isChild);
    // "With my son" and "my son and I" have an adult along.
    const hasAdult =
      lead.slice(0, child).some((it) => is(it, "self", "we", "unit:adult", "unit:companion")) ||
      lead.slice(child).some((it) => is(it, "with", "unit:adult", "unit:companion"));
    const isDescribed = is(items[at], "act:general_question") && !isQuestion(message);
    return (child >= 0 && !hasAdult && !isNegated(message, at)) || isDescribed;
  });
  if (!isSent) return undefined;
  const ages = entitiesOf(message, "ages").flatMap(([it]) => it.ages);
  if (ages.some((age) => age >= ADULT_AGE)) return { adults: ages.length };
  return { adults: 0, children: Math.max(ages.length, 1), childAges: ages };
}
