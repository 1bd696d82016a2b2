import type { TurnInput } from "@/lib/commands/action";
import { startConversation } from "@/lib/conversation/start-conversation";
import { streamUntilSettled } from "@/lib/conversation/stream-until-settled";
import { takeTurn } from "@/lib/conversation/take-turn";
import { loadView } from "@/lib/conversation/view/load-view";
import type { View } from "@/lib/conversation/view/schema";
import { newId } from "@/lib/platform/ids";
import type { Scope } from "@/lib/platform/scope";
import type { PolicyName } from "@/lib/policy/name";
import { type Revision, revisionsIn } from "../judge/itinerary/asked";
import { requestFor } from "../scenarios/play";
import type { TravelerMove } from "../scenarios/scenario";
import { casesOf } from "../simulation/recording-chat";
import { offeredMend } from "../trips/taps";
import type { Identity } from "./agent-run";
import type { BenchAgent, ShownCard, Transcript } from "./bench-agent";

const PATIENCE_MS = 60_000;

export const ENGINE: Identity = {
  label: "Holdfast engine",
  isModel: false,
  behaviour: [
    "Code decides every step. Words are only read, and can never move money.",
    "An option is shown only after the policy gate and a check with its supplier.",
    "It checks that the trip can be taken before each quote, and again at Confirm.",
    "It reads each booking back, undoes in reverse, and goes on working after the turn ends.",
  ],
};

/** The product itself, through the same turns as the chat page. */
export async function engineIn(scope: Scope, policy: PolicyName): Promise<BenchAgent> {
  const userId = await newGuest(scope);
  const id = await startConversation(scope, { userId, policy, locale: "en-US", timeZone: "UTC" });
  const cardsByMessage = new Map<number, ShownCard[]>();
  const agreements: Transcript["agreements"] = [];
  const revisions: Revision[] = [];
  let view: View | undefined;

  function see(next: View): View {
    const latest = next.messages.at(-1)?.seq ?? 0;
    const [was, now] = [view, next].map((each) => cardsIn(each));
    if (now && JSON.stringify(was) !== JSON.stringify(now)) {
      cardsByMessage.set(latest, [...(cardsByMessage.get(latest) ?? []), ...now]);
    }
    view = next;
    return next;
  }
  const look = async (): Promise<View> => see(await loadView(scope, id));

  async function make(move: TravelerMove): Promise<void> {
    const shown = view ?? (await look());
    const request = requestFor(move, shown);
    if (request.kind !== "turn") return;
    if (move.do === "confirm" && shown.quote) {
      const { items: parts, dueNow, warnings } = shown.quote;
      const travelers = shown.manifest?.travelers ?? [];
      agreements.push({ parts, dueNow, afterLines: shown.messages.length, travelers, warnings });
    }
    await send(request.input);
  }

  async function send(input: TurnInput): Promise<void> {
    const result = await takeTurn(scope, id, { input });
    if (result.kind === "refused") throw new Error(`A turn was refused: ${result.detail}`);
    see(result.view.trip?.status === "booking" ? await atRest(scope, id) : result.view);
  }

  return {
    identity: ENGINE,
    async face(move) {
      await make(move);
      // A flight that lands on another day moves the hotel or car, which must be chosen again.
      if (move.do === "choose") await make(move);
    },
    async heed(reaction) {
      const mend = view && offeredMend(view);
      if (!mend || (reaction === "accepts" && !mend.isRefusal)) return "went_on";
      if (reaction === "gives_up") return "gave_up";
      revisions.push(...revisionsIn(mend.action));
      await send({ action: mend.action });
      return "mended";
    },
    look: async () => void (await look()),
    async transcript() {
      const lines = (view ?? (await look())).messages.map(({ seq, author, text }) => ({
        author: author === "traveler" ? author : ("assistant" as const),
        text,
        cards: cardsByMessage.get(seq) ?? [],
      }));
      return { lines, agreements, revisions, cases: await casesOf(scope.db, id) };
    },
    toolCalls: () => [],
  };
}

/** On a busy machine a booking can outlast its turn, and must not be judged halfway. */
function atRest(scope: Scope, id: string): Promise<View> {
  return streamUntilSettled(scope, id, { afterCommit: [], until: Date.now() + PATIENCE_MS });
}

function cardsIn(view: View | undefined): ShownCard[] {
  return (view?.options ?? []).map(({ kind, name, total, listing }) => ({
    kind,
    name,
    total,
    listing,
  }));
}

async function newGuest({ db }: Scope): Promise<string> {
  const id = newId("guest");
  const now = new Date();
  const guest = { id, name: "Traveler", email: `${id}@example.invalid`, isAnonymous: true };
  await db.user.create({ data: { ...guest, createdAt: now, updatedAt: now } });
  return id;
}
