import { isRefusal } from "@/lib/commands/refusal";
import {
  applyCommands,
  handlerContextOf,
  runCommands,
} from "@/lib/conversation/handlers/run-commands";
import { HANDLERS } from "@/lib/conversation/handlers/table";
import { readWords } from "@/lib/conversation/read-words";
import { refreshResults, shownEntry } from "@/lib/conversation/search/refresh-results";
import { cardsOf, selectedCards, withChoice, withoutChoices } from "@/lib/conversation/state/cards";
import { withCheckpoint } from "@/lib/conversation/state/checkpoints";
import { isBooked } from "@/lib/conversation/state/phase";
import type { PartCard, PartSearch, State } from "@/lib/conversation/state/state";
import { describeChanges } from "@/lib/conversation/steps/describe-changes";
import { isBookingUnderWay } from "@/lib/conversation/turn/booking";
import { Turn } from "@/lib/conversation/turn/turn";
import { withdrawQuote } from "@/lib/conversation/turn/withdraw-quote";
import { digestOf } from "@/lib/platform/digest";
import { say } from "@/lib/replies/statement";
import { nameOf } from "@/lib/travel/offer";
import type { ActOf } from "../act";
import {
  type ActResult,
  actEntry,
  type CaseContext,
  done,
  isRepeat,
  refuse,
} from "../case-context";
import { inThread } from "../in-thread";
import { inEnglish, loadWorkbench, type Workbench } from "../workbench";
import { speak } from "./speak";

const NOT_A_SEARCH = refuse(
  "not_possible",
  "That is not a search. Try “nonstop”, “a day later” or a whole trip.",
);
const UNDER_WAY = refuse(
  "busy",
  "A booking is under way in this conversation. Wait for it to end.",
);

/** The assistant's own search, gates and all, on a copy of the plan that is never committed. */
export function search(
  context: CaseContext,
  { text, commands: sent }: ActOf<"search">,
): Promise<ActResult> {
  return inThread(context, async (turn) => {
    if (await isBookingUnderWay(turn)) return UNDER_WAY;
    const { scope } = context;
    const basis = digestOf(turn.state.plan);
    const last = await loadWorkbench(scope, context.case.id);
    const copy = copyOf(turn.state, last?.basis === basis ? last.state : turn.state);
    const draft = new Turn(scope, inEnglish(turn.conversation, copy));
    const known = await handlerContextOf(scope, draft.conversation, text !== undefined);
    const read = text === undefined ? undefined : (await readWords(draft, text, known)).commands;
    const commands = read ?? sent ?? [{ type: "retry_search" }];
    const rows = commands.map(({ type }) => HANDLERS[type]);
    if (!rows.every(({ isSearch }) => isSearch) || !rows.some(({ isAttempt }) => isAttempt))
      return NOT_A_SEARCH;
    const tried = applyCommands(draft.state, commands, known);
    if (isRefusal(tried)) return refuse("not_possible", tried.detail);
    draft.speak("en");
    await runCommands(draft, commands, known);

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
function copyOf(
  { policy, purchases, bookedPlans, survivors, ruledOut }: State,
  worked: State,
): State {
  return {
    ...withoutChoices(worked),
    ...{ policy, purchases, bookedPlans, survivors },
    ruledOut: [...new Set([...ruledOut, ...worked.ruledOut])],
    quotedFor: undefined,
    searchesMade: 0,
    checkpoints: [],
  };
}

/** Puts the agent's picks on the traveler's screen. Choosing and confirming stay the traveler's. */
export function propose(
  context: CaseContext,
  { optionIds, note }: ActOf<"propose">,
): Promise<ActResult> {
  return inThread(context, async (turn, current) => {
    if (await isRepeat(current)) return done("The traveler has this proposal.");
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
    const searches = Object.entries(turn.state.searches).map(
      ([id, search]) => [id, narrowed(search, picks)] as const,
    );
    turn.update({ searches: Object.fromEntries(searches) });
    for (const [, { results }] of searches) turn.audit(shownEntry(results));
    const all = picks.map(({ offer }) =>
      say("desk.option", { name: nameOf(offer), price: offer.price.total }),
    );
    const proposal = say("desk.proposed", { count: picks.length, options: { all } });
    await speak(turn, current, note ? [say("desk.words", { text: note }), proposal] : [proposal]);
    turn.audit(actEntry(current, "propose"));
    return done(`The traveler can now choose from ${picks.length === 1 ? "it" : "them"}.`);
  });
}

/** A part with no pick keeps its cards, and its choice. */
function narrowed(search: PartSearch, picks: PartCard[]): PartSearch {
  const { results } = search;
  const cards = results.cards.filter((card) => picks.includes(card));
  if (cards.length === 0) return search;
  const hasMore = results.hasMore || cards.length < results.cards.length;
  return { ...search, selectedId: undefined, results: { ...results, cards, hasMore } };
}

/** The plan becomes the traveler's, and is gated again should the policy have moved meanwhile. */
async function adopt(turn: Turn, worked: State): Promise<void> {
  const before = turn.state;
  const chosenIds = selectedCards(before).map(({ id }) => id);
  const { phase, plan, questions, searches, agesAsked, ruledOut, manifest } =
    withoutChoices(worked);
  turn.update({
    phase,
    plan,
    questions,
    searches,
    agesAsked,
    asked: [],
    focusIds: [],
    suggestions: [],
    isSettled: false,
  });
  // A proposal on a booked trip changes it, for the same travelers.
  if (phase.name === "changing") turn.update({ ruledOut, manifest });
  const kept = cardsOf(turn.state).filter(({ id }) => chosenIds.includes(id));
  turn.state = kept.reduce(withChoice, turn.state);
  describeChanges(turn, before.plan);
  withdrawQuote(turn);
  await refreshResults(turn);
  turn.state = withCheckpoint(turn.state, before, turn.conversation.lastSeq + 1);
}
