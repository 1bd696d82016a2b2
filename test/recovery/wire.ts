import { once } from "node:events";
import { createServer, request } from "node:http";
import { ledgerSchema } from "@/sandbox/control/schema";
import { startSandbox } from "@/sandbox/server";

export type Wire = Awaited<ReturnType<typeof startWire>>;

/**
 * A sandbox that outlives the app, behind a proxy that can keep a call in flight. A reply that
 * the sandbox drops is not dropped here: the app is left waiting for it.
 */
export async function startWire() {
  const sandbox = await startSandbox();
  const gates = new Map<RegExp, () => Promise<void>>();
  const proxy = createServer({ keepAliveTimeout: 0 }, (incoming, outgoing) => {
    const { method, headers, url: path = "" } = incoming;
    const onward = request(sandbox.url + path, { method, headers, agent: false }, async (reply) => {
      for (const [pattern, pass] of gates) if (pattern.test(path)) await pass();
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    incoming.pipe(onward.on("error", () => {}));
    outgoing.on("close", () => onward.destroy());
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");

  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    /** Resolves once a reply on such a path is being held, with the way to let it through. */
    holdReply: (path: RegExp) =>
      new Promise<() => void>((held) => {
        gates.set(path, () => {
          gates.delete(path);
          return new Promise((release) => held(release));
        });
      }),
    /** Straight from the sandbox, so that the app hears nothing. */
    async ledgerOf({ id }: { id: string }) {
      return ledgerSchema.parse(await (await fetch(`${sandbox.url}/worlds/${id}/ledger`)).json());
    },
    async stop() {
      proxy.close();
      proxy.closeAllConnections();
      await sandbox.close();
    },
  };
}
