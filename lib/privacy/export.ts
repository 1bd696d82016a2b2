import { describeAccount } from "@/lib/accounts/account";
import { exportAudit } from "@/lib/audit/export";
import { anyQuoteSchema, summarizeQuote } from "@/lib/booking/quote";
import { toJson } from "@/lib/booking/to-json";
import { loadTrips } from "@/lib/booking/trip/store";
import { summarizeTrip } from "@/lib/booking/trip/summarize";
import { stateSchema } from "@/lib/conversation/state/state";
import type { Runtime } from "@/lib/platform/runtime";
import { summarizeRequest } from "@/lib/travel/summarize-request";
import { DATA_EXPORT_FORMAT, type DataExport, dataExportSchema } from "./export-schema";

/** All that is kept about a visitor. Someone with no session gets an empty file. */
export async function exportData(runtime: Runtime, userId = ""): Promise<DataExport> {
  const { db, settings } = runtime;
  const own = { where: { userId }, orderBy: { createdAt: "asc" } } as const;
  const conversations = [];
  for (const { id } of await db.conversation.findMany({ ...own, select: { id: true } })) {
    conversations.push(await describeConversation(runtime, id));
  }
  const everything = {
    format: DATA_EXPORT_FORMAT,
    mode: settings.mode,
    exportedAt: new Date(),
    ...(await describeAccount(runtime, userId)),
    sessions: await db.session.findMany(own),
    mail: await db.mail.findMany(own),
    conversations,
  };
  return dataExportSchema.parse(toJson(everything));
}

async function describeConversation({ db, settings }: Runtime, id: string): Promise<object> {
  const row = await db.conversation.findUniqueOrThrow({
    where: { id },
    include: {
      messages: { orderBy: { seq: "asc" } },
      quotes: { orderBy: { createdAt: "asc" } },
      disruptions: { orderBy: { serial: "asc" }, include: { holds: { orderBy: { seq: "asc" } } } },
      passports: { select: { country: true, expiresOn: true } },
      cases: { orderBy: { serial: "asc" } },
      policyExceptions: { orderBy: { requestedAt: "asc" } },
      mail: { orderBy: { serial: "asc" } },
    },
  });
  const { plan, manifest, travelerDraft } = stateSchema.parse(JSON.parse(row.state));
  const quotes = row.quotes.map(({ content }) => anyQuoteSchema.parse(content));
  const trips = await loadTrips(db, { conversationId: id });
  return {
    ...row,
    request: summarizeRequest(plan),
    manifest,
    travelerDraft,
    quotes: quotes.map((quote) => ({ ...quote, ...summarizeQuote(quote) })),
    trips: trips.map((trip) => ({ ...trip, ...summarizeTrip(trip) })),
    auditTrail: await exportAudit({ db, settings, organizationId: row.organizationId }, id),
  };
}
