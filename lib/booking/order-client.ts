import type { Scope } from "@/lib/platform/scope";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import type { Checked, OrderRef, OrderWrite } from "@/lib/suppliers/outcomes";
import type { FlightSupplier, OrderPort, Purchase } from "@/lib/suppliers/ports";
import type { TicketPort } from "@/lib/suppliers/refunds";
import type { Offer, SupplierName } from "@/lib/travel/offer";
import type { Manifest } from "@/lib/travel/party";
import type { OrderRequest } from "@/lib/travel/special-request";
import { checkForSupplier, type ManifestProblem } from "./manifest-check";

type Buyer = Omit<Purchase<never>, "offer">;

/** One offer's supplier, with the same calls whatever the kind of product. */
export type OrderClient = Pick<OrderPort, "can" | "read" | "find" | "cancel"> & {
  /** Whether it passes this request on with an order. */
  takes(request: OrderRequest["type"]): boolean;
  price(): Promise<Checked<Offer>>;
  /** The orders that buy the offer. */
  orders(): Offer[];
  /** What this supplier alone would refuse these travelers for. */
  objections(manifest: Manifest): ManifestProblem[];
  book(buyer: Buyer): Promise<OrderWrite>;
  hold?(buyer: Buyer): Promise<OrderWrite>;
  ticket?(order: OrderRef, buyer: Buyer): Promise<OrderWrite>;
  void?(order: OrderRef): Promise<OrderWrite>;
  tickets?: TicketPort;
};

export function orderClientFor(scope: Scope, offer: Offer): OrderClient {
  const { flights, hotels, cars } = suppliersFor(scope);
  switch (offer.kind) {
    case "flight": {
      const supplier = named(flights, offer.supplier);
      return {
        ...common(supplier, offer),
        objections: (manifest) => checkForSupplier(manifest, supplier),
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
  supplier: OrderPort & Pick<FlightSupplier, "passesOn"> & { price(offer: O): Promise<Checked<O>> },
  offer: O,
): Omit<OrderClient, "book"> {
  return {
    can: supplier.can,
    takes: (request) =>
      !!(request === "meal"
        ? supplier.passesOn?.includes(request)
        : supplier.takesRequests?.includes(request)),
    read: (order) => supplier.read(order),
    find: (buyer) => supplier.find({ ...buyer, offer }),
    cancel: (order) => supplier.cancel(order),
    price: () => supplier.price(offer),
    orders: () => [offer],
    objections: () => [],
  };
}

function named<S extends OrderPort>(suppliers: S[], name: SupplierName): S {
  const supplier = suppliers.find((candidate) => candidate.supplier === name);
  if (!supplier) throw new Error(`The organization has no credentials for ${name}`);
  return supplier;
}
