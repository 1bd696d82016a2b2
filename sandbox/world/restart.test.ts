import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { startSandbox } from "../server";
import { plansOf, SabreClient } from "../testing/sabre";
import { send, TestWorld } from "../testing/world";

function newDataDir() {
  const dataDir = mkdtempSync(join(tmpdir(), "holdfast-sandbox-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  return dataDir;
}

async function start(dataDir) {
  const sandbox = await startSandbox({ dataDir });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

async function startProcess(dataDir) {
  const server = JSON.stringify(new URL("../server.ts", import.meta.url));
  const script = `
    const { startSandbox } = await import(${server});
    console.log((await startSandbox({ dataDir: process.argv[1] })).url);`;
  const flags = ["--import", "tsx", "--input-type=module", "--eval", script, dataDir];
  const child = spawn(process.execPath, flags, { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [line] = await once(child.stdout, "data");
  return { child, url: String(line).trim() };
}

test("after SIGKILL a world keeps its ledger, clock, faults, tokens and offers", async () => {
  const dataDir = newDataDir();
  const { child, url } = await startProcess(dataDir);
  const world = await TestWorld.create(url, {
    faults: [
      { on: "flight.hold", do: "pending", minutes: 30 },
      { on: "hotel.book", do: "sold_out" },
    ],
  });
  const sabre = await SabreClient.signIn(world);
  const fare = await sabre.cheapest();
  await sabre.hold(fare);
  const [plan] = plansOf((await sabre.hotels())[0]);
  const payment = { amount: 900, currency: "usd", payment_method: "pm_card_visa", confirm: true };
  const pay = () => world.stripe.paymentIntents.create(payment, { idempotencyKey: "once" });
  const intent = await pay();
  await world.advance(20);
  const before = [await world.ledger(), await world.offers()];

  child.kill("SIGKILL");
  await once(child, "exit");
  world.url = (await start(dataDir)).url;

  expect([await world.ledger(), await world.offers()]).toEqual(before);
  expect((await pay()).id).toBe(intent.id);
  await world.advance(11);
  await sabre.hold(fare);
  await sabre.book((await sabre.priceCheck(plan)).body.HotelPriceCheckRS.PriceCheckInfo);
  expect(await world.states()).toEqual(["held", "held", "refused"]);
});

test("offers served before a restart are listed with those served after it", async () => {
  const dataDir = newDataDir();
  const first = await start(dataDir);
  const world = await TestWorld.create(first.url, {});
  const sabre = await SabreClient.signIn(world);
  await sabre.cheapest();
  const flights = await world.offers();
  await first.close();

  world.url = (await start(dataDir)).url;
  await sabre.hotels();

  const all = await world.offers();
  expect(flights.length).toBeGreaterThan(0);
  expect(all.length).toBeGreaterThan(flights.length);
  expect(all.slice(0, flights.length)).toEqual(flights);
});

test("a line cut short by a crash is dropped, and writing goes on after it", async () => {
  const dataDir = newDataDir();
  const crashed = await start(dataDir);
  const world = await TestWorld.create(crashed.url, { id: "torn" });
  const sabre = await SabreClient.signIn(world);
  await sabre.held();
  await crashed.close();
  appendFileSync(join(dataDir, "torn.jsonl"), '[["orders","ABC');

  const recovered = await start(dataDir);
  world.url = recovered.url;
  await sabre.held();
  await recovered.close();
  world.url = (await start(dataDir)).url;
  expect(await world.states()).toEqual(["held", "held"]);
});

test("a journal of another format is refused by name, and not overwritten", async () => {
  const dataDir = newDataDir();
  writeFileSync(join(dataDir, "newer.jsonl"), '{"format":"holdfast-sandbox-world","version":9}\n');
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const { status, body } = await send(`${(await start(dataDir)).url}/worlds`, { id: "newer" });
  expect(status).toBe(500);
  expect(body.detail).toContain("newer.jsonl is not a journal that this version can read");
});

test("a deleted world's journal goes with it, even if it was not read since a restart", async () => {
  const dataDir = newDataDir();
  const first = await start(dataDir);
  const { created } = await TestWorld.create(first.url, {});
  await first.close();
  const { url } = await start(dataDir);
  expect(readdirSync(dataDir)).toContain(`${created.id}.jsonl`);

  await fetch(`${url}/worlds/${created.id}`, { method: "DELETE" });

  expect(readdirSync(dataDir)).not.toContain(`${created.id}.jsonl`);
});
