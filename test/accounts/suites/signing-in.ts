import { expect, test } from "vitest";
import { createAdmin } from "@/lib/accounts/create-admin";
import { ADDRESS_HEADER } from "@/lib/platform/listener-headers";
import { enterAs } from "../../support/staff";
import {
  giveRole,
  outcomeOf,
  PASSWORD,
  post,
  saveProfile,
  signUp,
  statusAs,
  tokenInInbox,
  ZOE,
} from "../people";

export function signingIn(open) {
  test("a guest's conversations and profile follow them into an account, in every browser", async () => {
    const { app, world, chat, converse } = await open();
    await saveProfile(chat.visitor, { homeAirport: "boston", self: ZOE });
    const guestCookie = Object.assign(app.visitor(), { cookies: new Map(chat.visitor.cookies) });
    const { email } = await signUp(chat.visitor, world);
    expect((await guestCookie.request(chat.path)).status).toBe(404);

    const second = await converse();
    await saveProfile(second.visitor, { homeAirport: "Denver", seat: "aisle" });
    const typed = { email: ` ${email.toUpperCase()} `, password: PASSWORD };
    const { profile } = await second.visitor.json("/api/v1/account/sign-in", { body: typed });
    expect(profile).toMatchObject({ home: { code: "BOS" }, seat: "aisle", self: ZOE });
    const { conversations } = await chat.visitor.json("/api/v1/conversations");
    expect(conversations.map(({ id }) => id).sort()).toEqual([chat.id, second.id].sort());
    expect((await (await chat.visitor.converse()).view()).sandbox.world).toBe(world.id);

    const kept = Object.assign(app.visitor(), { cookies: new Map(second.visitor.cookies) });
    await post(second.visitor, "sign-out");
    expect((await kept.request(chat.path)).status).toBe(404);
    expect((await chat.visitor.request(chat.path)).status).toBe(200);
  });

  test("each refusal names its cause, and leaves the guest their conversation", async () => {
    const { app, world, chat } = await open();
    const { email } = await signUp(app.visitor(), world);
    const fields = { name: "Kim", email, password: PASSWORD };
    const { visitor } = chat;

    expect(await outcomeOf(await post(visitor, "sign-up", fields))).toEqual([409, "email_taken"]);
    const bad = await post(visitor, "sign-up", { name: " ", email: "kim@", password: "short" });
    expect((await bad.json()).errors.map(({ field }) => field)).toEqual([
      "name",
      "email",
      "password",
    ]);
    for (const wrong of [
      { email, password: "wrong" },
      { email: "no@example.com", password: PASSWORD },
    ]) {
      expect(await outcomeOf(await post(visitor, "sign-in", wrong))).toEqual([
        401,
        "wrong_password",
      ]);
    }
    await post(visitor, "sign-out");
    expect((await visitor.request(chat.path)).status).toBe(200);
  });

  test("a guesser waits longer and longer, and the owner not at all", async () => {
    const { app, world } = await open();
    const owner = await signUp(app.visitor(), world);
    const { email } = owner;
    await post(owner, "sign-out");
    const signIn = (visitor, password, address) =>
      post(visitor, "sign-in", { email, password }, { [ADDRESS_HEADER]: address });
    const guess = (address = "office") => signIn(app.visitor(), "a guess", address);
    const letTimePass = () => app.db.signInAttempts.updateMany({ data: { since: new Date(0) } });
    const stopTime = (data = {}) =>
      app.db.signInAttempts.updateMany({ data: { since: new Date(Date.now() + 60_000), ...data } });
    const waitOf = (response) => Number(response.headers.get("retry-after"));

    await app.db.signInAttempts.deleteMany();
    await guess();
    await app.db.signInAttempts.updateMany({ data: { count: 9 } });
    expect((await guess()).status).toBe(401);
    await stopTime();
    expect(await outcomeOf(await guess())).toEqual([429, "too_many_attempts"]);
    expect((await signIn(app.visitor(), PASSWORD, "office")).status).toBe(429);
    expect((await signIn(owner, PASSWORD, "office")).status).toBe(200);
    expect((await signIn(app.visitor(), PASSWORD, "home")).status).toBe(200);

    await app.db.signInAttempts.updateMany({ data: { count: 16 } });
    await letTimePass();
    const sideBySide = await Promise.all([guess(), guess(), guess()]);
    expect(sideBySide.map(({ status }) => status).sort()).toEqual([401, 429, 429]);
    expect(waitOf(await guess())).toBeGreaterThan(320);

    // A guesser with many addresses holds up new browsers, and still not the owner's own.
    await stopTime({ count: 100 });
    expect((await guess("elsewhere")).status).toBe(429);
    expect((await signIn(owner, PASSWORD, "elsewhere")).status).toBe(200);
    const change = { currentPassword: PASSWORD, newPassword: "a new password" };
    expect((await post(owner, "password", change)).status).toBe(200);
  });

  test("a browser whose session has ended is told so, and nothing is saved or erased", async () => {
    const { app, world } = await open();
    const stale = await signUp(app.visitor(), world);
    const { email } = stale;
    const current = app.visitor();
    await post(current, "sign-in", { email, password: PASSWORD });
    await post(current, "password", { currentPassword: PASSWORD, newPassword: "a new password" });
    const save = (headers?) =>
      stale.request("/api/v1/account/profile", { method: "PUT", body: { seat: "aisle" }, headers });
    const erase = () => post(stale, "erasure", { confirm: true, password: "a new password" });
    const SIGNED_OUT = [401, "signed_out"];

    for (const send of [save, save, erase, () => stale.request("/api/v1/account/export")]) {
      expect(await outcomeOf(await send())).toEqual(SIGNED_OUT);
    }
    // Another tab makes the browser a guest, while this one still shows the account.
    expect((await stale.json("/api/v1/account")).account).toBeNull();
    expect((await save()).status).toBe(200);
    expect(await outcomeOf(await save({ "x-holdfast-account": email }))).toEqual(SIGNED_OUT);
    expect(await outcomeOf(await erase())).toEqual(SIGNED_OUT);
    expect((await current.json("/api/v1/account")).profile.seat).toBeUndefined();
  });

  test("the command's password replaces an account's own, and can then be changed", async () => {
    const { app, world } = await open();
    const squatter = await signUp(app.visitor(), world);
    const { email } = squatter;
    const { password } = await createAdmin(app.db, { email, organizationId: world.id });
    expect(await statusAs(squatter, "admin")).toBe(401);

    const [admin, otherBrowser] = [app.visitor(), app.visitor()];
    for (const visitor of [admin, otherBrowser])
      await post(visitor, "sign-in", { email, password });
    const change = (currentPassword) =>
      post(admin, "password", { currentPassword, newPassword: "a new password" });
    expect(await outcomeOf(await change(PASSWORD))).toEqual([401, "wrong_password"]);
    expect((await change(password)).status).toBe(200);
    expect([await statusAs(admin, "admin"), await statusAs(otherBrowser, "admin")]).toEqual([
      200, 401,
    ]);
  });

  test("the sandbox's reset link is read by its staff, and works once", async () => {
    const { app, world, chat } = await open();
    const pat = await signUp(chat.visitor, world);
    const [{ email }, visitor] = [pat, app.visitor()];
    for (const to of [email, email, "no@example.com"]) {
      expect((await post(visitor, "reset-link", { email: to, language: "es" })).status).toBe(200);
    }
    const where = { organizationId: world.id, key: { startsWith: "reset" } };
    expect(await app.db.mail.findMany({ where })).toMatchObject([
      { to: email, subject: expect.stringContaining("contraseña") },
    ]);
    expect(await tokenInInbox(visitor, "reset-password")).toBeUndefined();

    await enterAs(visitor, world, "agent");
    const newPassword = "a new password";
    const reset = { token: await tokenInInbox(visitor, "reset-password"), newPassword };
    expect((await post(visitor, "reset", reset)).status).toBe(200);
    expect(await outcomeOf(await post(visitor, "reset", reset))).toEqual([410, "link_expired"]);
    expect((await pat.json("/api/v1/account")).account).toBeNull();
    await post(visitor, "sign-in", { email, password: newPassword });
    expect((await visitor.request(chat.path)).status).toBe(200);
  });

  test("a role starts and ends at once, is audited, and is never one's own to change", async () => {
    const { app, world } = await open();
    const admin = await enterAs(app.visitor(), world, "admin", "Ada");
    const pat = await signUp(app.visitor(), world);

    await giveRole(admin, pat, "agent");
    expect([await statusAs(pat, "agent"), await statusAs(pat, "admin")]).toEqual([200, 403]);
    await giveRole(admin, pat, "admin");
    expect(await outcomeOf(await giveRole(pat, pat, "traveler"))).toEqual([409, "own_role"]);
    await giveRole(admin, pat, "traveler");
    expect(await statusAs(pat, "agent")).toBe(403);

    const { events } = await admin.json(`/api/v1/admin/audit/${world.id}`);
    expect(events.map(({ data, personal }) => `${personal.name}: ${data.to}`)).toEqual([
      "Ada: agent",
      "Ada: admin",
      "Ada: traveler",
    ]);
    expect((await admin.json("/api/v1/admin/people?q=%25")).total).toBe(0);
  });

  test("one browser is three people through the door, and two browsers are never one", async () => {
    const { app, world, chat } = await open();
    const { visitor } = chat;
    const { staff: agent } = await enterAs(visitor, world, "agent");
    const { staff: admin } = await enterAs(visitor, world, "admin");
    const { staff: colleague } = await enterAs(app.visitor(), world, "agent");
    const { userId: traveler } = await app.db.conversation.findUnique({ where: { id: chat.id } });
    expect(new Set([agent.userId, admin.userId, colleague.userId, traveler]).size).toBe(4);
    expect((await enterAs(visitor, world, "agent")).staff).toEqual(agent);
    expect(await visitor.json("/api/v1/staff?role=agent")).toEqual({ staff: agent });

    const elsewhere = await app.world();
    await enterAs(visitor, elsewhere, "admin");
    expect((await visitor.json("/api/v1/staff?role=agent")).staff.organizationId).toBe(
      elsewhere.id,
    );
    await visitor.request("/api/v1/sandbox/staff", { method: "DELETE" });
    expect(await statusAs(visitor, "agent")).toBe(401);
    expect((await visitor.request(chat.path)).status).toBe(200);
  });

  test("two tabs of one browser each save into their own world", async () => {
    const { app, world } = await open();
    const [other, unentered] = [await app.world(), await app.world()];
    const browser = app.visitor();
    const { staff } = await enterAs(browser, world, "admin");
    await enterAs(browser, other, "admin");
    const policyOf = ({ id }) => `/api/v1/admin/policy?world=${id}`;

    const body = { basedOn: 0, document: { hotels: { maxNightly: 200 } } };
    await browser.json(policyOf(world), { method: "PUT", body });
    const latest = async (one) => (await browser.json(policyOf(one))).revisions[0].number;
    expect([await latest(world), await latest(other)]).toEqual([1, 0]);
    expect((await browser.request(policyOf(unentered))).status).toBe(401);
    expect((await enterAs(browser, world, "admin")).staff).toEqual(staff);
  });
}
