import { flightSearch } from "@/lib/conversation/state/searches";
import { loadConversation } from "@/lib/conversation/state/store";
import { Turn } from "@/lib/conversation/turn/turn";
import { flightProduct } from "@/lib/shopping/flight-worker";
import { BATCH_SIZE, shop } from "@/lib/shopping/shop";
import type { FlightOffer } from "@/lib/travel/offer";
import { firstPart } from "@/lib/travel/plan";
import type { TestApp, TestWorld } from "@/test/support/app";
import { type Figure, inTurn, median, ratio, timed } from "./figures";
import { requestAt } from "./searches";

const SAMPLES = 9;

/** Times the engine's own work on a search: caching, gating, ranking and storing what came back. */
export async function moreOffers(app: TestApp, world: TestWorld): Promise<Figure> {
  const { scope } = world;
  const chat = await app.visitor().converse({ world });
  await chat.say(requestAt(0));
  const conversation = await loadConversation(scope, chat.id);
  const flight = firstPart(conversation.state.plan, "flight");
  const order = flight && flightSearch(conversation.state, flight, scope);
  if (!order) throw new Error("The request names no flight");
  const product = flightProduct(scope, order);
  const answers = await Promise.all(product.sources.map((source) => source.search()));
  const found = answers.map((answer) => (answer.kind === "ok" ? answer.value : []));

  const shopAmong = (copies: number, sample: number): Promise<number> => {
    const sources = product.sources.map((source, index) => {
      const value = (found[index] ?? []).flatMap((offer) => copiesOf(offer, copies));
      return {
        ...source,
        search: async () => ({ kind: "ok" as const, value }),
        check: async (offer: FlightOffer) => ({ kind: "ok" as const, value: [offer] }),
      };
    });
    const turn = new Turn(scope, {
      ...conversation,
      state: { ...conversation.state, searchesMade: 0 },
    });
    const brief = {
      policy: turn.policy,
      currency: scope.currency,
      count: BATCH_SIZE,
      ruledOut: [],
    };
    return timed(() => shop(turn, { ...product, sources, queryKey: `${copies}:${sample}` }, brief));
  };
  const few = await inTurn(SAMPLES, (sample) => shopAmong(1, sample));
  const many = await inTurn(SAMPLES, (sample) => shopAmong(10, sample));
  const count = found.flat().length;
  return ratio(`${10 * count} offers against ${count}`, median(many), median(few), 12);
}

/** Each is another flight, so that each competes for a card of its own. */
function copiesOf(offer: FlightOffer, count: number): FlightOffer[] {
  return Array.from({ length: count }, (_, copy) => {
    const other = structuredClone(offer);
    other.slices[0].segments[0].flightNumber += copy;
    return { ...other, key: `${offer.key}:${copy}` };
  });
}
