import { type Journey, kindsOf } from "@/lib/conversation/servicing/journeys";
import { digestOf } from "@/lib/platform/digest";
import { type Kind, kindSchema } from "@/lib/travel/offer";
import type { Reading } from "@/lib/understanding/reading";
import { spanOf } from "../planning/orders";
import type { Turn } from "../turn/turn";
import { type Heard, isElsewhere } from "./hearing";
import { quoteCancellation } from "./quotes";
import { askWhichJourney } from "./which-journey";

export async function cancels(turn: Turn, reading: Reading, heard: Heard): Promise<boolean> {
  const { state } = turn;
  const { act, request } = reading;
  const { verb, named, keptKinds, isOfWhole } = heard;
  const dropped = kindSchema.options.filter((kind) => state.request[kind] && !request[kind]);
  const isInHand = state.journeyId !== undefined && !state.changing;
  const isOnlyDropping =
    verb !== "change" &&
    isInHand &&
    dropped.length > 0 &&
    !isElsewhere(turn, reading) &&
    !altersRest(turn, reading);
  const isSaid = verb === "cancel" || (act.type === "cancel_trip" && verb !== "change");
  // Of a plan that is still being shopped for, a part is merely dropped, or its terms asked about.
  const isOfPlan =
    !isInHand &&
    named.length === 0 &&
    !isOfWhole &&
    (dropped.length > 0 || act.type === "option_question");
  const isDrop = isInHand && verb === "drop" && act.type !== "plan" && heard.kinds.length > 0;
  if (!isOnlyDropping && !isDrop && (!isSaid || isOfPlan)) return false;

  const said = verb || keptKinds.length > 0 || !isOnlyDropping ? heard.kinds : dropped;
  const kindsFor = (journey: Journey): Kind[] | undefined => {
    if (said.length > 0) return said;
    return keptKinds.length > 0
      ? kindsOf(journey).filter((kind) => !keptKinds.includes(kind))
      : undefined;
  };
  const having = heard.journeys.filter((journey) =>
    said.every((kind) => kindsOf(journey).includes(kind)),
  );
  const inHand = heard.journeys.filter(({ id }) => !isSaid && id === state.journeyId);
  const candidates =
    [named, inHand, having].find((some) => some.length > 0) ?? heard.journeys.slice(-1);
  const [journey, other] = candidates;
  if (journey && !other)
    await quoteCancellation(turn, { tripId: journey.id, kinds: kindsFor(journey) });
  else
    askWhichJourney(turn, candidates, (tripId) => ({
      type: "cancel_trip",
      tripId,
      kinds: said.length > 0 ? said : undefined,
    }));
  return true;
}

/** Whether the dates or the party have changed too, which makes a dropped part one side of a change. */
function altersRest({ state }: Turn, { request }: Reading): boolean {
  const outline = (of: Reading["request"], kind: Kind): string =>
    digestOf([spanOf(of, kind), of.party]);
  return kindSchema.options.some(
    (kind) =>
      request[kind] &&
      (!state.request[kind] || outline(request, kind) !== outline(state.request, kind)),
  );
}
