import type { Manifest } from "@/lib/travel/party";
import type { Failed, Read } from "./outcomes";
import { ok } from "./parsing";
import type { Suppliers } from "./ports";

export type Probe = { supplier: string; part: string; failure?: Failed };

const HOTEL_NAMES = "hotel names";
const NO_ORDER = { orderId: "ZZZZZZ", locator: "ZZZZZZ" };

const NOBODY: Manifest = {
  contact: { email: "", phone: "" },
  travelers: [{ givenName: "No", familyName: "Zzzzzz", bornOn: "2000-01-01", gender: "female" }],
};

/** Tries each credential on free reads of things that do not exist. Nothing is billed or bought. */
export async function probeSuppliers({
  flights,
  directories,
  payments,
}: Suppliers): Promise<Probe[]> {
  async function probe(
    supplier: string,
    part: string,
    read: Promise<Read<unknown>>,
  ): Promise<Probe> {
    const outcome = await read;
    return { supplier, part, failure: outcome.kind === "failed" ? outcome : undefined };
  }
  // Stripe has let us in if it gets as far as saying that there is no such payment.
  const payment = payments.read("pi_none").then((read) => {
    return read.kind === "failed" && read.cause === "supplier_error" ? ok(null) : read;
  });
  const probes = await Promise.all([
    ...flights.flatMap((port) => [
      probe(port.supplier, "orders", port.read(NO_ORDER)),
      probe(port.supplier, "lost-order lookup", port.find({ manifest: NOBODY, reference: "NONE" })),
    ]),
    ...directories
      .filter(({ isBilled }) => !isBilled)
      .map((directory) => probe(directory.supplier, HOTEL_NAMES, directory.searchByName("Hotel"))),
    probe("stripe", "payments", payment),
  ]);
  return probes.filter((each) => !lacksStays(each));
}

/** A new Duffel account has none, which is no fault in its token. */
function lacksStays({ supplier, part, failure }: Probe): boolean {
  return supplier === "duffel" && part === HOTEL_NAMES && failure?.isForbidden === true;
}
