import { z } from "zod";
import type { Scope } from "@/lib/platform/scope";
import { occupancyOf } from "@/lib/travel/party";
import { fullestOf } from "../guests";
import { type GroupAnswer, type GroupEnquiry, type GroupSales, writtenQuoteSchema } from "./port";

const replySchema = z.discriminatedUnion("status", [
  writtenQuoteSchema.extend({ status: z.literal("quoted") }),
  z.object({ status: z.literal("declined") }),
]);

/** Hotels that answer at once. Undefined where the organization can reach none. */
export function groupSalesByHttp(scope: Scope): GroupSales | undefined {
  const { credentials, organizationId, settings } = scope;
  if (!credentials.groupSales) return undefined;
  const url = `${credentials.groupSales.baseUrl}/${organizationId}/enquiries`;
  return { ask: (enquiry) => ask(url, enquiry, settings.supplierReadTimeoutMs) };
}

async function ask(url: string, enquiry: GroupEnquiry, timeoutMs: number): Promise<GroupAnswer> {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(requestFor(enquiry)),
      signal: AbortSignal.timeout(timeoutMs),
    });
    const reply = replySchema.parse(await response.json());
    if (reply.status === "declined") return { kind: "declined" };
    return { kind: "quoted", ...writtenQuoteSchema.parse(reply) };
  } catch {
    // An enquiry binds nobody, so an answer that is lost or unreadable is simply no answer.
    return { kind: "silent" };
  }
}

function requestFor({ reference, stay, bid }: GroupEnquiry): object {
  const { property, rooms, ...terms } = stay;
  return {
    reference,
    hotel: { name: property.name, ...property.location },
    ...terms,
    rooms: rooms.length,
    guestsPerRoom: occupancyOf([fullestOf(rooms)]),
    bidMinor: bid?.minor,
  };
}
