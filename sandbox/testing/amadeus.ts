import { type Answer, send, type TestWorld, type Wire } from "./world";

export type Leg = [from: string, to: string, date: string];
export const RETURN_TRIP: Leg[] = [
  ["CHI", "SFO", "2027-03-09"],
  ["SFO", "CHI", "2027-03-12"],
];
export const GIVEN_NAMES = ["Ada", "Ben", "Cleo"];

export const TEST_CARD = "4111111111111111";

export class AmadeusClient {
  private token = "";

  constructor(private readonly world: TestWorld) {}

  static async signIn(world: TestWorld): Promise<AmadeusClient> {
    const client = new AmadeusClient(world);
    await client.refresh();
    return client;
  }

  async refresh(): Promise<void> {
    const { clientId, clientSecret } = this.world.created.credentials.amadeus;
    const form = { grant_type: "client_credentials", client_id: clientId };
    const body = new URLSearchParams({ ...form, client_secret: clientSecret });
    const url = `${this.world.url}/amadeus/v1/security/oauth2/token`;
    this.token = (await send(url, undefined, { method: "POST", body })).body.access_token;
  }

  call(path: string, body?: unknown, init: RequestInit = {}): Promise<Answer> {
    const headers = { authorization: `Bearer ${this.token}`, "x-http-method-override": "GET" };
    const { url, signal } = this.world;
    return send(`${url}/amadeus${path}`, body, { headers, signal, ...init });
  }

  search(legs = RETURN_TRIP, types = ["ADULT"], flightFilters: object = {}): Promise<Answer> {
    return this.call("/v2/shopping/flight-offers", {
      originDestinations: legs.map(([from, to, date], index) => ({
        id: String(index + 1),
        originLocationCode: from,
        destinationLocationCode: to,
        departureDateTimeRange: { date },
      })),
      travelers: types.map((travelerType, index) => ({
        id: String(index + 1),
        travelerType,
        associatedAdultId: travelerType === "HELD_INFANT" ? "1" : undefined,
      })),
      sources: ["GDS"],
      searchCriteria: { flightFilters },
    });
  }

  async cheapest(types = ["ADULT"]): Promise<Wire> {
    return (await this.search(RETURN_TRIP, types)).body.data[0];
  }

  price(offer: Wire): Promise<Answer> {
    const data = { type: "flight-offers-pricing", flightOffers: [offer] };
    return this.call("/v1/shopping/flight-offers/pricing", { data });
  }

  seatMaps(offer: Wire): Promise<Answer> {
    return this.call("/v1/shopping/seatmaps", { data: [offer] });
  }

  hold(offer: Wire): Promise<Answer> {
    const travelers = offer.travelerPricings.map(({ travelerId }: Wire, index: number) => ({
      id: travelerId,
      dateOfBirth: "1990-04-02",
      gender: "FEMALE",
      name: { firstName: GIVEN_NAMES[index], lastName: "Okafor" },
    }));
    return this.call("/v1/booking/flight-orders", {
      data: {
        type: "flight-order",
        flightOffers: [offer],
        travelers,
        remarks: { general: [{ subType: "GENERAL_MISCELLANEOUS", text: "REF1" }] },
        automatedProcess: [{ code: "IMMEDIATE", queue: { number: "50", category: "0" } }],
      },
    });
  }

  issue(id: string): Promise<Answer> {
    const data = { formOfPayments: [{ other: { method: "CASH" } }] };
    return this.call(`/v1/booking/flight-orders/${id}/issuance`, { data });
  }

  read(id: string): Promise<Answer> {
    return this.call(`/v1/booking/flight-orders/${id}`);
  }

  cancel(id: string): Promise<Answer> {
    return this.call(`/v1/booking/flight-orders/${id}`, undefined, { method: "DELETE" });
  }

  async hotelIds(cityCode: string): Promise<string[]> {
    const path = `/v1/reference-data/locations/hotels/by-city?cityCode=${cityCode}`;
    return (await this.call(path)).body.data.map(({ hotelId }: Wire) => hotelId);
  }

  hotelOffers(ids: string[], more: Record<string, string> = {}): Promise<Answer> {
    const stay = { checkInDate: "2027-03-09", checkOutDate: "2027-03-12", bestRateOnly: "false" };
    const query = new URLSearchParams({ hotelIds: ids.join(), ...stay, ...more });
    return this.call(`/v3/shopping/hotel-offers?${query}`);
  }

  async nearestHotelOffer(): Promise<Wire> {
    const ids = (await this.hotelIds("SFO")).slice(0, 5);
    const [{ hotel, offers }] = (await this.hotelOffers(ids)).body.data;
    return { ...offers[0], hotelId: hotel.hotelId };
  }

  bookHotel(hotelOfferId: string): Promise<Answer> {
    const card = {
      vendorCode: "VI",
      cardNumber: TEST_CARD,
      expiryDate: "2030-08",
      holderName: "A",
    };
    return this.call("/v2/booking/hotel-orders", {
      data: {
        type: "hotel-order",
        guests: [{ tid: 1, firstName: "Ada", lastName: "Okafor" }],
        travelAgent: { contact: { email: "desk@example.com" } },
        roomAssociations: [{ hotelOfferId, guestReferences: [{ guestReference: "1" }] }],
        payment: { method: "CREDIT_CARD", paymentCard: { paymentCardInfo: card } },
      },
    });
  }

  hotelsNamed(keyword: string, more: Record<string, string> = {}): Promise<Answer> {
    const query = new URLSearchParams({ keyword, subType: "HOTEL_GDS", ...more });
    return this.call(`/v1/reference-data/locations/hotel?${query}`);
  }
}
