import type { Question, Slot } from "@/lib/commands/question";
import type { Language } from "@/lib/travel/language";
import { languageOf } from "@/lib/travel/language";
import type { Listing } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import type { Plan } from "@/lib/travel/plan";
import { EMPTY_PLAN } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";

/** An option whose card the traveler can see. */
export type ShownOption = {
  id: string;
  partId: string;
  listing: Listing;
  isChosen: boolean;
  /** The last reply was about it. */
  isDiscussed?: boolean;
};

/** What the reader knows of the conversation that a message belongs to. */
export type ReadingContext = {
  today: Day;
  /** Settles 3/4 where it has a region. */
  locale: string;
  language: Language;
  plan: Plan;
  /** Still open from earlier turns. A doubt stays until its field is answered. */
  questions: Question[];
  /** What the last reply asked for, which is what a bare "Friday" or "2" answers. */
  asked: Slot[];
  /** Planning, unless it says otherwise. */
  phase?: "planning" | "booking" | "booked" | "changing";
  /** In the order of their cards. */
  shown: ShownOption[];
  /** Set for words typed into one chip of the trip panel. `asked` is then that chip's slot. */
  focus?: { partId: string; leg?: number };
  /** Breaks ties between namesakes, and is never taken for the origin. */
  home?: Place;
};

export function openingContext(today: Day, locale: string): ReadingContext {
  const language = languageOf(locale);
  return { today, locale, language, plan: EMPTY_PLAN, questions: [], asked: [], shown: [] };
}
