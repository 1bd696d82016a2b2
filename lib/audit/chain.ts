import { digestOf } from "@/lib/platform/digest";

/** What the first event's hash follows. */
export const GENESIS_HASH = "0".repeat(64);

type Link = {
  seq: number;
  at: string;
  type: string;
  data: unknown;
  personalDigest: string | null;
};

export function hashEvent(chainId: string, previousHash: string, link: Link): string {
  const { seq, at, type, data, personalDigest } = link;
  return digestOf({ chainId, previousHash, seq, at, type, data, personalDigest });
}

/** The salt is erased with the details, after which guesses cannot be tried against the digest. */
export function digestPersonal(salt: string, personal: unknown): string {
  return digestOf({ salt, personal });
}
