import { GIVEN_NAMES, RETURN_TRIP } from "./amadeus";
import { UNION_SQUARE } from "./sabre";
import { type Answer, send, type TestWorld, type Wire } from "./world";

const CONTACT = { email: "ada@example.com", phone_number: "+13125550100" };
const METADATA = { reference: "REF1" };

const paymentFor = ({ total_amount }: Wire): object => ({
  type: "balance",
  amount: total_amount,
  currency: "USD",
});

const ratesOf = ({ accommodation }: Wire): Wire[] =>
  accommodation.rooms.flatMap(({ rates }: Wire) => rates);

export class DuffelClient {
  constructor(private readonly world: TestWorld) {}

  call(path: string, data?: object): Promise<Answer> {
    const { url, signal, created } = this.world;
    const authorization = `Bearer ${created.credentials.duffel.accessToken}`;
    const headers = { authorization, "duffel-version": "v2" };
    return send(`${url}/duffel${path}`, data && { data }, { headers, signal });
  }

  search(adults = 1, query = ""): Promise<Answer> {
    return this.call(`/air/offer_requests${query}`, {
      slices: RETURN_TRIP.map(([origin, destination, departure_date]) => {
        return { origin, destination, departure_date };
      }),
      passengers: Array.from({ length: adults }, () => ({ type: "adult" })),
    });
  }

  /** The cheapest offer of one airline and brand, from a fresh search. */
  async offer(carrier = "UA", brand = "Main", adults = 1): Promise<Wire> {
    const { offers } = (await this.search(adults)).body.data;
    return offers.find(
      ({ owner, slices }: Wire) =>
        owner.iata_code === carrier && slices[0].fare_brand_name === brand,
    );
  }

  order(offer: Wire, type: "hold" | "instant", traveler: object = {}): Promise<Answer> {
    const person = { title: "ms", gender: "f", family_name: "Okafor", born_on: "1990-04-02" };
    return this.call("/air/orders", {
      type,
      selected_offers: [offer.id],
      passengers: offer.passengers.map(({ id }: Wire, index: number) => {
        return { id, given_name: GIVEN_NAMES[index], ...person, ...CONTACT, ...traveler };
      }),
      payments: type === "instant" ? [paymentFor(offer)] : undefined,
      metadata: METADATA,
    });
  }

  pay(order: Wire): Promise<Answer> {
    return this.call("/air/payments", { order_id: order.id, payment: paymentFor(order) });
  }

  async quoteCancellation({ id }: Wire): Promise<Wire> {
    return (await this.call("/air/order_cancellations", { order_id: id })).body.data;
  }

  confirmCancellation({ id }: Wire): Promise<Answer> {
    return this.call(`/air/order_cancellations/${id}/actions/confirm`, {});
  }

  searchStays(rooms = 1, [latitude, longitude] = UNION_SQUARE): Promise<Answer> {
    return this.call("/stays/search", {
      check_in_date: "2027-03-09",
      check_out_date: "2027-03-12",
      rooms,
      guests: Array.from({ length: rooms }, () => ({ type: "adult" })),
      location: { radius: 5, geographic_coordinates: { latitude, longitude } },
    });
  }

  async nearestStay(rooms = 1): Promise<Wire> {
    return (await this.searchStays(rooms)).body.data.results[0];
  }

  quote(result: Wire): Promise<Answer> {
    return this.call("/stays/quotes", { rate_id: ratesOf(result)[0].id });
  }

  book({ id }: Wire): Promise<Answer> {
    const guests = [{ given_name: "Ada", family_name: "Okafor" }];
    return this.call("/stays/bookings", { quote_id: id, guests, ...CONTACT, metadata: METADATA });
  }
}
