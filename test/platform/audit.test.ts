import { writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { appendAudit } from "@/lib/audit/append";
import { GENESIS_HASH, hashEvent } from "@/lib/audit/chain";
import { exportAudit } from "@/lib/audit/export";
import type { AuditExport } from "@/lib/audit/export-format";
import { verifyAuditFile } from "@/lib/audit/verify";
import { startTestApp, type TestApp, type TestWorld } from "@/test/support/app";
import { launch } from "@/testing/process";

const AWKWARD_TEXT = 'Zoë "東京" \u0000 \ud800 \r\n </script>';

let app: TestApp;
let world: TestWorld;
let trail: AuditExport;

const typed = (seq, text) => ({ type: "message_received", data: { seq }, personal: { text } });
const verify = (file) => verifyAuditFile(Buffer.from(JSON.stringify(file)));

function append(chainId, entries) {
  const place = { organizationId: world.id, chainId, at: world.scope.clock.now() };
  return app.db.$transaction((tx) => appendAudit(tx, place, entries));
}

beforeAll(async () => {
  app = await startTestApp();
  world = await app.world();
  await append("trail", [{ type: "policy_applied", data: { policy: "corporate", version: "1" } }]);
  await append("trail", [typed(1, AWKWARD_TEXT), typed(2, "second"), typed(3, "third")]);
  trail = await exportAudit(world.scope, "trail");
});
afterAll(() => app.stop());

test("an export holds each event in order, with any text just as it was typed", () => {
  expect(trail.events.map((event) => event.seq)).toEqual([1, 2, 3, 4]);
  expect(trail.events[1].personal).toEqual({ text: AWKWARD_TEXT });
  expect(verify(trail)).toMatchObject({ kind: "whole", length: 4, erased: 0, mode: "sandbox" });
});

test("an export verifies however an editor or a shell saved it", () => {
  const sorted = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const text = `\ufeff${JSON.stringify(trail, sorted, "\t").replaceAll("\n", "\r\n")}\r\n`;
  const littleEndian = Buffer.from(text, "utf16le");
  const forms = [Buffer.from(text), littleEndian];
  for (const bytes of [...forms, Buffer.from(littleEndian).swap16()]) {
    expect(verifyAuditFile(bytes).kind).toBe("whole");
  }
  expect(verifyAuditFile(littleEndian.subarray(2)).cause).toContain("byte order mark");
});

test.each([
  ["edited data", (events) => Object.assign(events[2].data, { seq: 9 }), 3, /edited/],
  ["an edited time", (events) => Object.assign(events[0], { at: "2001-01-01" }), 1, /edited/],
  ["an edited number", (events) => Object.assign(events[1], { seq: 7 }), 2, /edited/],
  ["edited words", (events) => Object.assign(events[2].personal, { text: "" }), 3, /personal/],
  ["added words", (events) => Object.assign(events[0], { personal: { a: 1 } }), 1, /personal/],
  ["an added field", (events) => Object.assign(events[3], { note: "x" }), 4, /edited/],
  ["a removal", (events) => events.splice(1, 1), 2, /missing/],
  ["a swap", (events) => events.splice(1, 2, events[2], events[1]), 2, /out of order/],
  ["a lost ending", (events) => events.pop(), 4, /ends early/],
  ["no events at all", (events) => events.splice(0), 1, /ends early/],
  ["an addition", (events) => events.push(events[3]), 5, /added/],
])("after %s, the first bad event is named", (_name, change, seq, cause) => {
  const file = structuredClone(trail);
  change(file.events);
  expect(verify(file)).toEqual({ kind: "bad_event", seq, cause: expect.stringMatching(cause) });
});

test("recomputing the hashes after an edit does not get past the signature", () => {
  const file = structuredClone(trail);
  file.events[0].data.policy = "leisure";
  let hash = GENESIS_HASH;
  for (const event of file.events) {
    hash = hashEvent(file.chainId, hash, event);
    event.hash = hash;
  }
  expect(verify(file).kind).toBe("bad_seal");
  expect(verify({ ...file, headHash: hash }).kind).toBe("bad_seal");
  expect(verify({ ...trail, mode: "live" }).kind).toBe("bad_seal");
});

test.each(["", "[]", "{}", "null", '{"events":'])("the text %j is no export", (text) => {
  expect(verifyAuditFile(Buffer.from(text)).kind).toBe("unreadable");
});

test("erased personal details leave no trace, and the chain still verifies", async () => {
  await append("erased", [typed(1, "Ada Lovelace"), typed(2, "Ada Lovelace")]);
  await app.db.auditPersonal.deleteMany({ where: { chainId: "erased" } });
  const file = await exportAudit(world.scope, "erased");

  expect(JSON.stringify(file)).not.toContain("Lovelace");
  expect(file.events[0].personalDigest).not.toBe(file.events[1].personalDigest);
  expect(verify(file)).toMatchObject({ kind: "whole", erased: 2 });
});

test.each([
  `UPDATE "AuditEvent" SET type = 'other'`,
  `DELETE FROM "AuditEvent"`,
  `DELETE FROM "AuditChain"`,
  `DELETE FROM "Organization" WHERE id = 'default'`,
  `TRUNCATE "AuditEvent" CASCADE`,
  `UPDATE "AuditPersonal" SET details = '{}'`,
  `UPDATE "AuditChain" SET length = 0`,
])("the database refuses %s", async (statement) => {
  await expect(app.db.$executeRawUnsafe(statement)).rejects.toThrow(/append-only/);
});

test("entries are lost with the change that they record", async () => {
  const failing = app.db.$transaction(async (tx) => {
    const place = { organizationId: world.id, chainId: "trail", at: new Date() };
    await appendAudit(tx, place, [typed(4, "never")]);
    throw new Error("the change failed");
  });
  await expect(failing).rejects.toThrow("the change failed");
  expect(await exportAudit(world.scope, "trail")).toEqual(trail);
});

test("another organization cannot export the chain", async () => {
  expect((await exportAudit((await app.world()).scope, "trail")).events).toEqual([]);
});

test("the command prints the key's fingerprint, or names the bad event and fails", async () => {
  const cwd = await mkdtemp(join(tmpdir(), "holdfast-"));
  onTestFinished(() => rm(cwd, { recursive: true }));
  const run = (file) => {
    writeFileSync(join(cwd, "my trail.json"), JSON.stringify(file));
    return launch(["audit", "verify", "my trail.json"], { cwd }).ended;
  };
  expect(await run(trail)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(verify(trail).keyFingerprint),
  });
  expect(await run({ ...trail, events: trail.events.toSpliced(2, 1) })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("event 3 is missing"),
  });
});
