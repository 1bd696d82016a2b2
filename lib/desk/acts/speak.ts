import type { Turn } from "@/lib/conversation/turn/turn";
import { linkTo, queueMail } from "@/lib/platform/mail/outbox";
import { type Statement, say } from "@/lib/replies/statement";
import { MINUTE_MS } from "@/lib/travel/time";
import type { ActOf } from "../act";
import { type ActResult, actEntry, type CaseContext, done, isRepeat } from "../case-context";
import { inThread } from "../in-thread";

/** A traveler who has been silent for this long has probably closed the page. */
const GONE_AFTER_MS = 10 * MINUTE_MS;

export function sendMessage(context: CaseContext, { text }: ActOf<"message">): Promise<ActResult> {
  return inThread(context, async (turn, current) => {
    if (await isRepeat(current)) return done("Sent.");
    await speak(turn, current, [say("desk.words", { text })]);
    turn.audit(actEntry(current, "message"));
    return done("Sent.");
  });
}

/** Adds a message under the agent's name. An agent who speaks has joined the chat. */
export async function speak(
  turn: Turn,
  context: CaseContext,
  paragraphs: Statement[],
): Promise<void> {
  const { name } = context.staff;
  const { conversationId, isJoined } = context.case;
  if (!isJoined) {
    turn.say(say("desk.joined", { name }));
    const where = { conversationId, closedAt: null };
    turn.writes.push((tx) => tx.case.updateMany({ where, data: { isJoined: true } }));
  }
  turn.newMessage({ tone: "plain", agentName: name });
  for (const paragraph of paragraphs) turn.say(paragraph);
  await mailIfGone(turn, context);
}

/** One mail for each silence, which points to the chat and holds none of it. */
async function mailIfGone(
  turn: Turn,
  { scope, staff, case: { reference } }: CaseContext,
): Promise<void> {
  const { conversationId, formatter, state } = turn;
  const to = state.manifest?.contact.email;
  if (!to) return;
  const last = await scope.db.message.findFirst({
    where: { conversationId, author: "traveler" },
    orderBy: { seq: "desc" },
  });
  if (!last || scope.clock.now().getTime() - last.createdAt.getTime() < GONE_AFTER_MS) return;
  const facts = { name: staff.name, reference, link: linkTo(scope, `/c/${conversationId}`) };
  const mail = {
    key: `agent-wrote:${conversationId}:${last.seq}`,
    to,
    conversationId,
    subject: formatter.write(say("desk.mailSubject", facts)),
    text: formatter.write(say("desk.mailText", facts)),
  };
  turn.writes.push((tx) => queueMail(tx, scope, mail));
}
