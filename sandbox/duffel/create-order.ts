import { z } from "zod";
import { type Fare, fareTotal, type TravelerType } from "../flights/fares";
import { needsPassports } from "../flights/quirks";
import { checkFare } from "../flights/shop";
import { type Extra, extrasMinorOf, sellableExtras } from "../orders/extras";
import type { Traveler } from "../orders/order";
import { holdFlights } from "../orders/place";
import { cycle, first, last } from "../support/lists";
import { minorFromDecimal } from "../support/money";
import type { World } from "../world/world";
import { canPay } from "./account";
import { isTicketless, needsInstantPayment } from "./flight-format";
import { findOffer, hasExpired, type Offer, shownMinorOf } from "./offers";
import { isShownFlight, type OrderDetails, orderOf } from "./order-format";
import {
  confirmedUnseen,
  createFault,
  duffelEndpoint,
  failure,
  metadataSchema,
  remarksOf,
  reply,
  undecided,
} from "./protocol";
import { postedServicesSchema, wantedExtrasOf } from "./services";

const PASSENGER_TYPES = { adult: "adult", child: "child", infant: "infant_without_seat" } as const;

const namePart = z
  .string()
  .regex(/^(?!.*[ÆæŒœĲĳÞþð])[\p{Script=Latin} '-]{1,20}$/u, "expected 1 to 20 Latin letters");

const passengerSchema = z.object({
  id: z.string(),
  title: z.enum(["mr", "mrs", "ms", "miss", "dr"]),
  gender: z.enum(["m", "f"]),
  given_name: namePart,
  family_name: namePart,
  born_on: z.iso.date(),
  email: z.string(),
  phone_number: z.e164(),
  infant_passenger_id: z.string().nullish(),
  identity_documents: z
    .array(
      z.object({
        type: z.literal("passport"),
        unique_identifier: z.string().max(15),
        issuing_country_code: z.string().length(2),
        expires_on: z.iso.date(),
      }),
    )
    .default([]),
  loyalty_programme_accounts: z
    .array(z.object({ airline_iata_code: z.string(), account_number: z.string() }))
    .default([]),
});
type Passenger = z.infer<typeof passengerSchema>;

export const paymentSchema = z.object({
  type: z.literal("balance"),
  amount: z.string().regex(/^\d+(\.\d+)?$/),
  currency: z.string().length(3),
});

const orderSchema = z
  .object({
    type: z.enum(["instant", "hold"]).default("instant"),
    selected_offers: z.array(z.string()).length(1),
    passengers: z.array(passengerSchema),
    services: postedServicesSchema,
    payments: z.array(paymentSchema).length(1).optional(),
    metadata: metadataSchema,
  })
  .refine(({ type, payments }) => (type === "hold") === (payments === undefined), {
    path: ["payments"],
    error: "expected a payment for an instant order, and none for a hold",
  });
type PostedOrder = z.infer<typeof orderSchema>;

/** The passengers in the order of the search, if they are its own and each infant has an adult. */
function passengersOf({ request, fare }: Offer, posted: Passenger[]): Passenger[] | undefined {
  const matched = request.passengers.flatMap(
    ({ id }) => posted.find((each) => each.id === id) ?? [],
  );
  const hasAdult = ({ id }: Passenger, index: number): boolean =>
    fare.party[index] !== "infant" || posted.some((each) => each.infant_passenger_id === id);
  const isWhole = matched.length === request.passengers.length && matched.length === posted.length;
  return isWhole && matched.every(hasAdult) ? matched : undefined;
}

/** Each birth date must give the age that was searched for, on the day of the last flight. */
function areAgesAsSearched({ request, fare }: Offer, passengers: Passenger[]): boolean {
  const { date } = last(fare.slices.flat());
  return passengers.every(({ born_on }, index) => {
    const searched = cycle(request.passengers, index);
    const isBeforeBirthday = date.slice(5) < born_on.slice(5);
    const age = Number(date.slice(0, 4)) - Number(born_on.slice(0, 4)) - Number(isBeforeBirthday);
    if (searched.age !== null) return age === searched.age;
    if (searched.type === "adult") return age >= 18;
    return age < (searched.type === "child" ? 18 : 2);
  });
}

const travelerOf = (passenger: Passenger, type: TravelerType): Traveler => ({
  id: passenger.id,
  type,
  givenName: passenger.given_name,
  surname: passenger.family_name,
  bornOn: passenger.born_on,
  gender: passenger.gender,
  hasSecureFlightData: true,
  requests: passenger.loyalty_programme_accounts.map((each) => {
    return { type: "loyalty", code: each.airline_iata_code, number: each.account_number };
  }),
});

function offerRefusal(world: World, offer: Offer, posted: PostedOrder): Response | undefined {
  const { locator } = offer.request;
  if (locator) {
    const isBooked = isShownFlight(world.orders.get(locator));
    return failure(isBooked ? "offer_request_already_booked" : "order_creation_already_attempted");
  }
  if (hasExpired(world, offer.request)) return failure("offer_expired");
  if (posted.type === "hold" && needsInstantPayment(offer.fare)) {
    return failure("invalid_order_create_type", "This offer requires instant payment");
  }
  return undefined;
}

function priceRefusal(
  world: World,
  offer: Offer,
  { fare, extras }: { fare: Fare; extras: Extra[] },
  posted: PostedOrder,
): Response | undefined {
  const { minor, currency } = fareTotal(fare);
  const [payment] = posted.payments ?? [];
  if (!payment) return minor === shownMinorOf(world, offer) ? undefined : failure("price_changed");
  const dueMinor = minor + extrasMinorOf(extras);
  const isExact =
    payment.currency === currency && dueMinor === minorFromDecimal(payment.amount, currency);
  if (!isExact) return failure("payment_amount_does_not_match_order_amount");
  return canPay(world, dueMinor) ? undefined : failure("insufficient_balance");
}

export const createOrder = duffelEndpoint({
  op: (_arrival, posted) => (posted?.type === "hold" ? "flight.hold" : "flight.book"),
  input: orderSchema,
  answer(call, posted) {
    const { world, fault } = call;
    const offer = findOffer(world, first(posted.selected_offers));
    if (!offer) return failure("not_found");
    const passengers = passengersOf(offer, posted.passengers);
    if (!passengers) return failure("validation_format", "The passengers are not the offer's");
    if (!areAgesAsSearched(offer, passengers)) return failure("born_on_does_not_match");
    const isUndocumented = passengers.some((each) => each.identity_documents.length === 0);
    if (isUndocumented && needsPassports(world, offer.fare)) {
      return failure("validation_required", "Field 'identity_documents' can't be blank");
    }
    const refusal = offerRefusal(world, offer, posted);
    if (refusal) return refusal;
    const check = checkFare(world, offer.fare, fault?.do);
    if (check.kind === "expired") return failure("offer_expired");
    if (check.kind === "sold_out") return failure("offer_no_longer_available");
    if (fault?.do === "no_action") return failure("order_not_created");
    const { fare } = check;
    const wanted = wantedExtrasOf(offer, posted.services);
    if (!wanted) return failure("validation_format", "A service is not the offer's");
    const extras = sellableExtras(world, fare, wanted, fault?.do);
    if (extras.length < wanted.length) return failure("ancillary_service_not_available");
    const mismatch = priceRefusal(world, offer, { fare, extras }, posted);
    if (mismatch) return mismatch;

    const isInstant = posted.type === "instant";
    const typeAt = (index: number): TravelerType => cycle(fare.party, index);
    const details: OrderDetails = {
      offerId: offer.id,
      metadata: posted.metadata,
      // The journal is backed up with the app's data, so it keeps no passport either.
      passengers: passengers.map(({ identity_documents, ...each }, index) => ({
        ...each,
        type: PASSENGER_TYPES[typeAt(index)],
      })),
      paidAtMs: isInstant ? world.nowMs() : undefined,
    };
    const order = holdFlights(world, {
      supplier: "duffel",
      fare,
      extras,
      travelers: passengers.map((each, index) => travelerOf(each, typeAt(index))),
      remarks: remarksOf(posted.metadata),
      details,
      isInstant,
      isTicketless: isTicketless(world, fare),
      isSoldOut: false,
      fault: isInstant ? createFault(call, "flight.book") : fault,
    });
    world.offerRequests.set(offer.requestId, { ...offer.request, locator: order.locator });
    if (world.lateOrders.has(order.locator)) return confirmedUnseen();
    return order.state === "pending" ? undecided() : reply(orderOf(order), 201);
  },
});
