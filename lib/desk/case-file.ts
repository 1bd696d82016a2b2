import { tripEventSchema } from "@/lib/booking/trip-events";
import { nextDeadline, openCases } from "@/lib/cases/queue";
import { reasonOf } from "@/lib/cases/reasons";
import type { Conversation } from "@/lib/conversation/state/store";
import { formatterOf, loadConversation } from "@/lib/conversation/state/store";
import { chipsOf, loadView, resultsOf } from "@/lib/conversation/view/load-view";
import { policyView } from "@/lib/conversation/view/policy-view";
import type { Scope } from "@/lib/platform/scope";
import { tripStatements } from "@/lib/replies/trip-statements";
import { type CaseContext, mayTakeOver, ownershipRefusal } from "./case-context";
import { tripOf } from "./case-trip";
import { historyOf } from "./history";
import { type CaseFile, caseFileSchema, type Shop } from "./schema";
import { tripFileOf } from "./trip-file";
import { inEnglish, loadWorkbench } from "./workbench";

/** Everything that an agent needs in hand, so that the traveler has nothing to repeat. */
export async function loadCaseFile(context: CaseContext): Promise<CaseFile> {
  const { scope } = context;
  const { id, conversationId, reason, closed } = context.case;
  const conversation = await loadConversation(scope, conversationId);
  const { details } = await scope.db.case.findUniqueOrThrow({
    where: { id },
    select: { details: true },
  });
  const english = inEnglish(conversation);
  const workbench = await loadWorkbench(scope, id);
  const trip = await tripOf(scope, context.case);
  // Parsing leaves behind what is the traveler's alone, such as a payment's client secret.
  return caseFileSchema.parse({
    now: scope.clock.now().toISOString(),
    case: context.case,
    nextDeadline: (!closed && nextDeadline(context.case, scope.clock.now())) || null,
    told: await toldOf(context, english),
    advice: reasonOf(reason).advice,
    details,
    others: (await openCases(scope.db, scope, conversationId)).filter((one) => one.id !== id),
    isMine: !ownershipRefusal(context),
    mayTakeOver: !closed && (await mayTakeOver(context)),
    conversation: await loadView(scope, conversationId),
    timeZone: conversation.timeZone,
    policy: policyView(english.policies[english.state.policy], formatterOf(scope, english)),
    onScreen: shopOf(scope, english),
    history: await historyOf(scope, conversation),
    workbench: workbench && {
      ...workbench,
      ...shopOf(scope, inEnglish(conversation, workbench.state)),
    },
    trip: trip && tripFileOf(scope, trip),
  });
}

async function toldOf(
  { scope, case: { reference } }: CaseContext,
  english: Conversation,
): Promise<string | null> {
  const row = await scope.db.tripEvent.findFirst({
    where: { conversationId: english.id, event: { path: ["caseReference"], equals: reference } },
    orderBy: { serial: "desc" },
  });
  return (
    row &&
    formatterOf(scope, english).paragraph(
      tripStatements(tripEventSchema.parse(row.event)).statements,
    )
  );
}

function shopOf(scope: Scope, conversation: Conversation): Shop {
  const { state, policies } = conversation;
  const formatter = formatterOf(scope, conversation);
  return {
    request: chipsOf(state, formatter),
    ...resultsOf(state, policies[state.policy], formatter),
  };
}
