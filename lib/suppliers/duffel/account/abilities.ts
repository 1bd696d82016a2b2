import { z } from "zod";
import { addDays } from "@/lib/travel/time";
import type { Read } from "../../outcomes";
import { ok } from "../../parsing";
import type { SupplierAccount } from "../../ports";
import { type Duffel, dataIn, failureIn, get } from "../connection";
import { requestOffers } from "../flights/shopping";
import { duffelDirectory } from "../stays/directory";

const offersSchema = z.array(z.object({ total_currency: z.string().regex(/^[A-Z]{3}$/) }));

const DAYS_AHEAD = 30;

/** No call describes an account, so it is found out by trying. */
export function duffelAccount(duffel: Duffel): SupplierAccount {
  return {
    billingCurrency: () => billingCurrency(duffel),
    async hasStays() {
      const found = await duffelDirectory(duffel).searchByName("Hotel");
      if (found.kind === "ok") return ok(true);
      return found.isForbidden ? ok(false) : found;
    },
  };
}

/** Every offer is priced in it, and this route always has some. */
async function billingCurrency({ gateway, now }: Duffel): Promise<Read<string | undefined>> {
  const date = addDays(now().toISOString().slice(0, 10), DAYS_AHEAD);
  const request = await requestOffers(gateway, {
    slices: [{ from: "LHR", to: "JFK", date }],
    party: { adults: 1, childAges: [], lapInfants: 0 },
    cabin: "economy",
    currency: "",
  });
  if (request.kind === "failed") return request;
  const query = new URLSearchParams({ offer_request_id: request.value, limit: "1" });
  const listed = await gateway.read(get(`/air/offers?${query}`));
  if (listed.kind === "failed") return listed;
  const offers = offersSchema.safeParse(dataIn(listed.value)).data;
  return offers ? ok(offers[0]?.total_currency) : failureIn(listed.value);
}
