import type { Scope } from "@/lib/platform/scope";
import { type Kind, kindSchema, type SupplierName } from "@/lib/travel/offer";
import { amadeusDirectory } from "../amadeus/directory";
import { amadeusFlightStatus } from "../amadeus/flight-status";
import { amadeusFlights } from "../amadeus/flights";
import { amadeusGateway } from "../amadeus/gateway";
import { amadeusHotels } from "../amadeus/hotels/supplier";
import type { AdapterContext } from "../context";
import { duffelAccount } from "../duffel/account/abilities";
import { connectToDuffel } from "../duffel/connection";
import { duffelFlights } from "../duffel/flights/supplier";
import { duffelDirectory } from "../duffel/stays/directory";
import { duffelStays } from "../duffel/stays/supplier";
import { readWebhook } from "../duffel/webhook";
import { exchangeBy } from "../exchange-rates";
import type { Suppliers } from "../ports";
import { sabreCars } from "../sabre/cars/supplier";
import { connectToSabre } from "../sabre/connection";
import { sabreFlights } from "../sabre/flights/supplier";
import { sabreDirectory } from "../sabre/hotels/directory";
import { sabreHotels } from "../sabre/hotels/supplier";
import { stripePayments } from "../stripe/payments";
import { convertingCars, convertingFlights, convertingHotels } from "../wrappers/conversion";
import { pricingExtras } from "../wrappers/pricing-extras";
import {
  resilientDirectory,
  resilientFlights,
  resilientHotels,
  withResilience,
} from "../wrappers/resilience";

type SupplierScope = Pick<
  Scope,
  "credentials" | "settings" | "currency" | "duffelAccount" | "once"
> & {
  clock: Pick<Scope["clock"], "now">;
};
type Sellers = Omit<Suppliers, "payments">;

/** The suppliers that an organization has credentials for. They keep their tokens between calls. */
export function suppliersFor(scope: SupplierScope): Suppliers {
  return scope.once("suppliers", () => ({
    ...wrapped(adaptersFor(scope), scope),
    payments: stripePayments(scope.credentials.stripe, contextFor(scope).limits),
  }));
}

/** The kinds of product for which the organization has a supplier. */
export function kindsSoldBy(scope: SupplierScope): Kind[] {
  const { flights, hotels, cars } = suppliersFor(scope);
  const sellers = { flight: flights, hotel: hotels, car: cars };
  return kindSchema.options.filter((kind) => sellers[kind].length > 0);
}

function adaptersFor(scope: SupplierScope): Sellers {
  const { credentials } = scope;
  const { agencyCard, amadeusOfficeId, sabrePrinter } = scope.settings.suppliers;
  const hasStays = credentials.duffel && scope.duffelAccount?.hasStays !== false;
  const sellers: Sellers = { flights: [], hotels: [], cars: [], directories: [] };
  if (credentials.amadeus) {
    const context = contextFor(scope, "amadeus");
    const gateway = amadeusGateway(credentials.amadeus, context.limits);
    sellers.flights.push(amadeusFlights(gateway, context, amadeusOfficeId));
    if (agencyCard) sellers.hotels.push(amadeusHotels(gateway, context, agencyCard));
    sellers.directories.push(amadeusDirectory(gateway));
    sellers.flightStatus = amadeusFlightStatus(gateway);
  }
  if (credentials.sabre) {
    const sabre = connectToSabre(credentials.sabre, contextFor(scope, "sabre"));
    sellers.flights.push(sabreFlights(sabre, sabrePrinter));
    sellers.hotels.push(sabreHotels(sabre));
    sellers.cars.push(sabreCars(sabre));
    // Its directory costs a search, so it serves only where there is no other.
    if (!credentials.amadeus && !hasStays) sellers.directories.push(sabreDirectory(sabre));
  }
  if (credentials.duffel) {
    const duffel = connectToDuffel(credentials.duffel, contextFor(scope, "duffel"));
    sellers.flights.push(duffelFlights(duffel));
    if (hasStays) {
      sellers.hotels.push(duffelStays(duffel));
      sellers.directories.push(duffelDirectory(duffel));
    }
    const { webhookSecret } = credentials.duffel;
    sellers.duffel = {
      ...duffelAccount(duffel),
      readWebhook: (body, signature) => readWebhook(webhookSecret, body, signature),
    };
  }
  return sellers;
}

function contextFor({ settings, clock }: SupplierScope, supplier?: SupplierName): AdapterContext {
  const { agency, callsPerSecond, exchangeRates, searchDeadlineMs } = settings.suppliers;
  return {
    agency,
    limits: {
      readMs: settings.supplierReadTimeoutMs,
      writeMs: settings.supplierWriteTimeoutMs,
      searchMs: searchDeadlineMs,
      callsPerSecond: supplier && callsPerSecond[supplier],
    },
    now: () => clock.now(),
    exchange: (money, currency) => exchangeBy(exchangeRates, money, currency),
  };
}

function wrapped(sellers: Sellers, { settings, currency, clock }: SupplierScope): Sellers {
  const { searchDeadlineMs, exchangeRates: table } = settings.suppliers;
  const resilience = { searchDeadlineMs, now: () => clock.now() };
  const to = { currency, table };
  return {
    flights: sellers.flights.map((one) =>
      pricingExtras(convertingFlights(resilientFlights(one, resilience), to)),
    ),
    hotels: sellers.hotels.map((one) => convertingHotels(resilientHotels(one, resilience), to)),
    cars: sellers.cars.map((one) =>
      convertingCars({ ...one, ...withResilience(one, resilience) }, to),
    ),
    directories: sellers.directories.map(resilientDirectory),
    flightStatus: sellers.flightStatus,
    duffel: sellers.duffel,
  };
}
