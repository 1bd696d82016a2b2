import { z } from "zod";
import type { Credentials } from "@/lib/platform/credentials";
import type { AdapterContext } from "../context";
import { type Call, type Gateway, gatewayTo, type Reader, type Reply } from "../http/gateway";
import { fixedToken } from "../http/tokens";
import type { Failed, OrderWrite, Read, RejectionReason, SupplierOrder } from "../outcomes";
import { detailOf, failed, lenientList, ok, UNREADABLE } from "../parsing";

export type Duffel = AdapterContext & { gateway: Gateway };

const PAGE_SIZE = 200;
const MAX_PAGES = 10;
const SHARE_OF_SEARCH_DEADLINE = 0.9;

const REASONS: readonly (readonly [RegExp, RejectionReason])[] = [
  [/ancillary_service|services_not_allowed/, "extras_gone"],
  [/no_longer_available|rate_unavailable/, "sold_out"],
  [/price_changed|amount_does_not_match/, "price_changed"],
  [/expired|past_payment_required_by_date/, "offer_expired"],
  [/passenger|born_on|phone|email|name|identity_document/, "traveler_data"],
];

/** An earlier write may have worked, so these are never a plain refusal. */
const REPEAT_CODES = /already_(booked|attempted|paid)|duplicate_booking/;

const errorsSchema = z.object({ errors: lenientList(z.object({ code: z.string() })) });
const metaSchema = z.object({ meta: z.object({ request_id: z.string() }) });
const dataSchema = z.object({ data: z.union([z.array(z.unknown()), z.looseObject({})]) });
const noticeSchema = z.object({ message: z.string() });
const referencedSchema = z.object({ metadata: z.object({ reference: z.string() }) });
const pageSchema = z.object({
  data: z.array(z.unknown()),
  meta: z.object({ after: z.string().nullish() }).optional(),
});

export function connectToDuffel(
  { baseUrl, accessToken }: NonNullable<Credentials["duffel"]>,
  context: AdapterContext,
): Duffel {
  const dialect = {
    baseUrl,
    mediaType: "application/json",
    headers: { "duffel-version": "v2" },
    tokens: fixedToken(accessToken),
    resetHeader: "ratelimit-reset",
    describe,
    // A 503 counts only in Duffel's own words, since a proxy's could follow a write that arrived.
    didNothing: (reply: Reply) =>
      codesIn(reply) !== "" && (reply.status === 503 || codesIn(reply) === "order_not_created"),
  };
  return { ...context, gateway: gatewayTo(dialect, context.limits) };
}

export function get(path: string): Call {
  return { method: "GET", path };
}

export function post(path: string, data?: object): Call {
  return { method: "POST", path, body: data && { data } };
}

export function pathTo(collection: string, id: string, action?: string): string {
  return `${collection}/${encodeURIComponent(id)}${action ? `/actions/${action}` : ""}`;
}

/** Undefined for an error. */
export function dataIn({ status, body }: Reply): unknown {
  return status < 300 ? dataSchema.safeParse(body).data?.data : undefined;
}

/** Codes only: an error's message can quote a traveler's name. */
export function codesIn({ body }: Reply): string {
  const errors = errorsSchema.safeParse(body).data?.errors ?? [];
  return errors.map(({ code }) => code).join("; ");
}

function describe(reply: Reply): string {
  return detailOf(codesIn(reply), metaSchema.safeParse(reply.body).data?.meta.request_id);
}

export function failureIn(reply: Reply): Failed {
  if (!codesIn(reply)) return UNREADABLE;
  return failed(reply.status >= 500 ? "server_error" : "supplier_error", describe(reply));
}

export function saysGone(reply: Reply): boolean {
  return /no_longer_available|rate_unavailable|expired|already_booked/.test(codesIn(reply));
}

/** What a create that returned no order amounts to. A 200 is booked, and may take hours to show. */
export function createdWithoutOrder(reply: Reply): OrderWrite {
  const isBooked = reply.status === 200 && noticeSchema.safeParse(dataIn(reply)).success;
  return isBooked ? { kind: "accepted" } : refusalIn(reply);
}

/** What a reply that holds no order says of a write. A 202 may yet become one. */
export function refusalIn(reply: Reply): OrderWrite {
  const codes = codesIn(reply);
  if (reply.status < 400 || !codes) return { kind: "unknown", cause: "unreadable_reply" };
  const detail = describe(reply);
  if (REPEAT_CODES.test(codes)) return { kind: "unknown", cause: "supplier_error", detail };
  if (codes.includes("insufficient_balance")) {
    return { kind: "rejected", reason: "supplier_error", detail, isAccountFault: true };
  }
  const reason = REASONS.find(([pattern]) => pattern.test(codes))?.[1] ?? "supplier_error";
  return { kind: "rejected", reason, detail };
}

/** One resource, or null when Duffel itself says that there is none. */
export async function readOne<T>(
  reader: Reader,
  path: string,
  read: (data: unknown) => T | null,
): Promise<Read<T | null>> {
  const reply = await reader.read(get(path));
  if (reply.kind === "failed") return reply;
  if (reply.value.status === 404 && codesIn(reply.value) === "not_found") return ok(null);
  const resource = read(dataIn(reply.value));
  return resource ? ok(resource) : failureIn(reply.value);
}

/** The entries of a list whose metadata carries our reference. No list can be filtered by it. */
export async function scanFor<T>(
  reader: Reader,
  list: { path: string; filter?: Record<string, string>; reference: string },
  read: (data: unknown) => T | null,
): Promise<Read<T[]>> {
  const ours = z.object({ metadata: z.object({ reference: z.literal(list.reference) }) });
  const found: T[] = [];
  for await (const page of pagesOf(reader, list.path, list.filter)) {
    if (page.kind === "failed") return page;
    for (const entry of page.value.filter((each) => ours.safeParse(each).success)) {
      const resource = read(entry);
      if (!resource) return UNREADABLE;
      found.push(resource);
    }
  }
  return ok(found);
}

/** Each entry of a list that carries a reference, with that reference as its one remark. */
export async function listReferenced(
  reader: Reader,
  list: { path: string; filter?: Record<string, string> },
  read: (data: unknown) => SupplierOrder | null,
): Promise<Read<{ order: SupplierOrder; remarks: string[] }[]>> {
  const found: { order: SupplierOrder; remarks: string[] }[] = [];
  for await (const page of pagesOf(reader, list.path, list.filter)) {
    if (page.kind === "failed") return page;
    for (const entry of page.value) {
      const reference = referencedSchema.safeParse(entry).data?.metadata.reference;
      if (!reference) continue;
      const order = read(entry);
      if (!order) return UNREADABLE;
      found.push({ order, remarks: [reference] });
    }
  }
  return ok(found);
}

/** The pages of a list, ending with its last or with one that fails. */
export async function* pagesOf(
  reader: Reader,
  path: string,
  filter?: Record<string, string>,
): AsyncGenerator<Read<unknown[]>> {
  const query = new URLSearchParams({ ...filter, limit: String(PAGE_SIZE) });
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const reply = await reader.read(get(`${path}?${query}`));
    if (reply.kind === "failed") return yield reply;
    const page = pageSchema.safeParse(reply.value.body).data;
    yield page ? ok(page.data) : failureIn(reply.value);
    if (!page?.meta?.after) return;
    query.set("after", page.meta.after);
  }
}

/** For a search that begins now. Its reads end in time for what has arrived to be used. */
export function searchReader({ gateway, limits }: Duffel): Reader {
  return gateway.within(limits.searchMs * SHARE_OF_SEARCH_DEADLINE);
}
