import { expect, onTestFinished, test } from "vitest";
import { createAdmin } from "@/lib/accounts/create-admin";
import { setCurrentRuntime } from "@/lib/platform/runtime";
import { enterAs } from "../../support/staff";
import { giveRole, PASSWORD, saveProfile, signUp, ZOE } from "../people";

const post = (visitor, path, body = {}) => visitor.request(`/api/v1/account/${path}`, { body });
const outcomeOf = async (response) => [response.status, (await response.json()).code];
const statusAs = async (visitor, role) =>
  (await visitor.request(`/api/v1/staff?role=${role}`)).status;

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

    await app.db.signInAttempts.updateMany({ data: { count: 10 } });
    const right = { email, password: PASSWORD };
    expect(await outcomeOf(await post(visitor, "sign-in", right))).toEqual([
      429,
      "too_many_attempts",
    ]);
    await app.db.signInAttempts.updateMany({ data: { since: new Date(0) } });
    expect((await post(visitor, "sign-in", right)).status).toBe(200);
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

  test("a mailed link resets a password once, and the sandbox mails none", async () => {
    const { app, world } = await open();
    const pat = await signUp(app.visitor(), world);
    const [{ email }, { runtime }, visitor] = [pat, app, app.visitor()];
    const ask = (address) => post(visitor, "reset-link", { email: address, language: "es" });
    expect(await outcomeOf(await ask(email))).toEqual([409, "no_mail"]);

    // Only the route's view of the settings is live, so the mail stays in the outbox.
    const live = { ...runtime.settings, mode: "live", smtp: {}, publicUrl: app.url };
    setCurrentRuntime({ ...runtime, settings: live });
    onTestFinished(() => setCurrentRuntime(runtime));
    for (const to of [email, email, "no@example.com"]) expect((await ask(to)).status).toBe(200);
    const mails = await app.db.mail.findMany({ where: { organizationId: world.id } });
    expect(mails).toMatchObject([{ to: email, subject: expect.stringContaining("contraseña") }]);

    const reset = { token: /#(\S+)/.exec(mails[0].text)[1], newPassword: "a new password" };
    expect((await post(visitor, "reset", reset)).status).toBe(200);
    expect(await outcomeOf(await post(visitor, "reset", reset))).toEqual([410, "link_expired"]);
    expect((await pat.json("/api/v1/account")).account).toBeNull();
    expect((await post(visitor, "sign-in", { email, password: reset.newPassword })).status).toBe(
      200,
    );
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
}
