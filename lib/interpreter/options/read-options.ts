import type { Command, OptionRef } from "@/lib/commands/command";
import { isSameArea, legsOf, placesVisited } from "@/lib/travel/itinerary";
import { weekdayOf } from "@/lib/travel/time";
import type { Item } from "../grammar/entities";
import { entitiesOf, isQuestion, type Message, says } from "../roles/message";
import { hearBesideTrip } from "./beside-trip";
import { asOneChoice, choiceIn } from "./choices";
import { type Clause, clausesOf, strangeIn } from "./clauses";
import { hearWish } from "./hear-wish";
import type { Heard, Narrowing } from "./heard";
import { type Limit, limitsIn, type Setting } from "./limits";
import { adjectivesIn, kindIn } from "./orders";
import { targetIn } from "./pointers";
import { questionIn } from "./questions";
import { cued, has, isStrange, type Term } from "./terms";
import { variantsIn } from "./variants";

/** What a message says about the options, and the words that it leaves for the rest of the reader. */
export type OptionTalk = {
  choices: Command[];
  narrowings: Narrowing[];
  others: Command[];
  rest: string;
  unanswered: string;
  /** It names a leg, a place or a booking, so the whole of it may mean something else. */
  mayBeOfTrip: boolean;
};

/** Undefined for a message that says nothing of options, filters or their facts. `spared` words are the trip's. */
export function optionTalkIn(message: Message, spared: Item[]): OptionTalk | undefined {
  const { context } = message;
  const isShopping = context.phase !== "booked" && context.phase !== "booking" && !context.focus;
  if (!isShopping || isOfOtherBusiness(message)) return undefined;
  const clauses = clausesOf(message);
  const setting = { context, said: clauses.flatMap(({ terms }) => terms) };
  const isBrowsing = context.shown.length > 0 && context.asked.length === 0;

  const each: Heard[] = [];
  for (const clause of clauses) {
    const earlier = each.findLast(({ refs }) => refs?.length)?.refs ?? [];
    const isOfOptions = isBrowsing && !clause.isOfTrip;
    const isSpared = clause.terms.some((term) =>
      spared.some((it) => it.start === term.start && it.entity),
    );
    if (isSpared) each.push({ rest: clause.terms });
    else each.push(isOfOptions ? hear(clause, setting, earlier) : hearBesideTrip(clause, setting));
  }
  const isChoosing = each.some(({ choices }) => choices);
  const heard = each.filter(
    ({ choices }, at) => !isChoosing || choices || !explainsChoice(clauses[at]),
  );
  const talk = {
    choices: asOneChoice(heard.flatMap(({ choices = [] }) => choices)),
    narrowings: heard.flatMap(({ narrowings = [] }) => narrowings),
    others: withoutRepeats(heard.flatMap(({ others = [] }) => others))
      // "I have a bag, so show fares that include it" is one wish.
      .filter(
        (it) =>
          it.type !== "show_variants" ||
          it.ref ||
          heard.every(({ narrowings }) => !narrowings?.length),
      )
      // "Not the first, the second" only corrects a choice.
      .filter(({ type }) => type !== "reject" || heard.every(({ choices }) => !choices)),
  };
  // An option that is only spoken of, or asked about, must not be taken for a choice or a wish.
  const isOfAnOption = heard.some(
    ({ refs, rest, unanswered = [] }) =>
      (refs?.length && !rest?.length) || has(unanswered, "which"),
  );
  if (!isOfAnOption && Object.values(talk).every(({ length }) => length === 0)) return undefined;
  const textOf = (name: "rest" | "unanswered"): string => {
    const left = new Set(heard.flatMap((it) => it[name] ?? []));
    return textWithout(
      message.text,
      setting.said.filter((term) => !left.has(term)),
    );
  };
  // A time that is refused is no time to fly around, which is how a kept leg would read it.
  const refusesTime = clauses.some(
    ({ terms }) => has(terms, "bad") && terms.some(({ time }) => time),
  );
  const namesTrip =
    says(message, "act:trip_status", "act:disrupted", "back", "outbound", "same", "keep") ||
    setting.said.some((term) => term.place ?? cued(term, "out", "back", "keep", "foreign"));
  const namesRoute = entitiesOf(message, "place").length > 1;
  const mayBeOfTrip = (namesTrip || namesRoute) && !refusesTime;
  return { ...talk, mayBeOfTrip, rest: textOf("rest"), unanswered: textOf("unanswered") };
}

/** Beside a choice, "I'm an early bird" and "it's only to get to the hotel" say why, and no more. */
function explainsChoice(clause: Clause | undefined): boolean {
  if (!clause || clause.isQuestion || clause.isOfTrip) return false;
  const { terms, isRequest } = clause;
  // In "our 25th anniversary" the number is no day.
  const isCount = (term: Term, at: number): boolean =>
    /^\d+(st|nd|rd|th)$/.test(term.text) && terms.slice(at + 1, at + 2).some(isStrange);
  if (terms.some(isCount) && !isRequest) return true;
  const isExact = terms.some((term) =>
    ["value", "foreign", "feature:", "dayPart:"].some((it) => term.cues.has(it)),
  );
  const isOfErrand = terms.some(
    (term, at) => cued(term, "toward") && cued(terms[at + 1], "the") && kindIn(terms.slice(at + 2)),
  );
  const adjectives = adjectivesIn(terms);
  const isAsked =
    has(terms, "want", "seek", "polite", "sort", "not", "avoid") ||
    (adjectives.some(({ degree }) => degree !== "plain") && !terms.some(isStrange));
  const isVague = adjectives.length > 0 && !isAsked;
  const isOfParts = terms.every((term) => term.cues.has("kind:") || cued(term, "the", "filler"));
  return !isExact && (isVague || isOfParts || (isOfErrand && cued(terms[0], "it", "this")));
}

function isOfOtherBusiness(message: Message): boolean {
  const isEnquiry = says(message, "act:general_question") && isQuestion(message);
  // A closing "why not" is a shrug.
  const isAppeal = says(message, "act:exception") && !/\S\W+why not\W*$/i.test(message.text);
  return (
    isEnquiry || isAppeal || says(message, "act:handoff", "act:undo", "act:start_over", "package")
  );
}

function hear(clause: Clause, setting: Setting, earlier: OptionRef[]): Heard {
  const { terms, isRequest } = clause;
  const variants = variantsIn(clause, setting, earlier);
  if (variants) return variants;
  const limits = limitsIn(terms, setting);
  const foreign = terms.filter((term) => isForeign(term, limits, setting));
  if (clause.isQuestion || has(terms, "compare")) {
    // "Is it cheaper on Friday?" is about another trip than the one on show.
    const isOfOtherTrip = foreign.some(
      (term) => term.place ?? term.weekday ?? /\d/.test(term.text),
    );
    const question =
      isOfOtherTrip && !has(terms, "of:seats") ? undefined : questionIn(terms, setting, earlier);
    if (!question) return foreign.length > 0 ? { rest: terms } : { unanswered: terms };
    return { others: [question], refs: question.type === "ask_options" ? question.refs : [] };
  }
  const choice = choiceIn(clause, setting, earlier, foreign.length > 0);
  if (choice) return choice;
  const target = targetIn(terms, setting);
  if (has(terms, "recommend")) return { others: [{ type: "recommend", ...target }] };
  const wantsTotal =
    has(terms, "total") &&
    has(terms, "want", "seek") &&
    terms.some(({ text }) => /total|总/.test(text));
  if (wantsTotal && !terms.some(({ money, number, minutes }) => money ?? number ?? minutes))
    return { others: [{ type: "ask_total" }] };
  if (has(terms, "more") && limits.length === 0)
    return { others: [{ type: "show_more", ...target }] };
  const isFiller = terms.every((term) => cued(term, "filler"));
  if (isFiller || clause.isRemark || (clause.isConceded && has(setting.said, "take"))) return {};

  // Beside talk of the options, a clause that asks for nothing is most likely the reason for it.
  const isTerse = strangeIn(terms) <= 1;
  if (foreign.length > 0 || terms.some(({ landmark }) => landmark))
    return isRequest || isTerse || has(terms, "not", "avoid")
      ? hearBesideTrip(clause, setting)
      : {};
  const isFirm = has(
    terms,
    "not",
    "avoid",
    "bad",
    "allOf",
    "waive",
    "atMost",
    "below",
    "atLeast",
    "by",
  );
  const wish = isRequest || isTerse || isFirm ? hearWish(clause, setting, earlier) : undefined;
  return wish ?? (isRequest || strangeIn(terms) === 0 ? { rest: terms } : {});
}

/** Whether a term is about the trip itself: another day, town or traveler, or a part to add. */
function isForeign(term: Term, limits: Limit[], { context: { plan } }: Setting): boolean {
  const { place, weekday } = term;
  const isUsed = limits.some(
    (it) => it.term === term || (place && String(it.value).includes(place.code)),
  );
  if (isUsed) return false;
  const kind = kindIn([term]);
  if (kind)
    return !plan.parts.some((part) => part.kind === kind) && !cued(term, "the", "this", "which");
  if (weekday) return !legsOf(plan).some(({ date }) => date && weekdayOf(date) === weekday);
  if (!place) return cued(term, "foreign");
  return ![legsOf(plan)[0]?.from, ...placesVisited(plan)].some((it) => isSameArea(it, place));
}

function textWithout(text: string, gone: Term[]): string {
  const blanked = gone.reduce(
    (rest, { start, end }) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end),
    text,
  );
  const pieces = blanked.split(/(?<=[,.!?;。])(?!\d)/).filter((piece) => /[\p{L}\d]/u.test(piece));
  return pieces
    .join("")
    .replace(/\s+/g, " ")
    .replace(/^ |[ ,]+$/g, "");
}

/** Of two orders in a message, or a list that is asked for twice, the last stands. */
function withoutRepeats(commands: Command[]): Command[] {
  const isLast = ({ type }: Command, at: number): boolean =>
    commands.findLastIndex((it) => it.type === type) === at;
  return commands.filter(
    (command, at) =>
      !["sort", "show_more", "show_variants", "recommend", "ask_total"].includes(command.type) ||
      isLast(command, at),
  );
}
