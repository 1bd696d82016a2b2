import { type StatementKey, say } from "@/lib/replies/statement";
import type { Kind } from "@/lib/travel/offer";
import { cardsOf, type State, unchosenKinds } from "../state";
import type { Turn } from "../turn/turn";

export function suggestExamples(turn: Turn): void {
  turn.suggest(say("tap.exampleFlight"));
  turn.suggest(say("tap.exampleHotel"));
}

/** Points to what is left to choose, with the refinements that would change what is on show. */
export function promptToChoose(turn: Turn): void {
  const { state } = turn;
  const kinds = unchosenKinds(state).filter((kind) => cardsOf(state, kind).length > 0);
  const [first] = kinds;
  if (!first) return;
  const things = { all: kinds.map((kind) => say("word.aProduct", { kind })) };
  turn.add(say("chat.choose", { things }));
  if (state.aisles[first]?.preference !== "cheaper") turn.suggest(say("tap.cheaper"));
  for (const key of refinements(state, kinds)) turn.suggest(say(key));
}

function refinements(state: State, kinds: Kind[]): StatementKey[] {
  const cards = kinds.flatMap((kind) => cardsOf(state, kind));
  const flights = cards.flatMap(({ offer }) => (offer.kind === "flight" ? [offer] : []));
  const isNonstop = flights.map(({ slices }) => slices.every((s) => s.segments.length === 1));
  const keys: StatementKey[] = [];
  if (isNonstop.includes(true) && isNonstop.includes(false)) keys.push("tap.nonstop");
  if (flights.some(({ fareFamily }) => fareFamily === "basic")) keys.push("tap.noBasicFares");
  const isFixed = cards.some(({ offer, undo }) => offer.kind === "hotel" && undo === "none");
  if (isFixed && !state.request.hotel?.freeCancellation && !state.namedHotel) {
    keys.push("tap.freeCancellation");
  }
  return keys;
}
