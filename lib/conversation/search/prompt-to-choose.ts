import type { StatementKey } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { kindsSoldBy } from "@/lib/suppliers/connect/registry";
import { stopsOf } from "@/lib/travel/offer";
import type { Part } from "@/lib/travel/plan";
import { cardsOf, unchosenParts } from "../state/cards";
import { qualified } from "../state/part-names";
import type { State } from "../state/state";
import type { Turn } from "../turn/turn";

export function suggestExamples(turn: Turn): void {
  turn.suggest(say("tap.exampleFlight"));
  if (kindsSoldBy(turn.scope).includes("hotel")) turn.suggest(say("tap.exampleHotel"));
}

/** Points to what is left to choose, with the refinements that would change what is on show. */
export function promptToChoose(turn: Turn): void {
  const { state } = turn;
  const parts = unchosenParts(state).filter(({ id }) => cardsOf(state, id).length > 0);
  const [first] = parts;
  if (!first) return;
  const all = parts.map((part) =>
    qualified(say("word.aProduct", { kind: part.kind }), state.plan, part),
  );
  // After an answer, the traveler has been told already.
  const isNews = whatIsOpen(state) !== whatIsOpen(turn.conversation.state);
  if (isNews || turn.messages.length === 0) turn.add(say("chat.choose", { things: { all } }));
  if (state.searches[first.id]?.preference !== "cheaper") turn.suggest(say("tap.cheaper"));
  for (const key of refinements(state, parts)) turn.suggest(say(key));
  turn.suggest(say("tap.recommend"), { type: "recommend" });
}

function whatIsOpen(state: State): string {
  return unchosenParts(state)
    .map(({ id }) => cardsOf(state, id).length > 0 && state.searches[id]?.results.queryKey)
    .join();
}

function refinements(state: State, parts: Part[]): StatementKey[] {
  const offers = parts.flatMap(({ id }) => cardsOf(state, id)).map(({ offer }) => offer);
  const flights = offers.filter((offer) => offer.kind === "flight");
  const isNonstop = flights.map(({ slices }) => slices.every((slice) => stopsOf(slice) === 0));
  const keys: StatementKey[] = [];
  if (isNonstop.includes(true) && isNonstop.includes(false)) keys.push("tap.nonstop");
  if (flights.some(({ fareFamily }) => fareFamily === "basic")) keys.push("tap.noBasicFares");
  const open = parts.filter(
    (part) => part.kind === "hotel" && !part.freeCancellation && !part.property,
  );
  if (open.some(({ id }) => cardsOf(state, id).some(({ undo }) => undo === "none"))) {
    keys.push("tap.freeCancellation");
  }
  return keys;
}
