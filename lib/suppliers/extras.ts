import { type BagExtra, type Extra, extrasBeyond, MAX_BAGS_EACH } from "@/lib/travel/extra";
import type { Sale, Seat } from "@/lib/travel/extras/menu";
import { extrasOf, withExtras } from "@/lib/travel/extras/price";
import { groupBy } from "@/lib/travel/group-by";
import { type Money, sum } from "@/lib/travel/money";
import { type FlightOffer, type Listing, segmentsOf } from "@/lib/travel/offer";
import { type Manifest, personAt } from "@/lib/travel/party";
import type { OrderedExtra, SupplierOrder } from "./outcomes";
import { moneyOf } from "./parsing";

// What the three suppliers' seats and bags have in common.

/** Null in another currency than the fare's, since one payment covers both. */
export function saleOf(
  offer: FlightOffer,
  price: { amount: string | number | undefined; currency: string | undefined },
  id?: string,
): Sale | null {
  const total = moneyOf(price.amount, offer.price.total.currency);
  const isPayable = total && (total.minor === 0 || price.currency === total.currency);
  return isPayable ? { total, ...(id && { handle: [id] }) } : null;
}

/** A row's seats, each with its position. Aisles divide the sections. */
export function placed(sections: (Omit<Seat, "position"> | null)[][]): (Seat | null)[][] {
  return sections.map((section, at) =>
    section.map((seat, place) => {
      const isWindow =
        (place === 0 && at === 0) || (place === section.length - 1 && at === sections.length - 1);
      const isAisle =
        (at > 0 && !section.slice(0, place).some(Boolean)) ||
        (at < sections.length - 1 && !section.slice(place + 1).some(Boolean));
      return seat && { ...seat, position: isWindow ? "window" : isAisle ? "aisle" : "middle" };
    }),
  );
}

/** The airlines' own codes for a seat's traits. */
export function traitsOf(codes: string[]): Pick<Seat, "isExit" | "hasLegroom"> {
  const isExit = codes.includes("E");
  return {
    ...(isExit && { isExit }),
    ...((isExit || codes.includes("L")) && { hasLegroom: true }),
  };
}

/** One piece for one traveler, on some of the flights. */
export type BagPiece = Sale & { traveler: number; segments: number[]; weightKg?: number };

/** Joins pieces, in the order given, into bags that go the whole way. */
export function bagsFrom(offer: FlightOffer, pieces: BagPiece[]): BagExtra[] {
  const segments = [...segmentsOf(offer).keys()];
  return [...groupBy(pieces, ({ traveler }) => traveler)].flatMap(([traveler, own]) => {
    const bags: BagExtra[] = [];
    let left = own;
    while (bags.length < MAX_BAGS_EACH) {
      const used = covering(segments, left);
      if (!used) break;
      left = left.filter((piece) => !used.includes(piece));
      const weights = used.flatMap(({ weightKg }) => weightKg ?? []);
      const totals = used.map(({ total }) => total);
      bags.push({
        type: "bag",
        traveler,
        number: bags.length + 1,
        weightKg: weights.length === used.length ? Math.min(...weights) : undefined,
        total: sum(totals, offer.price.total.currency),
        handle: used.flatMap(({ handle = [] }) => handle),
      });
    }
    return bags;
  });
}

/** Pieces that between them cover each of the flights once. */
function covering(open: number[], pieces: BagPiece[]): BagPiece[] | undefined {
  const [next] = open;
  if (next === undefined) return [];
  const piece = pieces.find(
    ({ segments }) => segments.includes(next) && segments.every((it) => open.includes(it)),
  );
  const rest =
    piece &&
    covering(
      open.filter((it) => !piece.segments.includes(it)),
      pieces,
    );
  return rest && [piece, ...rest];
}

/** A traveler's bags as an order lists them, from how many are on each flight. */
export function orderedBags(travelerIndex: number, onEachFlight: number[]): OrderedExtra[] {
  const count = onEachFlight.length > 0 ? Math.min(...onEachFlight) : 0;
  return Array<OrderedExtra>(count).fill({ type: "bag", travelerIndex });
}

/** What was bought with a fare, and its order does not show. */
export function extrasMissingFrom(
  { extras: shown = [] }: Pick<SupplierOrder, "extras">,
  bought: Listing,
  { travelers }: Manifest,
): Extra[] {
  return extrasOf(bought).filter((extra) => {
    if (extra.type === "seat") {
      return !shown.some(
        (it) => it.type === "seat" && it.segment === extra.segment && it.seat === extra.seat,
      );
    }
    const owner = bought.kind === "flight" && personAt(travelers, bought.party, extra.traveler);
    const own = shown.filter((it) => it.type === "bag" && travelers[it.travelerIndex] === owner);
    return own.length < extra.number;
  });
}

/** What an order should cost: the offer, less the extras that it does not show. */
export function totalDueFor(
  order: Pick<SupplierOrder, "extras">,
  { offer, manifest }: { offer: FlightOffer; manifest: Manifest },
): Money {
  const kept = extrasBeyond(offer.extras, extrasMissingFrom(order, offer, manifest));
  return withExtras(offer, kept).price.total;
}
