import { say } from "@/lib/replies/statement";
import { hasMaskedCard, withoutMaskedCards } from "@/lib/travel/card-numbers";
import { nameOf } from "@/lib/travel/offer";
import { placeForTimeZone } from "@/lib/travel/places/gazetteer";
import { summarizeRequest } from "@/lib/travel/request-summary";
import type { Field, Note, Reading } from "@/lib/understanding/reading";
import { answerPlea } from "../exceptions/plea";
import { leaveToAgent, withCopilot } from "../handoff/copilot";
import { suggestPersonalTrip } from "../policy/ways-round";
import { tellDifferences } from "../profile/differences";
import { keepLoyaltyNumbers } from "../profile/loyalty";
import { understandWithProfile } from "../profile/understand-with-profile";
import { turnToNamedJourney } from "../servicing/by-words";
import { cardsOf } from "../state";
import type { Turn } from "../turn/turn";
import { wordReply } from "../turn/word-reply";
import { carryOut } from "./carry-out";

/** `asked` is what the words answer, where that is not the last question: an edited chip. */
export async function respondToText(turn: Turn, text: string, asked?: Field[]): Promise<void> {
  const words = withoutMaskedCards(text);
  turn.typed = words;
  if (!asked && (await leaveToAgent(turn))) return keepLoyaltyNumbers(turn);
  await turnToNamedJourney(turn);
  const reading = await read(turn, words, asked ?? turn.state.asked);
  turn.speak(reading.language);
  if (hasMaskedCard(text)) turn.say(say("notice.cardRemoved"));
  if (!asked && (await answerPlea(turn, reading))) return;
  for (const note of reading.notes) {
    if (note.type !== "other_week") turn.add(say(NOTE_KEYS[note.type], { said: note.said }));
  }
  await withCopilot(turn, reading, carryOut);
  await tellDifferences(turn);
  offerOtherWeek(turn, reading.notes);
  suggestPersonal(turn, reading);
  await wordReply(turn, reading);
}

export async function read(turn: Turn, text: string, asked: Field[]): Promise<Reading> {
  const { state, conversation } = turn;
  const context = {
    today: turn.today,
    locale: conversation.locale,
    language: state.language,
    request: state.request,
    questions: state.questions,
    asked,
    shown: cardsOf(state).map(({ offer }) => ({ kind: offer.kind, name: nameOf(offer) })),
    home: placeForTimeZone(conversation.timeZone),
  };
  const reading = await understandWithProfile(turn, text, context);
  const { name: parser, version, fellBackBecause } = reading.parser;
  const asks = reading.questions.map(({ field }) => field);
  turn.audit({
    type: "request_understood",
    data: { parser, version, fellBackBecause, act: reading.act.type, asks },
    personal: { request: summarizeRequest(reading.request) },
  });
  return reading;
}

/** Comes after the reply, which states the dates that were taken. */
function offerOtherWeek(turn: Turn, notes: Note[]): void {
  const note = notes.find((candidate) => candidate.type === "other_week");
  if (!note) return;
  const start = { day: note.instead.start, inFull: true };
  const end = note.instead.end && { day: note.instead.end, inFull: true };
  turn.add(say("notice.otherWeek"));
  turn.suggest(end ? say("tap.dateRange", { start, end }) : start);
}

const NOTE_KEYS = {
  unknown_landmark: "notice.unknownLandmark",
  not_understood: "notice.notUnderstood",
  cannot_arrange: "notice.cannotArrange",
} as const;

/** Children or holiday words under the business policy are probably a personal trip. */
function suggestPersonal(turn: Turn, { soundsPersonal, request, act }: Reading): void {
  const hasChildren = (request.party?.childAges?.length ?? 0) > 0;
  if (turn.state.policy !== "corporate" || act.type !== "plan") return;
  if (!soundsPersonal && !hasChildren) return;
  suggestPersonalTrip(turn);
}
