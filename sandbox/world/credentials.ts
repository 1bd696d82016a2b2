import { createHash } from "node:crypto";
import { z } from "zod";
import type { Supplier } from "../control/fault-table";
import type { CreatedWorld } from "../control/schema";
import { decodeKey, encodeKey } from "../support/encoding";
import type { World } from "./world";
import type { Worlds } from "./worlds";

/** These select a world and catch a miswired client. They guard nothing: the id gives them away. */
const secretOf = (...parts: (string | number)[]): string =>
  createHash("sha256").update(parts.join("|")).digest("hex").slice(0, 24);

export const AGENCY_PCC = "HF01";

export function credentialsOf({ id }: World): CreatedWorld["credentials"] {
  return {
    amadeus: { clientId: id, clientSecret: secretOf(id, "amadeus") },
    sabre: { userId: id, password: secretOf(id, "sabre"), pcc: AGENCY_PCC },
    duffel: {
      accessToken: `duffel_test_${id}_${secretOf(id, "duffel")}`,
      webhookSecret: secretOf(id, "duffel webhook"),
    },
    stripe: {
      secretKey: `sk_test_${id}_${secretOf(id, "stripe")}`,
      webhookSecret: `whsec_${secretOf(id, "webhook")}`,
    },
  };
}

type Audience = "amadeus" | "sabre" | "sabre_session";
export type Identity = { kind: "valid" | "expired"; world: World } | { kind: "invalid" };

const tokenSchema = z.tuple([z.string(), z.int(), z.number(), z.string()]);

const generationOf = (world: World, supplier: Supplier): number =>
  world.count(`token generation|${supplier}`);

const issuerOf = (audience: Audience): Supplier => (audience === "amadeus" ? audience : "sabre");

/** A token carries its world and expiry, so that it outlives a restart without being stored. */
export function issueToken(world: World, audience: Audience, lifetimeMs: number): string {
  const serial = audience === "sabre_session" ? world.increase("sessions") : 0;
  const claims = [world.id, generationOf(world, issuerOf(audience)), world.nowMs() + lifetimeMs];
  world.journal.commit();
  return `${encodeKey([...claims, secretOf(audience, ...claims)])}.${serial}`;
}

export function readToken(worlds: Worlds, audience: Audience, token: string): Identity {
  const claims = decodeKey(tokenSchema, token.replace(/\.\d+$/, ""));
  if (!claims) return { kind: "invalid" };
  const [id, generation, expiresAtMs, seal] = claims;
  const world = seal === secretOf(audience, id, generation, expiresAtMs) && worlds.find(id);
  if (!world) return { kind: "invalid" };
  const isCurrent = generation === generationOf(world, issuerOf(audience));
  return { kind: isCurrent && world.nowMs() < expiresAtMs ? "valid" : "expired", world };
}

export function expireTokens(world: World, supplier: Supplier): void {
  world.increase(`token generation|${supplier}`);
}

export const bearerOf = (header: string | undefined): string | undefined =>
  header?.match(/^Bearer (\S+)$/i)?.[1];

/** For a supplier whose key is its bearer token, and ends in the world's id and a secret. */
export function readApiKey(
  worlds: Worlds,
  header: string | undefined,
  supplier: "duffel" | "stripe",
): Identity {
  const key = bearerOf(header);
  const world = worlds.find(key?.match(/^(?:sk|duffel)_test_(.+)_[0-9a-f]+$/)?.[1] ?? "");
  if (!world) return { kind: "invalid" };
  const { duffel, stripe } = credentialsOf(world);
  const expected = supplier === "duffel" ? duffel.accessToken : stripe.secretKey;
  return key === expected ? { kind: "valid", world } : { kind: "invalid" };
}
