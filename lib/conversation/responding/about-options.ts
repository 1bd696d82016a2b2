import { say } from "@/lib/replies/statement";
import type { Card } from "@/lib/shopping/search-results";
import type { Kind } from "@/lib/travel/offer";
import type { Act, OptionRef, OptionTopic } from "@/lib/understanding/reading";
import { answerAbout, answerIsCheapest, compare, describe } from "../choosing/describe";
import { kindInFocus, nextKind, resolve } from "../choosing/references";
import { prefer, reject, showMore } from "../choosing/refine";
import { select } from "../choosing/select";
import { serviceByAction } from "../servicing/by-action";
import { cardsOf, isBooked, type State, selectedCards, unchosenKinds } from "../state";
import type { Turn } from "../turn/turn";
import { resume } from "./moves";

/** The page shows this many cards of a kind before "more". */
const FIRST_CARDS = 3;

const OPTION_ACTS = [
  ...(["select", "show", "reject", "compare"] as const),
  ...(["more", "prefer", "option_question", "is_cheapest"] as const),
];
const CHOOSING_ACTS: Act["type"][] = ["select", "reject", "more", "prefer"];
type OptionAct = Act & { type: (typeof OPTION_ACTS)[number] };

export function isAboutOptions(act: Act): act is OptionAct {
  return OPTION_ACTS.some((type) => type === act.type);
}

export async function actOnOptions(turn: Turn, act: OptionAct): Promise<void> {
  const { state } = turn;
  const kind = kindInFocus(state);
  if (!kind) {
    turn.say(say("answer.noOptions"));
    return resume(turn);
  }
  if (isBooked(state) && CHOOSING_ACTS.includes(act.type)) {
    return serviceByAction(turn, { type: "change_trip" });
  }
  switch (act.type) {
    case "more":
      return showMore(turn, act.kind ?? nextKind(state) ?? kind);
    case "prefer":
      return prefer(turn, act.preference, act.kind);
    case "is_cheapest":
      answerIsCheapest(turn);
      break;
    case "option_question": {
      const subject = kindAskedAbout(act.topic);
      // Once all is chosen, "what if I cancel?" is about the whole trip.
      const isAboutTrip = !subject && !act.ref && unchosenKinds(state).length === 0;
      const cards = isAboutTrip
        ? selectedCards(state)
        : resolve(state, act.ref ?? {}, subject ?? kind);
      if (cards.length === 0) turn.say(say("answer.noSuchOption"));
      if (cards.length === 1) state.focusIds = cards.map(({ id }) => id);
      answerAbout(turn, cards.slice(0, FIRST_CARDS), act.topic);
      break;
    }
    default: {
      const isNewChoice = act.type === "select" && !act.isCorrection;
      const cards = pointedAt(turn, act, (isNewChoice && kindToChoose(state)) || kind);
      if (!cards) break;
      if (act.type === "select") return select(turn, cards);
      if (act.type === "reject") return reject(turn, cards);
      state.focusIds = cards.map(({ id }) => id);
      (act.type === "compare" ? compare : describe)(turn, cards);
    }
  }
  await resume(turn);
}

/** A card being looked at is likelier meant than the next list; one already chosen is not. */
function kindToChoose(state: State): Kind | undefined {
  const focused = kindInFocus(state);
  return focused && !state.aisles[focused]?.selectedId ? focused : nextKind(state);
}

function kindAskedAbout({ about }: OptionTopic): Kind | undefined {
  if (about === "amenity" || about === "location") return "hotel";
  return about === "bags" || about === "stops" ? "flight" : undefined;
}

/** The cards meant. Null, after saying so, when a reference finds none or cannot be settled. */
function pointedAt(
  turn: Turn,
  { type, refs }: { type: OptionAct["type"]; refs: OptionRef[] },
  kind: Kind,
): Card[] | null {
  const { state } = turn;
  if (type === "show" && refs.length === 0) return cardsOf(state, kind).slice(0, FIRST_CARDS);
  const found = (refs.length > 0 ? refs : [{}]).map((ref) => resolve(state, ref, kind));
  if (found.some(({ length }) => length === 0)) {
    turn.say(say("answer.noSuchOption"));
    return null;
  }
  const cards = [...new Set(found.flat())];
  if (type === "show") return cards.slice(0, FIRST_CARDS);
  if (type === "compare") {
    return cards.length > 1 ? cards.slice(0, FIRST_CARDS) : cardsOf(state, kind).slice(0, 2);
  }
  const kinds = new Set(cards.map(({ offer }) => offer.kind));
  const isClear =
    type === "select"
      ? kinds.size === cards.length
      : found.every((matches, index) => matches.length === 1 || refs[index]?.name);
  if (!isClear) turn.say(say("ask.whichOption"));
  return isClear ? cards : null;
}
