import type { Scope } from "@/lib/platform/scope";
import type { TicketDesk } from "@/lib/suppliers/giving-back";
import type { Checked, OrderRef, OrderWrite } from "@/lib/suppliers/outcomes";
import type { OrderDesk, Purchase } from "@/lib/suppliers/ports";
import { suppliersFor } from "@/lib/suppliers/registry";
import type { Offer, SupplierName } from "@/lib/travel/offer";
import type { Manifest } from "@/lib/travel/party";

type Buyer = Omit<Purchase<never>, "offer">;

/** One offer's supplier, with the same calls whatever the kind of product. */
export type Desk = Pick<OrderDesk, "can" | "read" | "find" | "cancel"> & {
  price(): Promise<Checked<Offer>>;
  /** The orders that buy the offer. */
  orders(): Offer[];
  untitled(manifest: Manifest): number[];
  book(buyer: Buyer): Promise<OrderWrite>;
  hold?(buyer: Buyer): Promise<OrderWrite>;
  ticket?(order: OrderRef, buyer: Buyer): Promise<OrderWrite>;
  void?(order: OrderRef): Promise<OrderWrite>;
  tickets?: TicketDesk;
};

export function deskFor(scope: Scope, offer: Offer): Desk {
  const { flights, hotels, cars } = suppliersFor(scope);
  switch (offer.kind) {
    case "flight": {
      const supplier = named(flights, offer.supplier);
      return {
        ...common(supplier, offer),
        untitled: (manifest) => supplier.untitled?.(manifest) ?? [],
        book: async (buyer) =>
          supplier.buy?.({ ...buyer, offer }) ?? { kind: "rejected", reason: "supplier_error" },
        hold: (buyer) => supplier.hold({ ...buyer, offer }),
        ticket: (order, buyer) => supplier.ticket(order, { ...buyer, offer }),
        void: supplier.void?.bind(supplier),
        tickets: supplier.tickets,
      };
    }
    case "hotel": {
      const supplier = named(hotels, offer.supplier);
      return {
        ...common(supplier, offer),
        orders: () => supplier.splitIntoOrders(offer),
        book: (buyer) => supplier.book({ ...buyer, offer }),
      };
    }
    case "car": {
      const supplier = named(cars, offer.supplier);
      return { ...common(supplier, offer), book: (buyer) => supplier.book({ ...buyer, offer }) };
    }
  }
}

function common<O extends Offer>(
  supplier: OrderDesk & { price(offer: O): Promise<Checked<O>> },
  offer: O,
): Omit<Desk, "book"> {
  return {
    can: supplier.can,
    read: (order) => supplier.read(order),
    find: (buyer) => supplier.find(buyer),
    cancel: (order) => supplier.cancel(order),
    price: () => supplier.price(offer),
    orders: () => [offer],
    untitled: () => [],
  };
}

function named<S extends OrderDesk>(suppliers: S[], name: SupplierName): S {
  const supplier = suppliers.find((candidate) => candidate.supplier === name);
  if (!supplier) throw new Error(`The organization has no credentials for ${name}`);
  return supplier;
}
