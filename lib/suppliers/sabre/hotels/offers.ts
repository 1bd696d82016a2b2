import { z } from "zod";
import { type Money, moneySchema, sum } from "@/lib/travel/money";
import { type HotelOffer, listingSchema, type Price, type Property } from "@/lib/travel/offer";
import { type Room, roomSchema } from "@/lib/travel/party";
import { describeRooms } from "../../guests";
import { inTitleCase } from "../../parsing";
import { totalOf } from "../../prices";
import { commissionOn, underCode } from "../../rate-terms";
import { readRate, type Stay } from "./rate";
import { type Plan, planSchema, type Rate, type RateInfo } from "./replies";

// Sabre sells one room an order. A party's rooms share a rate, and each is priced and booked alone.

const [, hotelListingSchema] = listingSchema.options;

const roomSaleSchema = hotelListingSchema.pick({ price: true, terms: true }).extend({
  /** Which of the party's rooms this is. */
  position: z.int(),
  commission: moneySchema.optional(),
  /** Only a price check gives one. */
  bookingKey: z.string().nullable(),
});
export type RoomSale = z.infer<typeof roomSaleSchema>;

export const handleSchema = z.object({
  hotelCode: z.string(),
  timeZone: z.string(),
  rateKey: z.string(),
  paymentPolicy: z.enum(["DEPOSIT", "GUARANTEE"]),
  guarantee: z.enum(["AGENCY_IATA", "AGENCY_NAME"]),
  /** Kept whole in an order for one of them, to tell which guests sleep in it. */
  partyRooms: z.array(roomSchema),
  sales: z.array(roomSaleSchema),
});
export type Handle = z.infer<typeof handleSchema>;

export type Shopping = Stay & {
  hotelCode: string;
  property: Property;
  rooms: Room[];
  currency: string;
  now: Date;
};

/** Codes from the OTA table of payment types. */
const AGENCY_NAME_AND_ADDRESS = 18;
const AGENCY_IATA_NUMBER = 19;
/** Negotiated and contractual, in the OTA table of rate plan types. */
const PRIVATE_PLAN_TYPES = ["10", "22"];

/** Each rate that the agency can book for these rooms, null where one cannot be read. */
export function offersIn(info: RateInfo | undefined, shopping: Shopping): (HotelOffer | null)[] {
  const sets = info?.RoomSets?.RoomSet.flatMap((set) => set.Room) ?? [];
  return [...(info?.Rooms?.Room ?? []), ...sets].flatMap((room) => {
    if (!room) return [null];
    return room.RatePlans.RatePlan.flatMap((entry) => {
      const plan = planSchema.safeParse(entry).data;
      const rate = plan && rateIn(plan, shopping.currency);
      if (!plan || !rate) return [null];
      const guarantee = agencyGuaranteeFor(rate);
      if (!guarantee || (plan.AvailableQuantity ?? Infinity) < shopping.rooms.length) return [];
      const roomName = room.RoomDescription?.Name ?? room.RoomType ?? plan.RatePlanName ?? "Room";
      return [offerOf({ info, plan, rate, roomName, guarantee }, shopping)];
    });
  });
}

/** The offer for just these of the party's rooms, on the strictest terms among them. */
export function forSales(offer: HotelOffer, handle: Handle, sales: RoomSale[]): HotelOffer {
  const { currency } = sales[0]?.price.total ?? offer.price.total;
  const cancellations = sales.map(({ terms }) => terms.cancellation);
  const penalties = cancellations.flatMap(
    (each) => (each.kind === "refundable" && each.penalty) || [],
  );
  const commissions = sales.flatMap(({ commission }) => commission ?? []);
  const terms = (sales.find((sale) => sale.terms.cancellation.kind !== "free") ?? sales[0] ?? offer)
    .terms;
  return {
    ...offer,
    rooms: sales.flatMap(({ position }) => handle.partyRooms[position] ?? []),
    price: totalOf(
      sales.map(({ price }) => price),
      currency,
    ),
    terms:
      penalties.length === sales.length
        ? { ...terms, cancellation: { kind: "refundable", penalty: sum(penalties, currency) } }
        : terms,
    commission: commissions.length > 0 ? sum(commissions, currency) : undefined,
    handle: { ...handle, sales },
  };
}

function rateIn({ RateInfo, ConvertedRateInfo }: Plan, currency: string): Rate | undefined {
  return RateInfo?.CurrencyCode === currency ? RateInfo : (ConvertedRateInfo ?? RateInfo);
}

/** Null for a rate that takes only a card, whose number we never hold. */
function agencyGuaranteeFor({ Guarantee }: Rate): Handle["guarantee"] | null {
  const accepted = Guarantee?.GuaranteesAccepted?.GuaranteeAccepted ?? [];
  const codes = accepted.map(({ GuaranteeTypeCode }) => GuaranteeTypeCode);
  if (codes.length === 0 || codes.includes(AGENCY_IATA_NUMBER)) return "AGENCY_IATA";
  return codes.includes(AGENCY_NAME_AND_ADDRESS) ? "AGENCY_NAME" : null;
}

function commissionIn(info: RateInfo | undefined, plan: Plan, price: Price): Money | undefined {
  const { RateInfo = [], ConvertedRateInfo = [] } = info?.RateInfos ?? {};
  return [...RateInfo, ...ConvertedRateInfo]
    .filter(({ RateKey }) => RateKey === plan.RateKey)
    .map(({ Commission: { Amount, CurrencyCode, Percent } }) =>
      commissionOn(price, { amount: Amount, currency: CurrencyCode, percent: Percent }),
    )
    .find((commission) => commission !== undefined);
}

/** The client id is the code that was asked for; the plan's own code may be the hotel's. */
function privateCodeOf({ ClientId, RatePlanCode, RatePlanType = "" }: Plan): string | undefined {
  return ClientId ?? (PRIVATE_PLAN_TYPES.includes(RatePlanType) ? RatePlanCode : undefined);
}

function offerOf(
  found: {
    info?: RateInfo;
    plan: Plan;
    rate: Rate;
    roomName: string;
    guarantee: Handle["guarantee"];
  },
  shopping: Shopping,
): HotelOffer | null {
  const { info, plan, rate, roomName, guarantee } = found;
  const { hotelCode, property, checkIn, checkOut, timeZone, rooms } = shopping;
  const sale = readRate(rate, plan.PrepaidIndicator, shopping, shopping.now);
  if (!sale) return null;
  const commission = commissionIn(info, plan, sale.price);
  const sales = rooms.map((_, position) => ({ position, ...sale, commission, bookingKey: null }));
  const takesDeposit = rate.Guarantee?.GuaranteeType?.startsWith("DEP") ?? plan.PrepaidIndicator;
  const handle: Handle = {
    hotelCode,
    timeZone,
    rateKey: plan.RateKey,
    paymentPolicy: takesDeposit ? "DEPOSIT" : "GUARANTEE",
    guarantee,
    partyRooms: rooms,
    sales,
  };
  const product = [
    roomName,
    plan.RateSource,
    plan.ProductCode,
    plan.RatePlanCode,
    plan.RatePlanName,
  ];
  const offer: HotelOffer = {
    kind: "hotel",
    supplier: "sabre",
    key: ["sabre", hotelCode, checkIn, checkOut, describeRooms(rooms), ...product].join("|"),
    handle: null,
    ...underCode(privateCodeOf(plan)),
    ...sale,
    property,
    checkIn,
    checkOut,
    rooms,
    roomName: inTitleCase(roomName),
    breakfastIncluded: plan.MealsIncluded?.BreakFast ?? null,
  };
  return forSales(offer, handle, sales);
}
