import { z } from "zod";
import type { AgencyCard } from "@/lib/platform/supplier-settings";
import type { HotelOffer, Property } from "@/lib/travel/offer";
import { occupancyOf } from "@/lib/travel/party";
import { daysBetween } from "@/lib/travel/time";
import type { AdapterContext } from "../../context";
import { describeRooms, fullestOf } from "../../guests";
import { inTitleCase } from "../../parsing";
import type { HotelQuery } from "../../ports";
import { commissionOn, underCode } from "../../rate-terms";
import { rateSchema, readRate, takesCard } from "./rate";

export const handleSchema = z.object({
  hotelId: z.string(),
  offerId: z.string(),
  timeZone: z.string(),
});
type Handle = z.infer<typeof handleSchema>;

export type Shopping = Omit<HotelQuery, "center" | "radiusKm"> & {
  /** By Amadeus's hotel id. An offer says too little about its hotel. */
  properties: Map<string, Property>;
};

const hotelSchema = z.object({
  hotel: z.object({ hotelId: z.string() }),
  available: z.boolean().default(true),
  offers: z.array(z.unknown()).default([]),
});

const offerSchema = rateSchema.extend({
  id: z.string().min(1),
  rateCode: z.string().optional(),
  rateFamilyEstimated: z.object({ type: z.string().optional() }).optional(),
  commission: z
    .object({ amount: z.string().optional(), percentage: z.coerce.number().optional() })
    .optional()
    .catch(undefined),
  boardType: z.string().optional(),
  room: z.object({
    type: z.string().optional(),
    typeEstimated: z.object({ category: z.string().optional() }).optional(),
    description: z.object({ text: z.string().optional() }).optional(),
  }),
});
type RawOffer = z.infer<typeof offerSchema>;

/** The search takes one number of guests for every room, and no ages. */
export function guestsPerRoom(rooms: HotelQuery["rooms"]): number {
  return occupancyOf([fullestOf(rooms)]);
}

/** One hotel's rates that the agency can book, null where one cannot be read. */
export function offersAt(
  entry: unknown,
  shopping: Shopping,
  context: AdapterContext & { card: () => AgencyCard },
): (HotelOffer | null)[] {
  const listing = hotelSchema.safeParse(entry).data;
  const property = listing && shopping.properties.get(listing.hotel.hotelId);
  if (!listing || !property) return [null];
  const { hotelId } = listing.hotel;
  const { checkIn, checkOut, rooms, timeZone } = shopping;
  const nights = daysBetween(checkIn, checkOut);
  const stay = { nights, rooms: rooms.length, occupants: occupancyOf(rooms), timeZone };
  return (listing.available ? listing.offers : []).flatMap((each): (HotelOffer | null)[] => {
    const raw = offerSchema.safeParse(each).data;
    const sale = raw && readRate(raw, stay, context);
    if (!raw || !sale) return [null];
    if (!takesCard(raw, context.card().vendorCode)) return [];
    const product = [raw.room.type, raw.rateCode, raw.boardType, sale.terms.payment];
    const handle: Handle = { hotelId, offerId: raw.id, timeZone };
    const { amount, percentage: percent } = raw.commission ?? {};
    return [
      {
        kind: "hotel",
        supplier: "amadeus",
        key: ["amadeus", hotelId, checkIn, checkOut, describeRooms(rooms), ...product].join("|"),
        handle,
        ...sale,
        commission: commissionOn(sale.price, { amount, percent }),
        // The search takes no code, but an office may have negotiated rates loaded.
        ...underCode(raw.rateFamilyEstimated?.type === "N" ? raw.rateCode : undefined),
        property,
        checkIn,
        checkOut,
        rooms,
        roomName: roomNameOf(raw),
        breakfastIncluded: breakfastIn(raw),
      },
    ];
  });
}

/** A description of several lines opens with the rate's conditions, not with the room. */
function roomNameOf({ room }: RawOffer): string {
  const description = room.description?.text?.trim();
  const category = room.typeEstimated?.category?.replaceAll("_", " ");
  const name = description && !description.includes("\n") ? description : category;
  return inTitleCase(name ?? "Room");
}

function breakfastIn({ boardType }: RawOffer): boolean | null {
  if (/BREAKFAST|_BOARD|ALL_INCLUSIVE/.test(boardType ?? "")) return true;
  return boardType === "ROOM_ONLY" ? false : null;
}
