import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createAdmin } from "@/lib/accounts/create-admin";
import { onDemandJobs } from "@/lib/composition/jobs";
import { startRuntime } from "@/lib/composition/start-runtime";
import { readSettings } from "@/lib/platform/settings";
import { outcomeOf, PASSWORD, post, signUpUnconfirmed, tokenIn } from "../accounts/people";
import { startTestApp, type TestApp } from "../support/app";
import { LIVE } from "../support/live";
import { hasPostgres, startPostgres } from "../support/services";

// No sweep runs, so mail stays in the outbox.
const MAIL = {
  SMTP_URL: "smtp://mail.invalid",
  SMTP_FROM: "trips@agency.example",
  HOLDFAST_PUBLIC_URL: "https://agency.example",
};

describe.skipIf(!hasPostgres)("live mode (skipped where PostgreSQL is not installed)", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let app: TestApp;
  beforeAll(async () => {
    postgres = await startPostgres();
    app = await startTestApp({ env: { ...LIVE, ...MAIL, DATABASE_URL: postgres.url } });
  });
  afterAll(async () => {
    await app.stop();
    await postgres.stop();
  });

  async function mailedToken(to: string, page: string) {
    const mails = await app.db.mail.findMany({ where: { to } });
    return tokenIn(mails.map(({ text }) => text).join("\n"), page);
  }

  test("takes its credentials from settings, and has no sandbox or worlds", async () => {
    const scope = await app.runtime.scopeFor(app.runtime.defaultOrganizationId);
    expect(scope.credentials).toMatchObject({
      duffel: { accessToken: LIVE.DUFFEL_ACCESS_TOKEN },
      stripe: { secretKey: LIVE.STRIPE_SECRET_KEY },
    });
    await expect(app.world()).rejects.toThrow("404");
    expect((await app.visitor().request("/api/v1/sandbox/worlds/live/ledger")).status).toBe(404);
  });

  test("its database is refused to the sandbox, which leaves nothing in it", async () => {
    const { settings } = readSettings({ DATABASE_URL: postgres.url });
    const sandbox = { url: app.sandboxUrl, appUrl: app.url };
    expect(await startRuntime({ settings, sandbox, jobs: onDemandJobs, nodeId: "other" })).toEqual({
      kind: "failed",
      problem: expect.stringContaining("Set HOLDFAST_MODE=live"),
    });
    expect(await app.db.organization.findMany()).toMatchObject([{ id: "live" }]);
  });

  test("lets in no guest and no mere account, but whoever an admin has invited by mail", async () => {
    const begin = async (visitor) =>
      outcomeOf(await visitor.request("/api/v1/conversations", { body: {} }));
    const guest = app.visitor();
    expect(await begin(guest)).toEqual([401, "signed_out"]);
    expect(guest.cookies.size).toBe(0);
    expect(JSON.stringify(await guest.json("/api/v1/policies"))).not.toContain("corporate");
    const pat = await signUpUnconfirmed(app.visitor(), undefined);
    expect(await begin(pat)).toEqual([403, "members_only"]);

    const [admin, email] = [app.visitor(), "ada@example.com"];
    const { password } = await createAdmin(app.db, { email, organizationId: "live" });
    await post(admin, "sign-in", { email, password });
    const body = { email: pat.email, role: "traveler" };
    expect(await admin.json("/api/v1/admin/invitations", { body })).not.toHaveProperty("link");
    const token = await mailedToken(pat.email, "invitation");
    await post(pat, "join", { token, password: PASSWORD });
    expect((await (await pat.converse()).view()).policy.name).toBe("corporate");
  });

  test("a reset gives an unconfirmed address to its owner, with nothing of the account that had it", async () => {
    const stranger = await signUpUnconfirmed(app.visitor(), undefined, { name: "Stranger" });
    const { email } = stranger;
    await stranger.json("/api/v1/account/profile", { method: "PUT", body: { seat: "aisle" } });

    const owner = app.visitor();
    await post(owner, "reset-link", { email });
    const newPassword = "the owner's own";
    await post(owner, "reset", { token: await mailedToken(email, "reset-password"), newPassword });
    const signedIn = await (await post(owner, "sign-in", { email, password: newPassword })).json();
    expect(signedIn.account).toMatchObject({ email, isConfirmed: true });
    expect(JSON.stringify(signedIn)).not.toMatch(/Stranger|aisle/);
    expect(await stranger.json("/api/v1/account")).toMatchObject({
      account: null,
      profile: { seat: "aisle" },
    });
  });
});
