import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { packagePath } from "@/lib/platform/files/package-root";
import { setCurrentRuntime } from "@/lib/platform/runtime";
import { bookFirstOptions } from "@/testing/book-trip";
import type { Visitor } from "@/testing/visitor";
import { setPricing } from "../../packages/suites/support";
import type { TestApp } from "../../support/app";
import { enterAs } from "../../support/staff";
import { giveRole, signUp } from "../people";
import { ROUTES } from "../routes";

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
const RANKS = { account: 1, agent: 2, admin: 3 };
/** Not an object, so every schema refuses it. */
const WRONG_BODY = "[1]";

const filesIn = (folder) =>
  readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" }).map((file) =>
    file.replaceAll("\\", "/"),
  );

export function access(open) {
  let app: TestApp;
  let callers: Record<string, { visitor: Visitor; rank: number; isOutside?: boolean }>;
  let ids: Record<string, string>;
  let secrets: string[];

  beforeAll(async () => {
    const { world, chat, converse, ...opened } = await open();
    app = opened.app;
    const owner = await signUp(chat.visitor, world, "Olive Owner");
    const { trip } = await bookFirstOptions(chat, "Boston to Denver on May 12");
    const asking = await owner.converse({ world });
    await asking.say("business class from Boston to Denver on June 2");
    await asking.act({ type: "request_exception", about: "flight", reason: "A bad back" });
    await setPricing({ app, world }, { group: { byEmail: true, hotels: 1 } });
    const group = await owner.converse({ world });
    await group.say("6 rooms in Chicago from May 3 to May 5");
    await group.act({ type: "ask_group_rate" });

    const admin = await enterAs(app.visitor(), world, "admin");
    const agent = await signUp(app.visitor(), world);
    await giveRole(admin, agent, "agent");
    const elsewhere = await app.world();
    callers = {
      "no cookie": { visitor: app.visitor(), rank: 0 },
      guest: { visitor: (await converse()).visitor, rank: 0 },
      "another traveler": { visitor: await signUp(app.visitor(), world), rank: 1 },
      "outside agent": {
        visitor: await enterAs(app.visitor(), elsewhere, "agent"),
        rank: 2,
        isOutside: true,
      },
      "outside admin": {
        visitor: await enterAs(app.visitor(), elsewhere, "admin"),
        rank: 3,
        isOutside: true,
      },
      owner: { visitor: owner, rank: 1 },
      agent: { visitor: agent, rank: 2 },
      admin: { visitor: admin, rank: 3 },
    };

    const [{ id: caseId }] = await app.db.case.findMany({ where: { conversationId: group.id } });
    const [exception] = (await admin.json("/api/v1/admin/exceptions")).exceptions;
    const { userId } = await app.db.conversation.findUnique({ where: { id: chat.id } });
    const body = { email: "invited@example.com", role: "agent" };
    const invitation = await admin.json("/api/v1/admin/invitations", { body });
    // By the segment before the parameter.
    ids = {
      conversations: chat.id,
      audit: chat.id,
      trips: trip.id,
      cases: caseId,
      exceptions: exception.id,
      people: userId,
      invitations: invitation.id,
      worlds: world.id,
      stripe: world.id,
      messages: "es",
    };
    secrets = [
      chat.id,
      trip.id,
      trip.items[0].locator,
      caseId,
      exception.id,
      userId,
      owner.email,
      invitation.email,
      "Olive",
      "bad back",
    ];
  });

  /** On a copy of the cookies, so that no route changes who the caller is for the next. */
  async function call(route, { visitor }) {
    const [method, pattern] = route.split(" ");
    const path = pattern.replace(/(\w+)\/\[\w+\]/g, (_, kind) => `${kind}/${ids[kind] ?? "none"}`);
    const copy = Object.assign(app.visitor(), { cookies: new Map(visitor.cookies) });
    const body = method === "GET" ? undefined : (ROUTES[route][2] ?? WRONG_BODY);
    const response = await copy.request(path, { method, body });
    const isStream = response.headers.get("content-type")?.includes("event-stream");
    if (isStream) await response.body.cancel();
    return { status: response.status, text: isStream ? "" : await response.text() };
  }

  function statusFor(route, name) {
    const [needs, status = 200] = ROUTES[route];
    const { rank, isOutside } = callers[name];
    if (needs === "owner") return name === "owner" ? status : 404;
    // Someone who came through the door has no password.
    if (needs === "account") return callers[name].visitor.email ? status : 401;
    if (rank < (RANKS[needs] ?? 0)) return rank === 0 ? 401 : 403;
    return needs in RANKS && isOutside && route.includes("[") ? 404 : status;
  }

  test("the table knows every route", async () => {
    const found = [];
    for (const file of filesIn("app").filter((it) => /(^|\/)route\.[jt]sx?$/.test(it))) {
      const handlers = await import(/* @vite-ignore */ packagePath(`app/${file}`));
      found.push(...METHODS.filter((it) => it in handlers).map((it) => `${it} /${dirname(file)}`));
    }
    expect(found.sort(), "give each new route a row in routes.ts").toEqual(
      Object.keys(ROUTES).sort(),
    );
  });

  test("no page reads rows or takes a server action, so its data comes only by those routes", () => {
    const sources = ["app", "components"].flatMap((folder) =>
      filesIn(folder)
        .filter((file) => /\.tsx?$/.test(file) && !(folder === "app" && file.startsWith("api/")))
        .map((file) => `${folder}/${file}`),
    );
    const reaches = /["']use server["']|\bdb\b|\bscopeFor\b|currentRuntime\(\)\s*[,)]/;
    expect(sources).toContain("app/admin/audit/page.tsx");
    expect(sources.filter((file) => reaches.test(readFileSync(packagePath(file), "utf8")))).toEqual(
      [],
    );
  });

  test("in live mode the sandbox's routes are gone, and its cookies open nothing", async () => {
    const { runtime } = app;
    const settings = { ...runtime.settings, mode: "live" };
    setCurrentRuntime({ ...runtime, settings, sandbox: undefined });
    onTestFinished(() => setCurrentRuntime(runtime));
    for (const [route, [needs]] of Object.entries(ROUTES)) {
      if (/\/(sandbox|lab)\//.test(route)) {
        expect((await call(route, callers.owner)).status, route).toBe(404);
      } else if (needs === "agent" || needs === "admin") {
        expect((await call(route, callers.admin)).status, route).toBe(401);
      }
    }
    expect((await call("GET /api/v1/desk/queue", callers.agent)).status).toBe(200);
  });

  test.each(Object.keys(ROUTES))("%s", async (route) => {
    const [got, expected] = [{}, {}];
    for (const [name, caller] of Object.entries(callers)) {
      const { status, text } = await call(route, caller);
      // Whoever knows a world's id may read its suppliers' books, which are simulated.
      const mayKnow =
        name === "owner" || (caller.rank > 1 && !caller.isOutside) || route.endsWith("/ledger");
      got[name] = [status, ...secrets.filter((secret) => !mayKnow && text.includes(secret))];
      expected[name] = [statusFor(route, name)];
    }
    expect(got).toEqual(expected);
  });
}
