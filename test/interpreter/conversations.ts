import { readFileSync } from "node:fs";
import type { Question, Slot } from "@/lib/commands/question";
import type { ReadingContext, ShownOption } from "@/lib/interpreter/intent/context";
import { openingContext } from "@/lib/interpreter/intent/context";
import { answerTo } from "@/lib/interpreter/intent/expectations";
import { parseMessage } from "@/lib/interpreter/reader/parse-message";
import type { Reading } from "@/lib/interpreter/reader/read-message";
import { readWithGrammar } from "@/lib/interpreter/reader/read-message";
import { airlineName } from "@/lib/travel/airlines";
import type { Listing } from "@/lib/travel/offer";
import type { Plan } from "@/lib/travel/plan";
import { flightOffer, hotelOffer } from "../support/offers";

/** A Wednesday. */
export const TODAY = "2027-03-10";
export const LANGUAGES = ["en", "es", "zh"];

type Conversation = { turns: string[]; isChoosing: boolean; trip?: string; label: string };

/**
 * Reads `turn | turn => label`, the label in the notation of outline.ts. A leading @ starts from
 * the options of `choosingContext`, and `@(a trip)` from those of that trip.
 */
function conversationOf(line: string): Conversation {
  const [said = "", label = ""] = line.split(" => ");
  const [opening = "", trip] = /^@(?:\((.*?)\) )?/.exec(said) ?? [];
  return {
    turns: said.slice(opening.length).split(" | "),
    isChoosing: opening !== "",
    trip,
    label,
  };
}

export function conversationsIn(language: string): Conversation[] {
  return readFileSync(new URL(`conversations/${language}.txt`, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map(conversationOf);
}

export function openingOf({ isChoosing, trip }: Conversation, language: string): ReadingContext {
  return isChoosing ? choosingContext(language, trip) : openingContext(TODAY, language);
}

export function read(text: string, context: ReadingContext): Reading {
  return readWithGrammar(parseMessage(text, context));
}

function flightCard(dollars: number, carrier: string, number: number, times: string[]): Listing {
  const slices = times.map((time, leg) => {
    const at = `2027-03-${16 + 2 * leg}T${time}:00Z`;
    const [segment] = flightOffer(dollars, [carrier]).slices[0]?.segments ?? [];
    const flight = { carrierName: airlineName(carrier), flightNumber: number + leg };
    return {
      segments: [
        {
          ...segment,
          ...flight,
          departure: { airport: "ORD", at },
          arrival: { airport: "SFO", at },
        },
      ],
    };
  });
  return flightOffer(dollars, [carrier], { slices });
}

function hotelCard(dollars: number, name: string): Listing {
  return hotelOffer(dollars, { property: { ...hotelOffer(dollars).property, name } });
}

/** Two cards for each flight and each stay. */
function cardsFor(plan: Plan): ShownOption[] {
  const listings = {
    flight: [
      flightCard(300, "UA", 1542, ["07:25", "18:10"]),
      flightCard(350, "DL", 88, ["13:40", "09:30"]),
    ],
    hotel: [hotelCard(300, "Harbor Pine Inn"), hotelCard(350, "Cedar Falls Lodge")],
    car: [],
  };
  return plan.parts.flatMap(({ id: partId, kind }) =>
    listings[kind].map((listing, at) => ({
      id: `${partId}-${at}`,
      partId,
      listing,
      isChosen: false,
    })),
  );
}

/** A trip with its options on show. By default, from Tuesday 16 to Thursday 18 March. */
export function choosingContext(
  language: string,
  trip = "Chicago to San Francisco 16-18 March with a hotel",
): ReadingContext {
  const context = openingContext(TODAY, language);
  const { plan } = read(trip, context).planning;
  return { ...context, plan, shown: cardsFor(plan) };
}

/** As the chat asks: the most pressing question, and both dates at once. */
export function askedOf([first, ...rest]: Question[]): Slot[] {
  if (!first) return [];
  const end = rest.find((it) => answerTo(first.field) === "start" && answerTo(it.field) === "end");
  return end ? [first, end] : [first];
}

/** The conversation once these turns have been read. */
export function contextAfter([text, ...later]: string[], context: ReadingContext): ReadingContext {
  if (text === undefined) return context;
  const { planning, language } = read(text, context);
  return contextAfter(later, {
    ...context,
    ...planning,
    language,
    asked: askedOf(planning.questions),
  });
}

/** The reading of the last turn. */
export function converse(turns: string[], opening = openingContext(TODAY, "en")): Reading {
  return read(turns.at(-1) ?? "", contextAfter(turns.slice(0, -1), opening));
}
