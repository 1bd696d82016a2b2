import { expect, test } from "vitest";
import { enterAs } from "../../support/staff";
import {
  giveRole,
  newAddress,
  outcomeOf,
  PASSWORD,
  post,
  signUp,
  signUpUnconfirmed,
  statusAs,
  tokenIn,
  tokenInInbox,
} from "../people";

const INVITATIONS = "/api/v1/admin/invitations";
const EXPIRED = [410, "link_expired"];

async function invite(admin, email, role = "agent") {
  const { id, link } = await admin.json(INVITATIONS, { body: { email, role } });
  return { id, token: tokenIn(link, "invitation") };
}

export function inviting(open) {
  test("an address gets no role and no export until its link and its password meet", async () => {
    const { app, world } = await open();
    const admin = await enterAs(app.visitor(), world, "admin");
    const pat = await signUpUnconfirmed(app.visitor(), world);
    const exported = () => pat.request("/api/v1/account/export");
    expect(await outcomeOf(await giveRole(admin, pat, "agent"))).toEqual([409, "unconfirmed"]);
    expect(await outcomeOf(await giveRole(admin, pat, "traveler"))).toEqual([409, "unconfirmed"]);
    expect(await outcomeOf(await exported())).toEqual([403, "unconfirmed"]);

    // The address's owner opens a link that a stranger's sign-up sent them.
    const token = await tokenInInbox(admin, "confirm-address");
    const confirm = async (visitor) => outcomeOf(await post(visitor, "confirm", { token }));
    expect(await confirm(app.visitor())).toEqual([401, "signed_out"]);
    expect(await confirm(await signUp(app.visitor(), world))).toEqual([403, "other_account"]);
    const asReset = await post(app.visitor(), "reset", { token, newPassword: PASSWORD });
    expect(await outcomeOf(asReset)).toEqual(EXPIRED);

    expect(await confirm(pat)).toEqual([200, undefined]);
    expect(await confirm(pat)).toEqual(EXPIRED);
    expect((await giveRole(admin, pat, "agent")).status).toBe(200);
    expect([await statusAs(pat, "agent"), (await exported()).status]).toEqual([200, 200]);
  });

  test("an invited colleague takes the address from a stranger, who keeps only their own chat", async () => {
    const { app, world, chat } = await open();
    const admin = await enterAs(app.visitor(), world, "admin", "Ada");
    const stranger = await signUpUnconfirmed(chat.visitor, world);
    const { email } = stranger;
    const { token } = await invite(admin, email);
    const colleague = app.visitor();
    expect(await (await post(colleague, "invitation", { token })).json()).toEqual({
      email,
      role: "agent",
      account: "unconfirmed",
    });

    const body = { token, name: "Kim", password: "the real one" };
    const { account } = await (await post(colleague, "join", body)).json();
    expect(account).toMatchObject({ name: "Kim", email, role: "agent", isConfirmed: true });
    expect([await statusAs(colleague, "agent"), await statusAs(stranger, "agent")]).toEqual([
      200, 401,
    ]);
    expect((await post(app.visitor(), "sign-in", { email, password: PASSWORD })).status).toBe(401);
    expect((await stranger.request(chat.path)).status).toBe(200);
    expect((await colleague.request(chat.path)).status).toBe(404);
    expect(await outcomeOf(await post(app.visitor(), "join", body))).toEqual(EXPIRED);
    const { events } = await admin.json(`/api/v1/admin/audit/${world.id}`);
    expect(events).toMatchObject([
      { data: { to: "agent", isInvited: true }, personal: { name: "Ada", member: "Kim" } },
    ]);
  });

  test("an invitation alone opens no account that was let in before addresses were confirmed", async () => {
    const { app, world, chat } = await open();
    const admin = await enterAs(app.visitor(), world, "admin");
    const { email } = await signUpUnconfirmed(chat.visitor, world);
    await app.db.membership.updateMany({ where: { user: { email } }, data: { isApproved: true } });
    expect((await chat.visitor.request("/api/v1/account/export")).status).toBe(200);
    const { token } = await invite(admin, email);
    const reader = app.visitor();
    const join = async (body) => outcomeOf(await post(reader, "join", { token, ...body }));

    expect(await join({ name: "Kim", password: "another one" })).toEqual([409, "email_taken"]);
    expect(await join({ password: "another one" })).toEqual([401, "wrong_password"]);
    expect(await join({ password: PASSWORD })).toEqual([200, undefined]);
    expect(await statusAs(reader, "agent")).toBe(200);
    expect((await reader.request(chat.path)).status).toBe(200);
    const again = await admin.request(INVITATIONS, { body: { email, role: "admin" } });
    expect(await outcomeOf(again)).toEqual([409, "email_taken"]);
  });

  test("an invitation ends when it is replaced, withdrawn or old, or its sender is demoted", async () => {
    const { app, world } = await open();
    const admin = await enterAs(app.visitor(), world, "admin");
    const leaver = await signUp(app.visitor(), world);
    await giveRole(admin, leaver, "admin");
    const email = newAddress();
    const [replaced, withdrawn] = [await invite(admin, email), await invite(admin, email)];
    const [old, orphaned] = [await invite(admin, newAddress()), await invite(leaver, newAddress())];
    expect((await admin.json(INVITATIONS)).invitations).toHaveLength(3);

    await admin.json(`${INVITATIONS}/${withdrawn.id}`, { method: "DELETE" });
    await app.db.invitation.update({ where: { id: old.id }, data: { expiresAt: new Date(0) } });
    await giveRole(admin, leaver, "agent");
    for (const { token } of [replaced, withdrawn, old, orphaned]) {
      const body = { token, name: "Kim", password: PASSWORD };
      expect(await outcomeOf(await post(app.visitor(), "join", body))).toEqual(EXPIRED);
    }
    expect((await admin.json(INVITATIONS)).invitations).toEqual([]);
    expect(await app.db.mail.count({ where: { to: email } })).toBe(0);
  });
}
