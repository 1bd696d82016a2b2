import type { Chip, ItineraryEntry } from "@/lib/conversation/view/schema";

type Placed = Pick<Chip, "id" | "group" | "partId" | "leg">;

/** Those of the entry's leg where a ticket is shown leg by leg, and else all of its part's. */
export function chipsOfEntry<C extends Placed>(chips: C[], { partId, leg }: ItineraryEntry): C[] {
  if (!partId) return [];
  return chips.filter((chip) => chip.partId === partId && (leg === undefined || chip.leg === leg));
}

/** What holds for every leg of a ticket that is shown leg by leg, such as the cabin. */
export function chipsOfTicket<C extends Placed>(chips: C[], { partId }: ItineraryEntry): C[] {
  return chips.filter((chip) => chip.partId === partId && chip.leg === undefined);
}

/** It stands for a whole part or leg, and is there only to be removed. */
export function isWhole({ id, group }: Placed): boolean {
  return id === group || id === "leg";
}
