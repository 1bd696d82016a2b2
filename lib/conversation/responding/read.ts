import { nameOf } from "@/lib/travel/offer";
import { placeForTimeZone } from "@/lib/travel/places/gazetteer";
import { summarizeRequest } from "@/lib/travel/request-summary";
import type { Field, Reading } from "@/lib/understanding/reading";
import { understandWithProfile } from "../profile/understand-with-profile";
import { cardsOf } from "../state";
import type { Turn } from "../turn/turn";

/** Understands words in the light of the conversation, and records how they were taken. */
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
    data: { parser, version, fellBackBecause, act: reading.act.type, asks, tokens: reading.tokens },
    personal: { request: summarizeRequest(reading.request) },
  });
  return reading;
}
