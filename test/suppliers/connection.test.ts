import { expect, test } from "vitest";
import { readSettings } from "@/lib/platform/settings";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import { adaptersAnswered, isTokenRequest, SECRETS, serve } from "./http-stub";
import { RENTAL, RETURN_TRIP, SOLO, STAY } from "./trips";
import { adaptersAt, timeoutsOf } from "./world";

const ORDER = { orderId: "ABCDEF", locator: "ABCDEF" };
const grant = (token: string) => ({ body: { access_token: token, expires_in: 1799 } });

test("calls that are refused together share one new token", async () => {
  let grants = 0;
  const { url } = await serve((request) => {
    if (isTokenRequest(request)) return grant(`token-${++grants}`);
    const isStale = request.headers.authorization === "Bearer token-1";
    return isStale ? { status: 401, body: {} } : { body: { data: [] } };
  });
  const { flight, directory } = adaptersAt(url, SECRETS);

  const searches = Array.from({ length: 8 }, () => flight.amadeus.search(RETURN_TRIP));
  const outcomes = await Promise.all([...searches, directory.amadeus.searchByName("Harbor")]);

  expect(outcomes).toEqual(Array(9).fill({ kind: "ok", value: [] }));
  expect(grants).toBe(2);
});

test.each([
  [{ status: 401, body: {} }, "unauthorized"],
  [{ status: 503, body: "<html>" }, "server_error"],
  [{ body: "<html>" }, "unreadable_reply"],
  [null, "connection_lost"],
])("a write is not sent when the token call answers %j", async (answer, cause) => {
  const paths = [];
  const { url } = await serve((request) => {
    paths.push(request.url);
    return answer;
  });
  expect(await adaptersAt(url, SECRETS).flight.sabre.cancel(ORDER)).toEqual({
    kind: "not_sent",
    cause,
  });
  expect(paths).toEqual(["/sabre/v2/auth/token"]);
});

test("a write to a server that has gone since the last call is not sent", async () => {
  const server = await serve((request) =>
    isTokenRequest(request) ? grant("token") : { body: {} },
  );
  const { sabre } = adaptersAt(server.url, SECRETS).flight;
  await sabre.read(ORDER);
  server.close();
  expect(await sabre.cancel(ORDER)).toEqual({ kind: "not_sent", cause: "connection_lost" });
});

test("a write that arrives and is never answered is unknown", async () => {
  const { url } = await serve((request) =>
    isTokenRequest(request) ? grant("token") : new Promise(() => {}),
  );
  const { sabre } = adaptersAt(url, SECRETS, { env: timeoutsOf(3000) }).flight;
  expect(await sabre.cancel(ORDER)).toEqual({ kind: "unknown", cause: "timeout" });
});

test("a spent monthly quota is not waited for", async () => {
  const reply = { errors: [{ code: "38195", title: "Quota limit exceeded" }] };
  const { flight, received } = await adaptersAnswered({ "flight-offers": reply }, 429);
  expect(await flight.amadeus.search(RETURN_TRIP)).toEqual({
    kind: "failed",
    cause: "rate_limited",
  });
  expect(received).toHaveLength(1);
});

test.each([
  [200, {}],
  [200, "null"],
  [404, { message: "Not Found" }],
])("a %i with the body %j is never taken for an answer", async (status, body) => {
  const { flight, hotel, car, directory } = await adaptersAnswered({ "": body }, status);
  const desks = [...Object.values(flight), hotel.duffel];
  const reads = await Promise.all([
    ...Object.values(flight).map((supplier) => supplier.search(RETURN_TRIP)),
    ...Object.values(hotel).map((supplier) => supplier.search(STAY)),
    ...Object.values(directory).map((supplier) => supplier.lookUp("ABCDEFGH")),
    ...desks.map((desk) => desk.read(ORDER)),
    ...desks.map((desk) => desk.find({ manifest: SOLO, reference: "HF-1" })),
    car.sabre.search(RENTAL),
  ]);
  const writes = await Promise.all([
    ...desks.map((desk) => desk.cancel(ORDER)),
    flight.sabre.void(ORDER),
  ]);
  expect(reads).toEqual(reads.map(() => ({ kind: "failed", cause: "unreadable_reply" })));
  expect(writes.map(({ kind }) => kind)).not.toContain("accepted");
});

test("a password stays text inside the SOAP envelope", async () => {
  const { flight, received } = await adaptersAnswered({});
  await flight.sabre.find({ manifest: SOLO, reference: "HF-1" });
  expect(received[0].body).toContain("<Password>a&lt;b&amp;c</Password>");
});

test("a scope gets the suppliers that it has credentials for, and keeps them", () => {
  const kept = new Map();
  const baseUrl = "http://127.0.0.1";
  const scope = {
    credentials: {
      amadeus: { baseUrl, ...SECRETS.amadeus },
      stripe: { baseUrl, ...SECRETS.stripe },
    },
    settings: readSettings({}).settings,
    once: (key, create) => kept.get(key) ?? kept.set(key, create()).get(key),
  };
  const suppliers = suppliersFor(scope);
  expect(suppliers).toMatchObject({ flights: [{ supplier: "amadeus" }], cars: [] });
  expect(suppliersFor(scope)).toBe(suppliers);
});
