import { readFileSync } from "node:fs";
import { answerTo } from "@/lib/understanding/grammar/expectations";
import type { Field, Question, Reading, ReadingContext } from "@/lib/understanding/reading";
import { openingContext, understand } from "@/lib/understanding/understand";

/** A Wednesday. */
export const TODAY = "2027-03-10";
export const LANGUAGES = ["en", "es", "zh"];

type Conversation = { turns: string[]; isChoosing: boolean; label: string };

/**
 * Reads `turn | turn => label`, the label in the notation of outline.ts. A leading @ starts from
 * the options of `choosingContext`.
 */
export function conversationsIn(language: string): Conversation[] {
  return readFileSync(new URL(`conversations/${language}.txt`, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => {
      const [said = "", label = ""] = line.split(" => ");
      return { turns: said.replace(/^@/, "").split(" | "), isChoosing: said[0] === "@", label };
    });
}

/** Chicago to San Francisco from Tuesday 16 to Thursday 18 March, with flights and hotels shown. */
export async function choosingContext(language: string): Promise<ReadingContext> {
  const context = openingContext(TODAY, language);
  const { request } = await understand(
    "Chicago to San Francisco 16-18 March with a hotel",
    context,
  );
  const shown: ReadingContext["shown"] = [
    { kind: "flight", name: "United Airlines UA 1542" },
    { kind: "flight", name: "Delta Air Lines DL 88" },
    { kind: "hotel", name: "Harbor Pine Inn" },
    { kind: "hotel", name: "Cedar Falls Lodge" },
  ];
  return { ...context, request, shown };
}

/** As the chat asks: the most pressing question, and both dates at once. */
function askedOf([first, ...rest]: Question[]): Field[] {
  if (!first) return [];
  const end = rest.find((it) => answerTo(first.field) === "start" && answerTo(it.field) === "end");
  return end ? [first.field, end.field] : [first.field];
}

/** The reading of the last turn. */
export async function converse(
  turns: string[],
  opening = openingContext(TODAY, "en"),
): Promise<Reading> {
  const [text = "", ...later] = turns;
  const reading = await understand(text, opening);
  if (later.length === 0) return reading;
  const { request, questions, language } = reading;
  return converse(later, { ...opening, request, questions, language, asked: askedOf(questions) });
}
