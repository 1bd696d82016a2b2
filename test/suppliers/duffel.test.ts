import { afterAll, describe, expect, test } from "vitest";
import { ticketNumbersOf } from "@/lib/booking/liveness";
import { judgeOrder } from "@/lib/booking/status-check";
import { startSandbox } from "@/sandbox/server";
import { adaptersAnswered } from "./http-stub";
import { answerOf, must, priced, RETURN_TRIP } from "./trips";
import { openWorld } from "./world";

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

const ORDER = { orderId: "ord_1", locator: "ABCDEF" };
const ONE_FLIGHT = { kind: "flight", slices: [{ segments: [{}] }] };

async function orderShownAs(fields: object) {
  const data = {
    id: ORDER.orderId,
    booking_reference: ORDER.locator,
    total_amount: "90.00",
    total_currency: "USD",
    slices: [{ segments: [{}] }],
    metadata: { passenger_ids: "pas_1,pas_2" },
    payment_status: { awaiting_payment: false, paid_at: "2027-03-01T15:00:00Z" },
    ...fields,
  };
  const { flight } = await adaptersAnswered({ [ORDER.orderId]: { data } });
  return answerOf(await flight.duffel.read(ORDER));
}

describe("an order's tickets", () => {
  test("easyJet issues none, and its paid order is complete", async () => {
    const world = await openWorld(sandbox.url);
    const query = { ...RETURN_TRIP, slices: [{ from: "LGW", to: "GVA", date: "2027-03-09" }] };
    const isEasyJet = ({ slices }) => slices[0].segments[0].carrier === "U2";
    const purchase = await priced(world.flight.duffel, query, isEasyJet);

    const { order } = must("accepted", await world.flight.duffel.buy(purchase));

    expect(order.tickets).toEqual([]);
    expect(judgeOrder(order, purchase.offer, 1)).toBe("complete");
    expect(await world.states()).toEqual(["ticketed"]);
  });

  test.each([
    ["a hold", true, null, "held"],
    ["a lapsed hold", false, null, "cancelled"],
    ["a hold that may have lapsed", false, undefined, "unrecognized"],
  ])("%s has none either, and is never complete", async (_, awaiting_payment, paid_at, verdict) => {
    const payment_status = {
      awaiting_payment,
      paid_at,
      payment_required_by: "2027-03-02T15:00:00Z",
    };

    expect(judgeOrder(await orderShownAs({ payment_status }), ONE_FLIGHT, 2)).toBe(verdict);
  });

  test("one that names two passengers covers both", async () => {
    const documents = [{ unique_identifier: "0161", passenger_ids: ["pas_1", "pas_2"] }];
    const order = await orderShownAs({ documents });

    expect(judgeOrder(order, ONE_FLIGHT, 2)).toBe("complete");
    expect(ticketNumbersOf(order, "issued")).toEqual(["0161"]);
  });
});
