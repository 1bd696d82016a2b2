import type { Transaction } from "@/lib/platform/database/client";
import { queueMail } from "@/lib/platform/mail/outbox";
import type { Scope } from "@/lib/platform/scope";
import { formatMoney } from "@/lib/travel/money";
import { occupancyOf } from "@/lib/travel/party";
import { daysBetween } from "@/lib/travel/time";
import type { GroupEnquiry, GroupSales } from "./port";

/**
 * Writes to the hotel's sales desk, in the caller's transaction and once for each round and
 * address. A hotel with no address on file is written to when an agent has entered one.
 */
export function groupSalesByEmail(tx: Transaction, scope: Scope, caseId: string): GroupSales {
  return {
    async ask(enquiry) {
      const { reference, stay, round } = enquiry;
      const known = { organizationId: scope.organizationId, propertyId: stay.property.id };
      const address = await tx.hotelSalesAddress.findFirst({ where: known });
      if (!address) return null;
      await queueMail(tx, scope, {
        key: ["group", reference, known.propertyId, round, address.email].join(":"),
        caseId,
        to: address.email,
        subject: `Group enquiry ${reference}: ${stay.rooms.length} rooms from ${stay.checkIn}`,
        text: letterFor(enquiry, scope.settings.brand.name),
      });
      return null;
    },
  };
}

/** It names no guest, and never the most that we would pay. */
function letterFor({ reference, stay, bid }: GroupEnquiry, agency: string): string {
  const { property, checkIn, checkOut, rooms, roomName, isRefundable, currency } = stay;
  const opening = bid
    ? `Thank you for your quote. Could you do ${formatMoney(bid, "en")} in all for this stay?`
    : "Please quote your best group rate for this stay.";
  const facts = [
    `Rooms: ${rooms.length} x ${roomName}`,
    `Guests: ${occupancyOf(rooms)}`,
    `Check-in: ${checkIn}`,
    `Check-out: ${checkOut}`,
    `Nights: ${daysBetween(checkIn, checkOut)}`,
    `Terms: ${isRefundable ? "free cancellation" : "prepaid, non-refundable"}`,
  ];
  return [
    `To the group sales desk, ${property.name}`,
    opening,
    facts.join("\n"),
    `Please reply with one total in ${currency} for all rooms and nights, including every tax and mandatory fee, the date until which it holds, and the rate code under which you have loaded it in Sabre.`,
    "This is an enquiry, and not a booking.",
    `${agency}\nOur reference: ${reference}`,
  ].join("\n\n");
}
