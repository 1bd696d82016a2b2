import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { type Mail, queueMail } from "@/lib/platform/mail/outbox";
import { bookFirstOptions } from "@/testing/book-trip";
import { startTestApp, type TestApp, type TestWorld } from "../support/app";

const MAIL: Mail = { key: "k", to: "ana@example.com", subject: "Hello", text: "How are you?" };

let received: { to: string[]; source: string }[];
let refusals: number[];
const server = new SMTPServer({
  authOptional: true,
  disabledCommands: ["STARTTLS"],
  disableReverseLookup: true,
  onRcptTo(_address, _session, answer) {
    const responseCode = refusals.shift();
    answer(responseCode && Object.assign(new Error("Not now"), { responseCode }));
  },
  async onData(stream, { envelope }, answer) {
    received.push({
      to: envelope.rcptTo.map(({ address }) => address),
      source: await text(stream),
    });
    answer();
  },
});

let app: TestApp;
let world: TestWorld;
beforeAll(async () => {
  const listening = server.listen(0, "127.0.0.1");
  await once(listening, "listening");
  app = await startTestApp({
    env: {
      SMTP_URL: `smtp://127.0.0.1:${listening.address().port}`,
      SMTP_FROM: "Agency <trips@agency.test>",
      HOLDFAST_PUBLIC_URL: "https://agency.test/",
      HOLDFAST_LOG_LEVEL: "silent",
    },
  });
});
beforeEach(async () => {
  [received, refusals] = [[], []];
  world = await app.world({ seed: 1, now: "2027-03-10T15:00:00Z", suppliers: ["sabre"] });
});
afterAll(async () => {
  await app.stop();
  server.close();
});

const queue = (mail: Mail) => app.db.$transaction((tx) => queueMail(tx, world.scope, mail));
const sweep = () => app.runtime.sweep(world.id);
const stored = () => app.db.mail.findFirstOrThrow({ where: { organizationId: world.id } });

test("a confirmation reaches the traveler with its links and its calendar file", async () => {
  const chat = await app.visitor().converse({ world });
  const { manifest } = await bookFirstOptions(chat, "Chicago to Denver next Tuesday");
  await sweep();

  const [{ to, source }] = received;
  expect(to).toEqual([manifest.contact.email]);
  expect(source).toContain("From: Agency <trips@agency.test>");
  expect(source).toContain("Subject: Your trip is confirmed: Chicago to Denver");
  expect(source.replaceAll("=\r\n", "")).toContain(`https://agency.test/c/${chat.id}`);
  expect(source).toMatch(/Content-Type: text\/calendar.*name=trip.ics/s);
});

test("a key is sent once, however often it is queued and swept", async () => {
  await Promise.all([queue(MAIL), queue(MAIL)]);
  await Promise.all([sweep(), sweep(), sweep()]);
  await queue(MAIL);
  await sweep();

  expect(received).toHaveLength(1);
});

test("a mail is not sent when its transaction fails", async () => {
  const failing = app.db.$transaction(async (tx) => {
    await queueMail(tx, world.scope, MAIL);
    throw new Error("Undone");
  });
  await expect(failing).rejects.toThrow("Undone");
  await sweep();

  expect(received).toEqual([]);
});

test("a server that is busy is tried again later", async () => {
  refusals = [451];
  await queue(MAIL);
  await sweep();
  await sweep();
  expect(received).toEqual([]);

  const { id, dueAt } = await stored();
  expect(dueAt.getTime()).toBeGreaterThan(Date.now());
  await app.db.mail.update({ where: { id }, data: { dueAt: new Date(0) } });
  await sweep();
  expect(received).toHaveLength(1);
});

test("an address that the server refuses for good is given up on, with the cause", async () => {
  refusals = [550];
  await queue(MAIL);
  await sweep();

  expect(await stored()).toMatchObject({ dueAt: null, sentAt: null, lastError: "EENVELOPE 550" });
});

test("a line break in a subject stays in the subject", async () => {
  await queue({ ...MAIL, subject: "Harbor Inn\r\nBcc: someone@example.com" });
  await sweep();

  expect(received[0].to).toEqual([MAIL.to]);
  expect(received[0].source).toContain("Subject: Harbor Inn Bcc: someone@example.com");
});
