import type { Command, CommandOf } from "@/lib/commands/command";
import type { PlanCommand } from "@/lib/commands/plan-commands";
import { isPlanCommand } from "@/lib/commands/plan-commands";
import type { Planning } from "@/lib/commands/planning";
import type { Bundle } from "@/lib/shopping/bundles/bundle";
import type { Kind } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import type { Plan } from "@/lib/travel/plan";
import type { PastTrip } from "@/lib/trips/past-trips";
import type { ReadingContext } from "../intent/context";
import type { Notice } from "../intent/intent";
import type { Reading } from "../reader/read-message";
import type { Message } from "../roles/message";
import type { TravelerContext } from "./profile/traveler-mention";

export type PastTurn = { author: "traveler" | "assistant"; text: string };

export type BookedJourney = {
  id: string;
  plan: Plan;
  /** What stands of it. `names` are its name and any locator. */
  parts: { partId: string; kind: Kind; names: string[] }[];
};

/** All that the interpreter is told. It never sees the travelers' form, a withheld offer or a margin. */
export type ConversationContext = ReadingContext & {
  phase: "planning" | "booking" | "booked" | "changing";
  /** The conversation's journeys of which something stands, and the one whose plan is in hand. */
  journeys: BookedJourney[];
  journeyId?: string;
  isCancelQuoted: boolean;
  /** A disruption of the journey in hand that waits for an answer. */
  disruption?: {
    id: string;
    partId: string;
    leg: number;
    optionCount: number;
    quotedRank?: number;
  };
  /** The request for an exception so far, while its subject or its reason is being asked for. */
  awaited?: { wants: "subject" | "reason"; request: CommandOf<"request_exception"> };
  bundles: Bundle[];
  chosenBundleId?: string;
  groupCardId?: string;
  copiedTripId?: string;
  isLoyaltyAsked: boolean;
  isAskedWho: boolean;
  /** A quote to book or to change is open. */
  isAtReview: boolean;
  travelerContext: TravelerContext;
  /** The last reply offered a person, because the traveler seemed stuck. */
  isPersonOffered: boolean;
  /** The words are those of a tap beneath the last reply. */
  isSuggestedReply: boolean;
  /** Only so that words which hold one can be kept from a model. */
  travelerNames: string[];
  /** The last few messages before this one, as they are stored, the oldest first. */
  loadRecentTurns(): Promise<PastTurn[]>;
  loadHome(): Promise<Place | undefined>;
  loadPastTrips(): Promise<PastTrip[]>;
};

/** What the reader made of a message, for the conversation's own topics to weigh. */
export type ReadMessage = {
  typed: string;
  message: Message;
  context: ConversationContext;
  /** The booked journey that the message was read against. */
  journey?: BookedJourney;
  notices: Command[];
  /** Its edits begin another trip. */
  isNewTrip: boolean;
  edits: PlanCommand[];
  /** What it asks for besides. `main` is the first of them. */
  others: Command[];
  main?: Command;
  /** The plan once the edits are made. */
  planning: Planning;
};

const NOTICES: Notice["type"][] = [
  "unheard",
  "note",
  "offer_edit",
  "offer_other_week",
  "offer_separate_trip",
];

export function sorted({
  commands,
  planning,
}: Reading): Omit<ReadMessage, "typed" | "message" | "context"> {
  const edits = commands.filter(isPlanCommand);
  const notices = commands.filter(
    ({ type }) => type === "repeat_trip" || NOTICES.some((notice) => notice === type),
  );
  const isNewTrip = edits.length > 0 && commands.some(({ type }) => type === "start_over");
  const others = commands.filter(
    (it) => !isPlanCommand(it) && !notices.includes(it) && !(isNewTrip && it.type === "start_over"),
  );
  return { notices: oneForEachCause(notices), isNewTrip, edits, others, main: others[0], planning };
}

/** So that one sentence covers all that was left out for the same reason. */
function oneForEachCause(notices: Command[]): Command[] {
  const unheard = notices.filter((notice) => notice.type === "unheard");
  return notices.flatMap((notice): Command[] => {
    if (notice.type !== "unheard") return [notice];
    const alike = unheard.filter(({ why }) => why === notice.why);
    const words = [...new Set(alike.map((it) => it.words))].join(", ");
    return alike[0] === notice ? [{ ...notice, words }] : [];
  });
}

export function editsOf({ isNewTrip, edits }: ReadMessage): Command[] {
  return isNewTrip ? [{ type: "start_over" }, ...edits] : edits;
}

export function asRead(read: ReadMessage): Command[] {
  return [...editsOf(read), ...read.others];
}

export function asking(read: ReadMessage, ...others: Command[]): ReadMessage {
  return { ...read, others, main: others[0] };
}
