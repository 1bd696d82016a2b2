import { bagsAmong, type Extra, extraKey, seatsAmong } from "@/lib/travel/extra";
import { extrasOn, type Menu } from "@/lib/travel/extras/menu";
import { withExtras, withoutExtras } from "@/lib/travel/extras/price";
import type { FlightOffer } from "@/lib/travel/offer";
import type { Read } from "../outcomes";
import { ok } from "../parsing";
import type { FlightSupplier } from "../ports";

/**
 * Prices a fare together with its extras: each at its price as of now, and without those that are
 * gone. Where their list does not answer they stay as they were, and the order will tell.
 */
export function pricingExtras(supplier: FlightSupplier): FlightSupplier {
  return {
    ...supplier,
    async price(offer) {
      if (!offer.extras) return supplier.price(offer);
      const fare = withoutExtras(offer);
      const [checked, seats, bags] = await Promise.all([
        supplier.price(fare),
        refreshed(seatsAmong(offer.extras), () => menuOfSeats(supplier, fare)),
        refreshed(bagsAmong(offer.extras), () => menuOfBags(supplier, fare)),
      ]);
      if (checked.kind !== "available") return checked;
      if (seats.kind === "failed") return seats;
      if (bags.kind === "failed") return bags;
      return { ...checked, offer: withExtras(checked.offer, [...seats.value, ...bags.value]) };
    },
  };
}

async function refreshed(extras: Extra[], list: () => Promise<Read<Menu>>): Promise<Read<Extra[]>> {
  if (extras.length === 0) return ok([]);
  const menu = await list();
  // One that has never been priced with its handle cannot be bought blind.
  if (menu.kind === "failed") return extras.every(({ handle }) => handle) ? ok(extras) : menu;
  const onSale = new Map(extrasOn(menu.value).map((extra) => [extraKey(extra), extra]));
  const found = extras.flatMap((extra) => onSale.get(extraKey(extra)) ?? []);
  return ok(found.map((extra) => ({ ...extra, handle: extra.handle ?? [] })));
}

async function menuOfSeats(supplier: FlightSupplier, fare: FlightOffer): Promise<Read<Menu>> {
  const seatMaps = await supplier.seatMaps(fare);
  return seatMaps.kind === "ok" ? ok({ seatMaps: seatMaps.value, bags: [] }) : seatMaps;
}

async function menuOfBags(supplier: FlightSupplier, fare: FlightOffer): Promise<Read<Menu>> {
  const bags = (await supplier.bags?.(fare)) ?? ok([]);
  return bags.kind === "ok" ? ok({ seatMaps: [], bags: bags.value }) : bags;
}
