import { afterAll, describe, expect, test } from "vitest";
import { extrasOn } from "@/lib/travel/extras/menu";
import { everyFaultCase } from "@/sandbox/control/fault-table";
import { startSandbox } from "@/sandbox/server";
import { isUsed, prepare } from "./operations";
import { answerOf, heldFlight, must, statusesOf } from "./trips";
import { openWorld, timeoutsOf } from "./world";

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

/** Only the call that will hang is given this, so that a slow machine fails no other. */
const HANG_TIMEOUT_MS = 400;

const CAUSES = {
  http_429: "rate_limited",
  token_expired: "unauthorized",
  http_500: "server_error",
  hang: "timeout",
  garbled: "unreadable_reply",
  drop_reply: "connection_lost",
};

/** Stripe's client is its own, and these effects strike too few calls for a share to be sure of them. */
const isRare = ({ supplier, do: effect }) =>
  supplier === "stripe" || /no_action|price_up/.test(effect);
const isRead = ({ on }) => /search|verify|price|extras|read/.test(on);
// The full run takes them all.
const STRIDE = process.env.HOLDFAST_TEST_FULL === "1" ? 1 : 3;
const cases = everyFaultCase().filter(
  (one, index) => isUsed(one) && (index % STRIDE === 0 || isRare(one)),
);

/** Makes the one call under the fault, and gives what it answered and what the supplier saw. */
async function meet(fault) {
  const world = await openWorld(sandbox.url);
  const call = await prepare(world, fault);
  const before = await world.ledger();
  // The sandbox counts a second check of one offer as its pricing.
  const again = fault.times && fault.on.endsWith(".verify") && fault.on.replace("verify", "price");
  await world.arm(fault, ...(again ? [{ ...fault, on: again }] : []));
  const isHang = fault.do === "hang";
  const outcome = await call(isHang ? world.connect({ env: timeoutsOf(HANG_TIMEOUT_MS) }) : world);
  const after = await world.ledger();
  const states = ({ orders, payments }) =>
    [...orders, ...payments].map(({ state }) => state).join();
  const sends = after.calls
    .slice(before.calls.length)
    .filter(({ op }) => op === fault.on || op === again).length;
  return { world, call, outcome, sends, after, hasChanged: states(before) !== states(after) };
}

describe.concurrent("a read", () => {
  const reads = cases.filter(isRead);
  const isRepeated = ({ do: effect, on }) =>
    effect === "http_429" || (effect === "token_expired" && on !== "payment.read");

  test.each(reads.filter(isRepeated))("$supplier $on is repeated after $do", async (fault) => {
    const { outcome, sends } = await meet(fault);
    expect(outcome.kind).toMatch(/^(ok|available)$/);
    expect(sends).toBeGreaterThanOrEqual(2);
  });

  const outages = reads.filter(({ do: effect }) => /500|garbled|drop_reply/.test(effect));
  const isSearch = ({ on }) => on.endsWith(".search");

  test.each(outages.filter(isSearch))(
    "$supplier $on is billed once, and fails, on $do",
    async (fault) => {
      const { outcome, sends } = await meet(fault);
      expect([outcome.kind, outcome.cause, sends]).toEqual(["failed", CAUSES[fault.do], 1]);
    },
  );

  test.each(outages.filter((fault) => !isSearch(fault)))(
    "$supplier $on is tried at most twice while $do lasts",
    async (fault) => {
      const { outcome, sends } = await meet({ ...fault, times: 9 });
      expect(outcome).toMatchObject({ kind: "failed", cause: CAUSES[fault.do] });
      // Stripe's SDK repeats a request once when its connection closes, and at no other time.
      expect(sends).toBe(fault.supplier === "stripe" && fault.do !== "drop_reply" ? 1 : 2);
    },
  );

  test.each(reads.filter((fault) => fault.do === "hang"))(
    "$supplier $on times out",
    async (fault) => {
      expect((await meet(fault)).outcome).toMatchObject({ kind: "failed", cause: "timeout" });
    },
  );

  test.each(reads.filter((fault) => fault.do === "error_in_200"))(
    "$supplier $on reports the supplier's own failure as a failure, never as none",
    async (fault) => {
      expect((await meet(fault)).outcome).toMatchObject({
        kind: "failed",
        cause: "supplier_error",
      });
    },
  );

  test.each(reads.filter((fault) => /sold_out|rate_expired/.test(fault.do)))(
    "$supplier $on reports $do as an answer",
    async (fault) => {
      const isList = /search|hotel.verify/.test(fault.on);
      const { outcome } = await meet(fault);
      if (fault.on === "flight.extras")
        return expect(extrasOn({ seatMaps: answerOf(outcome), bags: [] })).toEqual([]);
      expect(outcome).toEqual(isList ? { kind: "ok", value: [] } : { kind: "gone" });
    },
  );

  test.each(
    reads.filter((fault) => fault.do === "price_up" && !/hotel.verify|extras/.test(fault.on)),
  )("$supplier $on gives the risen price, which is the supplier's true one", async (fault) => {
    const { world, outcome } = await meet(fault);
    const served = (await world.served()).map(({ total }) => total);
    expect(served).toContainEqual(must("available", outcome).offer.price.total);
  });

  test("a 429 that lasts is reported after one more try", async () => {
    const fault = { on: "flight.search", supplier: "sabre", do: "http_429", times: 5 };
    expect(await meet(fault)).toMatchObject({ outcome: { cause: "rate_limited" }, sends: 2 });
  });
});

describe.concurrent("a write", () => {
  const writes = cases.filter((fault) => !isRead(fault));
  // Duffel's request id is in an error's body, and Stripe's in a header of any reply.
  const HAS_REQUEST_ID = { duffel: /http|token/, stripe: /http|token|garbled/ };
  const detailOf = (fault) =>
    HAS_REQUEST_ID[fault.supplier]?.test(fault.do)
      ? expect.stringMatching(/\(request \S+\)$/)
      : undefined;

  test.each(writes.filter((fault) => /429|token/.test(fault.do)))(
    "$supplier $on is not sent on $do, and works when sent anew",
    async (fault) => {
      const { world, call, outcome, sends, hasChanged } = await meet(fault);
      expect(outcome).toEqual({
        kind: "not_sent",
        cause: CAUSES[fault.do],
        detail: detailOf(fault),
      });
      expect([sends, hasChanged]).toEqual([1, false]);
      expect(await call(world)).toMatchObject({ kind: "accepted" });
    },
  );

  test.each(writes.filter((fault) => /500|garbled|drop_reply/.test(fault.do)))(
    "$supplier $on is unknown on $do, and is sent once",
    async (fault) => {
      const { outcome, sends, hasChanged, after } = await meet(fault);
      expect(hasChanged).toBe(fault.do !== "http_500");
      if (fault.supplier === "stripe" && fault.do === "drop_reply") {
        // The SDK's one repeat carries the same key, so it only fetches the lost reply.
        expect([outcome.kind, after.payments.length]).toEqual(["accepted", 1]);
      } else {
        expect([outcome, sends]).toEqual([
          { kind: "unknown", cause: CAUSES[fault.do], detail: detailOf(fault) },
          1,
        ]);
      }
    },
  );

  test.each(writes.filter((fault) => fault.do === "hang"))(
    "$supplier $on times out, and is unknown if the supplier saw it",
    async (fault) => {
      const { outcome, sends } = await meet(fault);
      expect(outcome.cause).toBe("timeout");
      expect(["not_sent 0", "unknown 0", "unknown 1"]).toContain(`${outcome.kind} ${sends}`);
    },
  );

  const REASONS = {
    error_in_200: "supplier_error",
    rate_expired: /offer_expired|sold_out/,
    price_up: "price_changed",
    declined: "declined",
  };

  test.each(writes.filter((fault) => fault.do in REASONS))(
    "$supplier $on is rejected on $do, and nothing is bought",
    async (fault) => {
      const { outcome, hasChanged } = await meet(fault);
      expect(outcome).toMatchObject({
        kind: "rejected",
        reason: expect.stringMatching(REASONS[fault.do]),
      });
      expect(hasChanged && fault.do !== "declined").toBe(false);
    },
  );

  test.each(writes.filter((fault) => /sold_out|no_action/.test(fault.do)))(
    "$supplier $on confirms nothing on $do",
    async (fault) => {
      const { outcome, after } = await meet(fault);
      const verdicts = outcome.kind === "accepted" ? statusesOf(outcome.order) : [outcome.kind];
      expect([...new Set(verdicts)].join()).toMatch(/^(refused|rejected)$/);
      expect(after.orders.filter(({ state }) => !/refused|cancelled/.test(state))).toEqual([]);
    },
  );
});

test.each(["amadeus", "sabre", "duffel"])(
  "%s shows no ticket while issuance is pending",
  async (name) => {
    const world = await openWorld(sandbox.url);
    const { order, purchase } = await heldFlight(world.flight[name]);
    await world.arm({ on: "flight.ticket", do: "pending", minutes: 5 });

    const outcome = await world.flight[name].ticket(order, purchase);

    expect(outcome.kind).toBe("accepted");
    expect(answerOf(await world.flight[name].read(order)).tickets).toEqual([]);
    await world.advance(6);
    expect(answerOf(await world.flight[name].read(order)).tickets).toMatchObject([
      { status: "issued" },
    ]);
  },
);
