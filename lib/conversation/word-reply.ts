import type { ModelSettings } from "@/lib/model/client";
import { askModel } from "@/lib/model/client";
import type { Statement } from "@/lib/replies/statement";
import { checkWording } from "@/lib/replies/wording/check";
import { draftOf, wordingPrompt } from "@/lib/replies/wording/draft";
import type { Turn } from "./turn/turn";

/** A nicer phrase is not worth a long wait. */
const MAX_WAIT_MS = 2500;

/** Lets the model word what it may of the reply to a typed message, before anything is stored. */
export async function wordReply(turn: Turn): Promise<void> {
  const { model } = turn.scope.settings;
  if (!model) return;
  const hurried = { ...model, timeoutMs: Math.min(model.timeoutMs, MAX_WAIT_MS) };
  const paragraphs = turn.messages
    .filter(({ tone, trip }) => tone === "plain" && !trip)
    .flatMap((message) => message.paragraphs);
  await Promise.all(paragraphs.map((paragraph) => wordParagraph(turn, paragraph, hurried)));
}

async function wordParagraph(
  turn: Turn,
  paragraph: Statement[],
  model: ModelSettings,
): Promise<void> {
  const draft = draftOf(paragraph, turn.formatter);
  if (!draft) return;
  const answer = await askModel(model, wordingPrompt(draft));
  const record = (verdict: "passed" | "blocked" | "failed", reasons: string[]): void =>
    turn.audit({
      type: "node_verdict",
      data: { node: "wording", verdict, reasons, tokens: answer.tokens },
      // Blocked text is kept nowhere: a traveler can read this trail too.
      personal: { subjects: paragraph.map(({ key }) => key) },
    });

  if (answer.kind === "failed") return record("failed", [answer.cause]);
  const verdict = checkWording(draft, answer.value);
  if (verdict.kind === "blocked") return record("blocked", verdict.flaws);
  record("passed", []);
  if (verdict.text !== draft.template) turn.wordings.set(paragraph, verdict.text);
}
