import { type HeldPassport, keepPassports } from "@/lib/booking/passports";
import type { TurnInput } from "@/lib/commands/action";
import { storable } from "@/lib/commands/text";
import { isDatabaseOutage } from "@/lib/platform/database/errors";
import { digestOf } from "@/lib/platform/digest";
import { newId } from "@/lib/platform/ids";
import type { Scope } from "@/lib/platform/scope";
import { say } from "@/lib/replies/statement";
import type { TravelersForm } from "@/lib/travel/passport";
import { keepProgress } from "./progress-keeper";
import { type Arrival, receive } from "./receive";
import { respond } from "./respond";
import { screen, type TurnRefusal } from "./screen";
import type { ProgressLine } from "./state/progress-line";
import type { Conversation } from "./state/store";
import { loadConversation } from "./state/store";
import { streamUntilSettled } from "./stream-until-settled";
import { commitTurn } from "./turn/commit";
import { withConversationLock } from "./turn/lock";
import { Turn } from "./turn/turn";
import { previewOf } from "./view/load-view";
import type { Preview, View } from "./view/schema";

/** A booking outlives its request: after this, the event stream carries the rest. */
export const TURN_PATIENCE_MS = 30_000;
const MAX_LOST_RACES = 5;

type TurnListener = {
  /** The turn will not be refused. */
  onAccepted(): void;
  onProgress(line: ProgressLine): void;
  onPreview(preview: Preview): void;
  /** The turn's last view is returned, not given here. */
  onView(view: View): void;
};

export type SentTurn = {
  input: TurnInput;
  idempotencyKey?: string;
  countSearch?: Turn["countSearch"];
};

type Respond = (turn: Turn) => Promise<void>;
type TurnResult = { kind: "ended"; view: View } | TurnRefusal;

/** One message or action from the traveler, from its arrival to the view that answers it. */
export async function takeTurn(
  scope: Scope,
  conversationId: string,
  sent: SentTurn,
  listener?: TurnListener,
): Promise<TurnResult> {
  const startedAt = Date.now();
  const until = startedAt + TURN_PATIENCE_MS;
  const { input, passports } = withoutSecrets(sent.input);
  const idempotencyKey = sent.idempotencyKey ?? newId("turn");
  const arrival = { input, idempotencyKey, inputDigest: digestOf(input) };

  const outcome = await withConversationLock(scope, conversationId, async () => {
    const admission = await admit(scope, conversationId, arrival);
    if (admission.kind === "refused") return admission;
    listener?.onAccepted();
    if (admission.kind === "new") await keepPassports(scope.db, conversationId, passports);
    return admission.kind === "new"
      ? answer(scope, admission.conversation, { ...sent, ...arrival }, listener)
      : [];
  });
  if (!Array.isArray(outcome)) return outcome;
  const onView = listener?.onView;
  const view = await streamUntilSettled(scope, conversationId, {
    afterCommit: outcome,
    until,
    onView,
  });
  const sort = "text" in input ? "text" : input.action.type;
  const durationMs = Date.now() - startedAt;
  scope.log.info({ conversationId, sort, stage: view.stage, durationMs }, "A turn ended");
  return { kind: "ended", view };
}

/** Takes out what no transcript, command or audit entry may hold. */
function withoutSecrets(input: TurnInput): { input: TurnInput; passports: HeldPassport[] } {
  if ("text" in input) return { input: { text: storable(input.text) }, passports: [] };
  const { action } = input;
  if (action.type !== "travelers") return { input, passports: [] };
  const form: TravelersForm = action;
  const travelers = form.travelers.map(({ passport, ...traveler }) => traveler);
  return {
    input: { action: { ...action, travelers } },
    passports: form.travelers.flatMap(({ passport, ...holder }) =>
      passport ? { holder, passport } : [],
    ),
  };
}

async function admit(
  scope: Scope,
  conversationId: string,
  arrival: Arrival,
): Promise<TurnRefusal | { kind: "repeat" } | { kind: "new"; conversation: Conversation }> {
  for (let race = 0; race < MAX_LOST_RACES; race++) {
    const conversation = await loadConversation(scope, conversationId);
    const screening = await screen(scope, conversation, arrival);
    if (screening.kind === "refused" || screening.kind === "repeat") return screening;
    const received =
      screening.kind === "unfinished" ? conversation : await receive(scope, conversation, arrival);
    if (received) return { kind: "new", conversation: received };
  }
  return { kind: "refused", code: "busy", detail: "The conversation is busy. Please try again." };
}

async function answer(
  scope: Scope,
  received: Conversation,
  { input, idempotencyKey, countSearch }: Arrival & SentTurn,
  listener?: TurnListener,
): Promise<Turn["afterCommit"]> {
  const conversationId = received.id;
  const key = { conversationId, idempotencyKey };
  const keeper = keepProgress(scope, key);
  const attempt = async (work: Respond, known?: Conversation): Promise<Turn["afterCommit"]> => {
    for (let race = 0; race < MAX_LOST_RACES; race++) {
      const conversation = (race === 0 && known) || (await loadConversation(scope, conversationId));
      const turn: Turn = new Turn(scope, conversation, {
        onProgress(line) {
          listener?.onProgress(line);
          keeper.save(turn.progress);
        },
        onEarlyResults: (searches) =>
          listener?.onPreview(previewOf({ ...turn.state, searches }, turn.policy, turn.formatter)),
      });
      turn.countSearch = countSearch;
      await work(turn);
      const ended = { progress: turn.progress, endedAt: new Date() };
      turn.writes.push((tx) => tx.turn.updateMany({ where: key, data: ended }));
      if (await commitTurn(turn)) return turn.afterCommit;
    }
    throw new Error(`Lost ${MAX_LOST_RACES} races to commit a turn`);
  };
  try {
    return await attempt((turn) => respond(turn, input), received);
  } catch (error) {
    if (isDatabaseOutage(error)) throw error;
    scope.log.error({ err: error, conversationId }, "A turn failed");
    return await attempt(async (turn) => turn.say(say("notice.internalError")));
  } finally {
    keeper.stop();
  }
}
