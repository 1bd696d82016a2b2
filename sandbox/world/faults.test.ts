import { expect, test, vi } from "vitest";
import { everyFaultCase } from "../control/fault-table";
import { rehearse } from "../testing/rehearsals";
import { SabreClient } from "../testing/sabre";
import { sandboxForTests } from "../testing/world";

const sandbox = sandboxForTests();

async function booksOf(world) {
  const { orders, payments } = await world.ledger();
  return [...orders, ...payments].map(({ history }) => history.map(({ state }) => state));
}

/** The parts of a reply that state its outcome, without the ids and times of one world. */
const gistOf = ({ status, body }) => [
  status,
  JSON.stringify(body ?? {}).match(
    /"(\w*[sS]tatus(Code)?|code|type|total\w*|documentType|name|\w*[aA]mount)":[^,}]+/g,
  ),
];

async function run({ on, supplier }, fault) {
  const world = await sandbox.world();
  const call = await rehearse(world, supplier, on);
  const before = await booksOf(world);
  const departure = new AbortController();
  world.signal = departure.signal;
  if (fault) await world.arm(fault);
  const answering = call().then(gistOf, (error) => error.name);
  if (fault) {
    const entry = { supplier, op: on, fault: fault.do };
    const lastCall = async () => (await world.ledger()).calls.at(-1);
    await vi.waitFor(async () => expect(await lastCall()).toMatchObject(entry), {
      timeout: 30_000,
    });
  }
  if (fault?.do === "hang") departure.abort();
  return { answer: await answering, before, after: await booksOf(world) };
}

const calmRuns = new Map();
function calmRun(faultCase) {
  const key = `${faultCase.supplier} ${faultCase.on}`;
  calmRuns.set(key, calmRuns.get(key) ?? run(faultCase));
  return calmRuns.get(key);
}

const COMMITTING = ["garbled", "drop_reply"];
const NOT_COMMITTING = [
  ...["http_429", "http_500", "token_expired", "hang"],
  ...["error_in_200", "rate_expired", "late_commit"],
];
const BROKEN_AS = {
  hang: "AbortError",
  garbled: "SyntaxError",
  drop_reply: "TypeError",
  late_commit: "TypeError",
};

// The full run takes them all.
const STRIDE = process.env.HOLDFAST_TEST_FULL === "1" ? 1 : 7;

// No rehearsal asks for a seat. The booking tests show what taking one does.
const cases = everyFaultCase().filter((each) => each.do !== "seat_taken");

test.each(cases.filter((_, index) => index % STRIDE === 0))(
  "$do changes $on at $supplier",
  async (faultCase) => {
    const effect = faultCase.do;
    const calm = await calmRun(faultCase);
    const struck = await run(faultCase, {
      ...faultCase,
      ...(effect === "status" && { status: "HL" }),
    });

    expect(calm.answer[0]).toBeLessThan(300);
    expect(struck).not.toEqual(calm);
    expect(typeof struck.answer === "string" ? struck.answer : undefined).toBe(BROKEN_AS[effect]);
    // Duffel reports an airline's failure to make an order as a bad gateway.
    const isOfAirline =
      effect === "http_500" &&
      faultCase.supplier === "duffel" &&
      /flight.(hold|book)/.test(faultCase.on);
    if (effect.startsWith("http_"))
      expect(struck.answer[0]).toBe(isOfAirline ? 502 : Number(effect.slice(5)));
    if (effect === "error_in_200" && faultCase.supplier === "sabre") {
      expect(struck.answer[0]).toBe(200);
    }
    if (COMMITTING.includes(effect)) expect(struck.after).toEqual(calm.after);
    if (NOT_COMMITTING.includes(effect)) expect(struck.after).toEqual(struck.before);
  },
);

test("with no fault, two worlds give the same run, so any difference is the fault's", async () => {
  for (const faultCase of everyFaultCase().filter((each) => each.do === "hang")) {
    expect(await run(faultCase)).toEqual(await calmRun(faultCase));
  }
});

test("a token struck by token_expired stays expired, and a new one works", async () => {
  const world = await sandbox.world({ faults: [{ on: "flight.read", do: "token_expired" }] });
  const sabre = await SabreClient.signIn(world);
  const errorOf = async () => (await sabre.read("ABCDEF")).body.errors[0].type;
  expect([await errorOf(), await errorOf()]).toEqual(Array(2).fill("UNAUTHORIZED_ACCESS"));
  await sabre.refresh();
  expect(await errorOf()).toBe("BOOKING_NOT_FOUND");
});
