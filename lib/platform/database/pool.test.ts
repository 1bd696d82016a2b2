import { once } from "node:events";
import { createServer } from "node:net";
import pino from "pino";
import { expect, onTestFinished, test } from "vitest";
import { createServerPool } from "./pool";

const AUTHENTICATED = Buffer.from("R\0\0\0\x08\0\0\0\0");
const READY = Buffer.from("Z\0\0\0\x05I");

test("idle transactions are limited by the first query, and by no start-up parameter", async () => {
  const messages: string[] = [];
  const server = createServer((socket) =>
    socket.on("data", (message) => {
      const isStartUp = messages.push(message.toString()) === 1;
      socket.write(isStartUp ? Buffer.concat([AUTHENTICATED, READY]) : READY);
    }),
  ).listen(0, "127.0.0.1");
  await once(server, "listening");
  const pool = createServerPool(
    `postgresql://app@127.0.0.1:${server.address().port}/app`,
    pino({ enabled: false }),
  );
  onTestFinished(() => pool.end().then(() => void server.close()));

  const client = await pool.connect();
  await client.query("SELECT 1");
  client.release();

  expect(messages.map((message) => message.includes("idle_in_transaction"))).toEqual([
    false,
    true,
    false,
  ]);
});
