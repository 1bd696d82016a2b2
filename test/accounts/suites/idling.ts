import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { forgetIdleVisitors } from "@/lib/accounts/idle-visitors";
import { deleteIdleWorlds } from "@/lib/platform/idle-worlds";
import { askSandbox } from "@/lib/platform/worlds";
import { HOUR_MS } from "@/lib/travel/time";
import { bookFirstOptions } from "@/testing/book-trip";
import { enterAs } from "../../support/staff";
import { findEverywhere, tablesOf } from "../everywhere";
import { saveProfile, signUp } from "../people";

const hoursAgo = (hours: number) => new Date(Date.now() - hours * HOUR_MS);
const inHours = (hours: number) => hoursAgo(-hours);

export function idling(open) {
  /** Two days: short of the three after which the app's own job would delete it. */
  async function age({ db }, id: string) {
    await db.organization.update({ where: { id }, data: { usedAt: hoursAgo(48) } });
    const data = { updatedAt: hoursAgo(48) };
    await db.conversation.updateMany({ where: { organizationId: id }, data });
  }
  const cleanUp = (runtime) => deleteIdleWorlds(runtime, inHours(36));

  test("an idle world goes from every table and from the sandbox, and two runs may overlap", async () => {
    const { app, world, chat } = await open();
    const { runtime, db } = app;
    await bookFirstOptions(chat, "Boston to Denver on May 12");
    await chat.act({ type: "handoff" });
    const { staff } = await enterAs(app.visitor(), world, "admin");
    const member = await signUp(app.visitor(), world);
    const roamer = await signUp(app.visitor(), world);
    const elsewhere = await roamer.converse({ world: await app.world() });
    const marks = [world.id, chat.id, staff.userId, member.email];
    await age(app, world.id);

    await Promise.all([cleanUp(runtime), cleanUp(runtime)]);

    // A finished workflow holds only ids, and has its own clean-up.
    const hits = (await findEverywhere(db, marks)).filter((hit) => !hit.includes(" in dbos."));
    expect(tablesOf(hits)).toEqual([]);
    expect((await askSandbox(runtime.sandbox, `/worlds/${world.id}/ledger`)).status).toBe(404);
    expect((await chat.visitor.request(chat.path)).status).toBe(404);
    expect((await roamer.json("/api/v1/account")).account.role).toBe("traveler");
    expect((await elsewhere.view()).id).toBe(elsewhere.id);

    // A scope that had been kept would come back, with its tokens and clients.
    const worldCredentials = (await db.organization.findUnique({ where: { id: "default" } }))
      .worldCredentials;
    await db.organization.create({ data: { id: world.id, worldCredentials } });
    expect(await runtime.scopeFor(world.id)).not.toBe(world.scope);
  });

  test("a turn, a control or a staff page keeps a world, and the default one always stays", async () => {
    const [talked, steered, staffed] = [await open(), await open(), await open()];
    const { app } = talked;
    const agent = await enterAs(app.visitor(), staffed.world, "agent");
    const ids = ["default", talked.world.id, steered.world.id, staffed.world.id];
    for (const id of ids) await age(app, id);

    await talked.chat.say("Hello");
    await steered.world.faults([]);
    await agent.json("/api/v1/desk/queue");
    await cleanUp(app.runtime);

    expect(await app.db.organization.count({ where: { id: { in: ids } } })).toBe(ids.length);
  });

  test("nothing is deleted in live mode, or while the sandbox refuses, and a live organization never is", async () => {
    const { app, world } = await open();
    const { runtime, db } = app;
    await db.organization.create({ data: { id: "agency", usedAt: hoursAgo(48) } });
    await age(app, world.id);
    const left = () => db.organization.count({ where: { id: { in: ["agency", world.id] } } });

    await cleanUp({ ...runtime, sandbox: undefined });
    await cleanUp({ ...runtime, sandbox: { ...runtime.sandbox, url: await refusingServer() } });
    expect(await left()).toBe(2);

    await cleanUp(runtime);
    expect(await left()).toBe(1);
    await expect(db.organization.delete({ where: { id: "agency" } })).rejects.toThrow(
      /append-only/,
    );
  });

  test("expired sessions go, and so do idle guests, unless they have a conversation or a profile", async () => {
    const { app, world, chat } = await open();
    const { db } = app;
    const [empty, profiled, expired] = [app.visitor(), app.visitor(), app.visitor()];
    for (const guest of [empty, profiled, expired]) await saveProfile(guest, { seat: "aisle" });
    const member = await signUp(app.visitor(), world);
    const idOf = async ({ cookies }) => {
      const [token] = [...cookies.values()][0].split(".");
      return (await db.session.findUnique({ where: { token } })).userId;
    };
    const ids = await Promise.all([empty, expired, profiled, chat.visitor, member].map(idOf));
    await db.profile.delete({ where: { userId: ids[0] } });
    const left = async () =>
      (await db.user.findMany({ where: { id: { in: ids } } })).map(({ id }) => id).sort();

    await forgetIdleVisitors(db, inHours(24));
    expect(await left()).toEqual(ids.toSorted());

    const lapsing = { userId: { in: [ids[1], ids[4]] } };
    await db.session.updateMany({ where: lapsing, data: { expiresAt: inHours(24) } });
    await forgetIdleVisitors(db, inHours(8 * 24));
    expect(await left()).toEqual(ids.slice(2).sort());
    expect(await db.session.count({ where: lapsing })).toBe(0);
  });
}

async function refusingServer(): Promise<string> {
  const server = createServer((_, response) => response.writeHead(403).end("{}"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}
