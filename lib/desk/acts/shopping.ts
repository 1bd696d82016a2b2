import { isBookingUnderWay } from "@/lib/conversation/checkout/booked-trip";
import { withdrawQuote } from "@/lib/conversation/checkout/withdraw";
import { changeRequest } from "@/lib/conversation/planning/change-request";
import { refreshResults, shownEntry } from "@/lib/conversation/planning/refresh-results";
import { respondToReading } from "@/lib/conversation/responding/listeners";
import { retrySearch } from "@/lib/conversation/responding/moves";
import { read } from "@/lib/conversation/responding/read";
import { cardsOf, isBooked, type State } from "@/lib/conversation/state";
import { Turn } from "@/lib/conversation/turn/turn";
import { digestOf } from "@/lib/platform/digest";
import { say } from "@/lib/replies/statement";
import { nameOf } from "@/lib/travel/offer";
import type { Act } from "@/lib/understanding/reading";
import type { ActOf } from "../act";
import { type ActResult, actEntry, type CaseContext, done, refuse } from "../case-context";
import { inThread } from "../in-thread";
import { inEnglish, loadWorkbench, type Workbench } from "../workbench";
import { speak } from "./speak";

const SEARCHES: Act["type"][] = ["plan", "prefer", "more", "retry", "reject"];
const NOT_A_SEARCH = refuse(
  "not_possible",
  "That is not a search. Try “nonstop”, “a day later” or a whole trip.",
);
const UNDER_WAY = refuse(
  "busy",
  "A booking is under way in this conversation. Wait for it to end.",
);

/** The assistant's own search, gates and all, on a copy of the plan that is never committed. */
export function search(context: CaseContext, { text }: ActOf<"search">): Promise<ActResult> {
  return inThread(context, async (turn) => {
    if (await isBookingUnderWay(turn)) return UNDER_WAY;
    const basis = digestOf(turn.state.request);
    const last = await loadWorkbench(context.scope, context.case.id);
    const plan = copyOf(turn.state, last?.basis === basis ? last.state : turn.state);
    const draft = new Turn(context.scope, inEnglish(turn.conversation, plan));
    const reading = text === undefined ? undefined : await read(draft, text, plan.asked);
    if (reading && !SEARCHES.includes(reading.act.type)) return NOT_A_SEARCH;
    await (reading ? respondToReading(draft, reading, "desk") : retrySearch(draft));

    const paragraphs = draft.messages.flatMap((message) => message.paragraphs);
    const facts = paragraphs.map((said) => said.filter(({ key }) => key !== "chat.choose"));
    const reply = facts.map(draft.formatter.paragraph).join(" ").trim();
    const workbench: Workbench = { reply, basis, state: draft.state };
    const work = draft.entries.filter(
      ({ type }) => type === "supplier_call" || type === "node_verdict",
    );
    turn.audit(actEntry(context, "search", { query: text }), ...work);
    const data = { workbench: JSON.stringify(workbench) };
    turn.writes.push((tx) => tx.case.updateMany({ where: { id: context.case.id }, data }));
    return done(reply, cardsOf(draft.state).length > 0);
  });
}

/** Nothing is chosen, so nothing is quoted. The agent's searches are not the traveler's budget. */
function copyOf({ policy, purchases, survivors, ruledOut }: State, plan: State): State {
  const copy = structuredClone({ ...plan, policy, purchases, survivors });
  for (const aisle of Object.values(copy.aisles)) aisle.selectedId = undefined;
  const allRuledOut = [...new Set([...ruledOut, ...plan.ruledOut])];
  return { ...copy, ruledOut: allRuledOut, quotedFor: undefined, searchesMade: 0 };
}

/** Puts the agent's picks on the traveler's screen. Choosing and confirming stay the traveler's. */
export function propose(
  context: CaseContext,
  { optionIds, note }: ActOf<"propose">,
): Promise<ActResult> {
  return inThread(context, async (turn, current) => {
    if (await isBookingUnderWay(turn)) return UNDER_WAY;
    const workbench = await loadWorkbench(context.scope, context.case.id);
    await adopt(turn, workbench?.state ?? turn.state);
    const picks = cardsOf(turn.state).filter(({ id }) => optionIds.includes(id));
    if (picks.length < new Set(optionIds).size || isBooked(turn.state)) {
      return refuse(
        "not_possible",
        "One of those is not on offer under the policy now. Search again.",
      );
    }
    for (const aisle of Object.values(turn.state.aisles)) {
      const { shelf } = aisle;
      const cards = shelf.cards.filter((card) => picks.includes(card));
      if (cards.length > 0) {
        aisle.shelf = {
          ...shelf,
          cards,
          hasMore: shelf.hasMore || cards.length < shelf.cards.length,
        };
        aisle.selectedId = undefined;
      }
      turn.audit(shownEntry(aisle.shelf));
    }
    const all = picks.map(({ offer }) =>
      say("desk.option", { name: nameOf(offer), price: offer.price.total }),
    );
    const proposal = say("desk.proposed", { count: picks.length, options: { all } });
    await speak(turn, current, note ? [say("desk.words", { text: note }), proposal] : [proposal]);
    turn.audit(actEntry(current, "propose"));
    return done(`The traveler can now choose from ${picks.length === 1 ? "it" : "them"}.`);
  });
}

/** The plan becomes the traveler's, and is gated again should the policy have moved meanwhile. */
async function adopt(turn: Turn, plan: State): Promise<void> {
  const { state } = turn;
  const chosen = Object.values(state.aisles).map(({ selectedId }) => selectedId);
  changeRequest(turn, plan.request, plan.questions);
  const { aisles, namedHotel, landsOn, agesAsked } = plan;
  Object.assign(state, { aisles, namedHotel, landsOn, agesAsked } satisfies Partial<State>);
  Object.assign(state, {
    asked: [],
    focusIds: [],
    suggestions: [],
    isSettled: false,
  } satisfies Partial<State>);
  for (const aisle of Object.values(state.aisles)) {
    aisle.selectedId = aisle.shelf.cards.find(({ id }) => chosen.includes(id))?.id;
  }
  withdrawQuote(turn);
  await refreshResults(turn);
}
