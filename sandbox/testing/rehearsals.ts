import type { Operation, Supplier } from "../control/fault-table";
import { AmadeusClient } from "./amadeus";
import { DuffelClient } from "./duffel";
import { plansOf, SabreClient } from "./sabre";
import { type Answer, send, type TestWorld } from "./world";

type Rehearsal = Promise<() => Promise<Answer>>;

async function amadeusFlightRehearsal(amadeus: AmadeusClient, op: Operation): Rehearsal {
  if (op === "flight.search") return () => amadeus.search();
  const offer = await amadeus.cheapest(["ADULT", "ADULT"]);
  if (op === "flight.price") await amadeus.price(offer);
  if (op === "flight.verify" || op === "flight.price") return () => amadeus.price(offer);
  if (op === "flight.extras") return () => amadeus.seatMaps(offer);
  if (op === "flight.hold") return () => amadeus.hold(offer);
  const { id } = (await amadeus.hold(offer)).body.data;
  if (op === "flight.ticket") return () => amadeus.issue(id);
  return op === "flight.read" ? () => amadeus.read(id) : () => amadeus.cancel(id);
}

async function sabreFlightRehearsal(sabre: SabreClient, op: Operation): Rehearsal {
  if (op === "flight.search") return () => sabre.shop();
  const fare = await sabre.cheapest(2);
  if (op === "flight.price") await sabre.revalidate(fare);
  if (op === "flight.verify" || op === "flight.price") return () => sabre.revalidate(fare);
  if (op === "flight.extras") return () => sabre.seatMaps(fare);
  if (op === "flight.hold") return () => sabre.hold(fare);
  const locator = (await sabre.hold(fare)).body.confirmationId;
  if (op === "flight.ticket") return () => sabre.ticket(locator);
  if (op === "flight.read") return () => sabre.read(locator);
  if (op === "flight.cancel") return () => sabre.cancel(locator);
  await sabre.ticket(locator);
  return () => sabre.cancel(locator, "VOID");
}

async function sabreHotelRehearsal(sabre: SabreClient, op: Operation): Rehearsal {
  if (op === "hotel.search") return () => sabre.avail();
  const checked = await sabre.checkedRate();
  if (op === "hotel.verify") return () => sabre.details(checked.HotelInfo.HotelCode);
  if (op === "hotel.price") return () => sabre.priceCheck(plansOf(checked)[0]);
  if (op === "hotel.book") return () => sabre.book(checked);
  const locator = (await sabre.book(checked)).body.confirmationId;
  return op === "hotel.read" ? () => sabre.read(locator) : () => sabre.cancel(locator);
}

async function stripeRehearsal(world: TestWorld, op: Operation): Rehearsal {
  const headers = { authorization: `Bearer ${world.created.credentials.stripe.secretKey}` };
  const call = (path: string, body?: string, method = "POST"): Promise<Answer> =>
    send(`${world.url}/v1/${path}`, undefined, { method, headers, body, signal: world.signal });
  const form = "amount=900&currency=usd&capture_method=manual&payment_method=pm_card_visa";
  const authorize = () => call("payment_intents", `${form}&confirm=true`);
  if (op === "payment.authorize") return authorize;
  const { id } = (await authorize()).body;
  if (op === "payment.read") return () => call(`payment_intents/${id}`, undefined, "GET");
  if (op === "payment.release") return () => call(`payment_intents/${id}/cancel`);
  if (op === "payment.capture") return () => call(`payment_intents/${id}/capture`);
  await call(`payment_intents/${id}/capture`);
  return () => call("refunds", `payment_intent=${id}`);
}

async function amadeusHotelRehearsal(amadeus: AmadeusClient, op: Operation): Rehearsal {
  if (op === "hotel.read") return () => amadeus.hotelsNamed("Heron Chicago", { countryCode: "US" });
  const ids = (await amadeus.hotelIds("SFO")).slice(0, 5);
  if (op === "hotel.search") return () => amadeus.hotelOffers(ids);
  const { id, hotelId } = await amadeus.nearestHotelOffer();
  if (op === "hotel.verify") return () => amadeus.hotelOffers([hotelId]);
  if (op === "hotel.price") return () => amadeus.call(`/v3/shopping/hotel-offers/${id}`);
  return () => amadeus.bookHotel(id);
}

async function sabreCarRehearsal(sabre: SabreClient, op: Operation): Rehearsal {
  if (op === "car.search") return () => sabre.searchCars();
  const rate = await sabre.cheapestCar();
  if (op === "car.verify") return () => sabre.checkCar(rate);
  const checked = await sabre.checkCar(rate);
  if (op === "car.price") return () => sabre.checkCar(rate);
  if (op === "car.book") return () => sabre.bookCar(checked);
  const locator = (await sabre.bookCar(checked)).body.confirmationId;
  return op === "car.read" ? () => sabre.read(locator) : () => sabre.cancel(locator);
}

async function duffelFlightRehearsal(duffel: DuffelClient, op: Operation): Rehearsal {
  if (op === "flight.search") return () => duffel.search();
  const offer = await duffel.offer("UA", "Main", 2);
  const check = (): Promise<Answer> => duffel.call(`/air/offers/${offer.id}`);
  if (op === "flight.price") await check();
  if (op === "flight.verify" || op === "flight.price") return check;
  if (op === "flight.extras") return () => duffel.call(`/air/seat_maps?offer_id=${offer.id}`);
  if (op === "flight.book") return () => duffel.order(offer, "instant");
  if (op === "flight.hold") return () => duffel.order(offer, "hold");
  const order = (await duffel.order(offer, "hold")).body.data;
  if (op === "flight.read") return () => duffel.call(`/air/orders/${order.id}`);
  if (op === "flight.ticket") return () => duffel.pay(order);
  if (op === "flight.void") await duffel.pay(order);
  const quote = await duffel.quoteCancellation(order);
  return () => duffel.confirmCancellation(quote);
}

async function duffelStayRehearsal(duffel: DuffelClient, op: Operation): Rehearsal {
  if (op === "hotel.search") return () => duffel.searchStays();
  const result = await duffel.nearestStay();
  const allRates = `/stays/search_results/${result.id}/actions/fetch_all_rates`;
  if (op === "hotel.verify") return () => duffel.call(allRates, {});
  if (op === "hotel.price") return () => duffel.quote(result);
  const quote = (await duffel.quote(result)).body.data;
  if (op === "hotel.book") return () => duffel.book(quote);
  const path = `/stays/bookings/${(await duffel.book(quote)).body.data.id}`;
  if (op === "hotel.read") return () => duffel.call(path);
  return () => duffel.call(`${path}/actions/cancel`, {});
}

/** Brings a world to the brink of one operation, and answers the call that makes it. */
export async function rehearse(world: TestWorld, supplier: Supplier, op: Operation): Rehearsal {
  const isFlight = op.startsWith("flight");
  if (supplier === "stripe") return stripeRehearsal(world, op);
  if (supplier === "duffel") {
    return (isFlight ? duffelFlightRehearsal : duffelStayRehearsal)(new DuffelClient(world), op);
  }
  if (supplier === "amadeus") {
    const amadeus = await AmadeusClient.signIn(world);
    return (isFlight ? amadeusFlightRehearsal : amadeusHotelRehearsal)(amadeus, op);
  }
  const sabre = await SabreClient.signIn(world);
  if (op.startsWith("car")) return sabreCarRehearsal(sabre, op);
  return (isFlight ? sabreFlightRehearsal : sabreHotelRehearsal)(sabre, op);
}
