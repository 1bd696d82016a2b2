import { createHmac } from "node:crypto";
import type { World } from "./world";

const DELIVERY_TIMEOUT_MS = 5000;

type Webhook = { url: string; header: string; secret: string };

/** Stripe and Duffel sign alike. A world's events arrive in the order that they were sent. */
export function deliver(world: World, webhook: Webhook, payload: string): void {
  world.deliveries = world.deliveries.then(() => post(webhook, payload));
}

async function post({ url, header, secret }: Webhook, payload: string): Promise<void> {
  // Signatures are on real time, whatever the world's clock says.
  const timestamp = Math.floor(Date.now() / 1000);
  const signature = createHmac("sha256", secret).update(`${timestamp}.${payload}`).digest("hex");
  try {
    const reply = await fetch(url, {
      method: "POST",
      headers: {
        "content-type": "application/json; charset=utf-8",
        [header]: `t=${timestamp},v1=${signature}`,
      },
      body: payload,
      redirect: "manual",
      signal: AbortSignal.timeout(DELIVERY_TIMEOUT_MS),
    });
    await reply.body?.cancel();
  } catch {
    // An endpoint that is down misses the event.
  }
}
