import type { OptionView } from "@/lib/conversation/view/schema";
import type { ServedOffer } from "./schema";

export type ServedRoom = Extract<ServedOffer, { kind: "hotel" }>;

/** One room at two suppliers: the one on the card, and one that only looks cheaper. */
export type TaxTrap = { shown: ServedRoom; lure: ServedRoom };

/** The first hotel card that some supplier undercuts before tax and overshoots after it. */
export function findTaxTrap(options: OptionView[], served: ServedOffer[]): TaxTrap | undefined {
  const rooms = served.filter((offer) => offer.kind === "hotel");
  for (const { propertyId, supplier, total } of options) {
    const atHotel = rooms.filter((room) => room.propertyId === propertyId);
    const shown = atHotel.find(
      (room) => room.supplier === supplier && room.total.minor === total.minor,
    );
    const lure = shown && atHotel.find((room) => undercuts(room, shown));
    if (shown && lure) return { shown, lure };
  }
  return undefined;
}

const SAME_STAY = ["room", "refundable", "checkIn", "checkOut", "rooms"] as const;

function undercuts(room: ServedRoom, shown: ServedRoom): boolean {
  return (
    SAME_STAY.every((field) => room[field] === shown[field]) &&
    room.total.currency === shown.total.currency &&
    room.base.minor < shown.base.minor &&
    room.total.minor > shown.total.minor
  );
}
