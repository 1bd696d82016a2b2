import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { route } from "@/app/api/_http/define-route";
import { identify, identifyOrSignIn } from "@/app/api/_http/identify";
import { readBody } from "@/app/api/_http/read-body";
import { startTestApp, type TestApp } from "@/test/support/app";

const requestWith = (init = {}) => new Request("http://127.0.0.1/", { method: "POST", ...init });

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp({ env: { HOLDFAST_LOG_LEVEL: "silent" } });
});
afterAll(() => app.stop());

describe("a body", () => {
  const schema = z.union([
    z.strictObject({ text: z.string() }),
    z.strictObject({ action: z.object({ ids: z.array(z.string()) }) }),
  ]);
  const read = (body) => readBody(requestWith({ body }), schema);

  test.each([
    [undefined, {}],
    [" \r\n", {}],
    ['\ufeff{"text":"é"}', { text: "é" }],
  ])("%j is read", async (sent, body) => {
    expect(await readBody(requestWith({ body: sent }), z.unknown())).toEqual({ kind: "ok", body });
  });

  test.each([
    ["cut short", "{", 400, /not valid JSON/],
    ["in Latin-1", Buffer.from('{"text":"José"}', "latin1"), 400, /not UTF-8/],
    ["in UTF-16", Buffer.from('\ufeff{"text":"é"}', "utf16le"), 400, /not UTF-8/],
    ["of the wrong kind", "[]", 400, /^body: /],
    ["wrong deep inside", '{"action":{"ids":[7]}}', 400, /^action\.ids\.0: /],
    ["too large", JSON.stringify({ text: "x".repeat(70_000) }), 413, /64 kB/],
  ])("that is %s is refused with its cause", async (_name, sent, status, detail) => {
    const { response } = await read(sent);
    expect(response.status).toBe(status);
    expect(await response.json()).toMatchObject({ status, detail: expect.stringMatching(detail) });
  });
});

test("a bug in a route is a problem that gives nothing away", async () => {
  const handler = route(() => Promise.reject(new Error("the secret cause")));
  const response = await handler(requestWith(), { params: Promise.resolve({}) });
  expect(response.status).toBe(500);
  expect(await response.text()).not.toContain("secret cause");
});

describe("a guest", () => {
  const withCookie = (cookie) => requestWith({ headers: { cookie } });

  test("is known by a cookie that works over plain HTTP and is hidden from scripts", async () => {
    const { userId, setCookies } = await identifyOrSignIn(requestWith());
    const [cookie, ...attributes] = setCookies[0].split("; ");

    expect(attributes).toEqual(expect.arrayContaining(["HttpOnly", "SameSite=Lax", "Path=/"]));
    expect(attributes).not.toContain("Secure");
    expect(await identify(withCookie(`other=1; ${cookie}`))).toMatchObject({
      userId,
      isGuest: true,
    });
    expect(await identifyOrSignIn(withCookie(cookie))).toMatchObject({ userId, setCookies: [] });
  });

  test("with a damaged cookie is a newcomer", async () => {
    const known = await identifyOrSignIn(requestWith());
    const [cookie] = known.setCookies[0].split("; ");
    for (const damaged of [cookie.replace("=", "=x"), cookie.replace(/=.*/, "=%zz"), ";;="]) {
      expect(await identify(withCookie(damaged))).toBeNull();
      expect((await identifyOrSignIn(withCookie(damaged))).userId).not.toBe(known.userId);
    }
  });

  test("of one installation keeps the cookie of another on the same host", async () => {
    const cookieName = async () =>
      (await identifyOrSignIn(requestWith())).setCookies[0].split("=")[0];
    const first = await cookieName();
    await app.stop();
    app = await startTestApp();
    expect(await cookieName()).not.toBe(first);
  });
});
