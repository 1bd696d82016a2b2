import { MINUTE_MS } from "@/lib/travel/time";
import { PATIENCE_MS } from "../timing";
import { attemptsAt, type TripPayment } from "../trip/trip";
import { buyingLimitOf } from "./deadline";
import { type DecisionInput, fail, type Move, type Notice } from "./move";
import { priceIsFresh } from "./preconditions";
import { poll, refreshOrder, send } from "./retries";

const AUTHENTICATION_WINDOW_MS = 15 * MINUTE_MS;

export function authorizeStep(
  input: DecisionInput,
  { state, intentId }: TripPayment,
): Move | undefined {
  const { trip } = input;
  const attempts = attemptsAt(trip, "payment", "authorize");
  const since = attempts[0]?.sentAt ?? input.now;
  const deadline = since + AUTHENTICATION_WINDOW_MS;
  const wait = (notice: Notice): Move | undefined =>
    poll(input, "payment", { since, deadline, notice });
  switch (state?.status) {
    case "authorized":
    case "captured":
      return undefined;
    case "declined":
      return fail("declined");
    case "released":
      return fail("payment_lapsed");
    case "needs_authentication":
      return (
        wait({ type: "authentication_needed", target: "payment", until: deadline }) ??
        fail("not_authenticated")
      );
    case "processing":
      return wait({ type: "checking", target: "payment" }) ?? fail("payment_unreachable");
    case undefined:
  }
  const outcome = attempts.at(-1)?.outcome;
  // Only the bank declines a card. Any other refusal is a fault in our request or our keys.
  if (outcome?.kind === "rejected")
    return fail(outcome.why === "declined" ? "declined" : "payment_error");
  const limit = buyingLimitOf(trip);
  if (attempts.length === 0)
    return priceIsFresh(input) ?? send(input, "authorize", "payment", limit);
  // Every try carries the first one's key, so the card is authorized at most once.
  const next = intentId
    ? refreshOrder(input, "payment", limit)
    : send(input, "authorize", "payment", limit);
  return next ?? fail("payment_unreachable");
}

/** Everything is booked by now, so a capture that fails undoes nothing: a person collects. */
export function captureStep(input: DecisionInput, { state }: TripPayment): Move | undefined {
  if (state?.status === "captured") return undefined;
  const last = attemptsAt(input.trip, "payment", "capture").at(-1);
  const uncollected: Move = {
    type: "conclude",
    failure: { cause: "uncollected" },
    stuck: input.trip.items.map(({ position }) => position),
  };
  if (state?.status === "released" || state?.status === "declined") return uncollected;
  if (last?.outcome?.why !== "declined") {
    return finishPayment(input, "capture", PATIENCE_MS.undoing) ?? uncollected;
  }
  // A hold that the bank will not honour is let go, so that another card can pay.
  return (
    finishPayment(input, "capture", PATIENCE_MS.quick) ??
    finishPayment(input, "release", PATIENCE_MS.quick) ??
    uncollected
  );
}

/** An intent can be captured or released only once, so after a read either is safe to repeat. */
export function finishPayment(
  input: DecisionInput,
  op: "capture" | "release",
  patienceMs: number,
): Move | undefined {
  const { trip } = input;
  const last = attemptsAt(trip, "payment", op).at(-1);
  const isOutdated = trip.payment?.reading.status === "outdated";
  const reading =
    last && isOutdated
      ? refreshOrder(input, "payment", { patienceMs: PATIENCE_MS.quick })
      : undefined;
  return reading ?? send(input, op, "payment", { patienceMs });
}
