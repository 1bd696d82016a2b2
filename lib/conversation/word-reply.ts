import { draftOf, fillSlots, wordingPrompt } from "@/lib/replies/wording/slots";
import { modelFor } from "./model-for";
import { cardsOf } from "./state/cards";
import type { State } from "./state/state";
import type { Turn } from "./turn/turn";

/** Lets the model word an answer, before anything is stored. Cards and quotes never wait for it. */
export async function wordReply(turn: Turn, before: State): Promise<void> {
  const model = modelFor(turn.scope, "wording");
  const [message, other] = turn.messages;
  if (!model || !message || other || onShow(turn.state) !== onShow(before)) return;
  const statements = message.paragraphs.flat();
  const draft = draftOf(statements, turn.formatter);
  if (!draft) return;

  let flaws: string[] | undefined;
  const answer = await model.ask(wordingPrompt(draft), (wording) => {
    const verdict = fillSlots(draft, wording);
    if (verdict.kind === "passed") return { kind: "ok", value: verdict.text };
    flaws = verdict.flaws;
    return { kind: "failed", cause: "failed_checks" };
  });
  if (answer.kind === "ok") message.wording = answer.value;
  turn.audit({
    type: "node_verdict",
    data: {
      node: "wording",
      verdict: answer.kind === "ok" ? "passed" : flaws ? "blocked" : "failed",
      reasons: answer.kind === "ok" ? [] : (flaws ?? [answer.cause]),
      tokens: answer.tokens,
    },
    // Blocked text is kept nowhere: a traveler can read this trail too.
    personal: { subjects: statements.map(({ key }) => key) },
  });
}

function onShow(state: State): string {
  return [state.quotedFor, ...cardsOf(state).map(({ id }) => id)].join();
}
