import { accessOf } from "@/lib/accounts/access";
import { appendAudit } from "@/lib/audit/append";
import { newId } from "@/lib/platform/ids";
import type { Scope } from "@/lib/platform/scope";
import { policiesOpenTo } from "@/lib/policy/in-force";
import type { PolicyName } from "@/lib/policy/policies";
import { say } from "@/lib/replies/statement";
import { languageOf } from "@/lib/travel/language";
import type { MessageExtras } from "./state/message";
import { initialState } from "./state/state";
import { formatterOf } from "./state/store";
import { policyEntry } from "./turn/booking";

type Opening = { userId: string; locale: string; timeZone: string; policy: PolicyName };

/** Every conversation opens by saying that this is an AI, before the traveler's first word. */
export async function startConversation(scope: Scope, opening: Opening): Promise<string> {
  const { userId, locale, timeZone } = opening;
  const policy = (await policiesOpenTo(scope, await accessOf(scope, userId)))[opening.policy];
  const { organizationId } = scope;
  // Where Personal is not allowed, the first turn says so. The business rules hold from the start.
  const state = initialState(languageOf(locale), policy.isMember ? opening.policy : policy.name);
  const conversation = {
    id: newId("chat"),
    userId,
    locale,
    timeZone,
    version: 0,
    lastSeq: 1,
    state,
  };
  const disclosure = say("notice.disclosure", { name: scope.settings.brand.name });
  const text = formatterOf(scope, conversation).write(disclosure);
  const extras: MessageExtras = { tone: "plain", generated: false, progress: [] };
  const at = scope.clock.now();
  await scope.db.$transaction(async (tx) => {
    const message = { seq: 1, author: "assistant", text, extras, createdAt: at };
    await tx.conversation.create({
      data: {
        ...conversation,
        state: JSON.stringify(state),
        organizationId,
        messages: { create: message },
      },
      select: { id: true },
    });
    await appendAudit(tx, { organizationId, chainId: conversation.id, at }, [
      { type: "disclosure_shown", data: { basis: "EU AI Act, Article 50", text } },
      {
        type: "message_shown",
        data: { seq: 1, wordedBy: "template", statements: [disclosure.key] },
        personal: { text },
      },
      policyEntry(policy),
    ]);
  });
  return conversation.id;
}
