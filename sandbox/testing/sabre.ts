import { first } from "../support/lists";
import { GIVEN_NAMES, RETURN_TRIP } from "./amadeus";
import {
  envelope,
  faresOf,
  legOf,
  rateCriteria,
  revalidateRequest,
  type SabreFare,
  shopRequest,
} from "./sabre-requests";
import { type Answer, send, type TestWorld, type Wire } from "./world";

type Spot = [latitude: number, longitude: number];
export const UNION_SQUARE: Spot = [37.788, -122.4075];

const base64 = (text: string): string => Buffer.from(text).toString("base64");
const REMARKS = [{ type: "GENERAL", text: "REF1" }];

export const plansOf = (hotel: Wire): Wire[] =>
  hotel.HotelRateInfo.Rooms.Room.flatMap((room: Wire) => room.RatePlans.RatePlan);

export class SabreClient {
  private token = "";

  constructor(private readonly world: TestWorld) {}

  static async signIn(world: TestWorld): Promise<SabreClient> {
    const client = new SabreClient(world);
    await client.refresh();
    return client;
  }

  async refresh(): Promise<void> {
    const { userId, pcc, password } = this.world.created.credentials.sabre;
    const basic = base64(`${base64(`V1:${userId}:${pcc}:AA`)}:${base64(password)}`);
    const { body } = await send(`${this.world.url}/sabre/v2/auth/token`, undefined, {
      method: "POST",
      headers: { authorization: `Basic ${basic}` },
      body: "grant_type=client_credentials",
    });
    this.token = body.access_token;
  }

  call(path: string, body: unknown): Promise<Answer> {
    const { url, signal } = this.world;
    const headers = { authorization: `Bearer ${this.token}` };
    return send(`${url}/sabre${path}`, body, { headers, signal });
  }

  order(name: string, body: object): Promise<Answer> {
    return this.call(`/v1/trip/orders/${name}`, body);
  }

  shop(legs = RETURN_TRIP, adults = 1, preferences: object = {}): Promise<Answer> {
    return this.call("/v5/offers/shop", shopRequest(legs.map(legOf), adults, preferences));
  }

  async cheapest(adults = 1): Promise<SabreFare> {
    return first(faresOf((await this.shop(RETURN_TRIP, adults)).body));
  }

  revalidate(fare: SabreFare): Promise<Answer> {
    return this.call("/v5/shop/flights/revalidate", revalidateRequest(fare));
  }

  seatMaps({ slices }: SabreFare): Promise<Answer> {
    const paxSegments = slices.flat().map((flight, at) => {
      const aircraftScheduledDate = { date: flight.departureDate };
      return {
        paxSegmentId: `s${at}`,
        departure: { locationCode: flight.fromAirportCode, aircraftScheduledDate },
        arrival: { locationCode: flight.toAirportCode, aircraftScheduledDate },
        marketingCarrierInfo: {
          bookingCode: flight.bookingClass,
          carrierCode: flight.airlineCode,
          carrierFlightNumber: String(flight.flightNumber),
        },
      };
    });
    const request = {
      paxSegmentRefIds: ["s0"],
      originDest: { paxJourney: { paxSegments } },
      paxes: [{ paxID: "p1", ptc: "ADT" }],
    };
    return this.call("/v1/offers/getseats", { requestType: "payload", request });
  }

  hold(fare: SabreFare, changes: object = {}): Promise<Answer> {
    const document = { documentType: "SECURE_FLIGHT_PASSENGER_DATA", birthDate: "1990-04-02" };
    const limit = { desiredAmount: fare.total.toFixed(2), comparisonType: "INCREASE_BY_AMOUNT" };
    return this.order("createBooking", {
      flightDetails: {
        flights: fare.slices.flat(),
        flightPricing: [{ priceComparisons: [limit] }],
      },
      travelers: GIVEN_NAMES.slice(0, fare.adults).map((givenName) => ({
        givenName,
        surname: "Okafor",
        identityDocuments: [{ ...document, gender: "FEMALE" }],
      })),
      remarks: REMARKS,
      ...changes,
    });
  }

  async held(adults = 1): Promise<string> {
    return (await this.hold(await this.cheapest(adults))).body.confirmationId;
  }

  ticket(confirmationId: string, terms: object = {}): Promise<Answer> {
    return this.order("fulfillFlightTickets", {
      confirmationId,
      fulfillments: [{ payment: { primaryFormOfPayment: 1 } }],
      formsOfPayment: [{ type: "CASH" }],
      designatePrinters: [{ profileNumber: 1 }],
      acceptPriceChanges: false,
      priceQuoteExpirationMethod: "Quit",
      ...terms,
    });
  }

  read(confirmationId: string): Promise<Answer> {
    return this.order("getBooking", { confirmationId });
  }

  cancel(confirmationId: string, flightTicketOperation?: string): Promise<Answer> {
    return this.order("cancelBooking", { confirmationId, cancelAll: true, flightTicketOperation });
  }

  avail(spot = UNION_SQUARE, radiusKm = 5, more: object = {}, room?: object): Promise<Answer> {
    const GeoCode = { Latitude: spot[0], Longitude: spot[1] };
    const SearchCriteria = {
      PageSize: 40,
      GeoSearch: { GeoRef: { Radius: radiusKm, UOM: "KM", GeoCode } },
      RateInfoRef: { ...rateCriteria(room), BestOnly: "2" },
      ...more,
    };
    return this.call("/v5/get/hotelavail", { GetHotelAvailRQ: { SearchCriteria } });
  }

  async hotels(...search: Parameters<SabreClient["avail"]>): Promise<Wire[]> {
    const { body } = await this.avail(...search);
    return body.GetHotelAvailRS.HotelAvailInfos?.HotelAvailInfo ?? [];
  }

  details(HotelCode: string): Promise<Answer> {
    const SearchCriteria = { HotelRefs: { HotelRef: { HotelCode } }, RateInfoRef: rateCriteria() };
    return this.call("/v5/get/hoteldetails", { GetHotelDetailsRQ: { SearchCriteria } });
  }

  priceCheck({ RateKey }: Wire): Promise<Answer> {
    return this.call("/v5/hotel/pricecheck", { HotelPriceCheckRQ: { RateInfoRef: { RateKey } } });
  }

  /** The nearest hotel's cheapest rate, price-checked and ready to book. */
  async checkedRate(): Promise<Wire> {
    const [plan] = plansOf(first(await this.hotels()));
    return (await this.priceCheck(plan)).body.HotelPriceCheckRS.PriceCheckInfo;
  }

  book(checked: Wire): Promise<Answer> {
    return this.order("createBooking", {
      agency: { address: { city: "Chicago", countryCode: "US" } },
      travelers: [{ givenName: "Ada", surname: "Okafor" }],
      hotel: {
        bookingKey: checked.BookingKey,
        rooms: [{ travelerIndices: [1] }],
        paymentPolicy: first(plansOf(checked)).PrepaidIndicator ? "DEPOSIT" : "GUARANTEE",
        formOfPayment: 1,
      },
      payment: { formsOfPayment: [{ type: "AGENCY_IATA" }] },
      remarks: REMARKS,
    });
  }

  searchCars(dropOff = "SFO"): Promise<Answer> {
    const SearchCriteria = {
      PickUpDate: "2027-03-09",
      PickUpTime: "10:00",
      ReturnDate: "2027-03-12",
      ReturnTime: "16:00",
      AirportRef: {
        PickUpLocation: { LocationCode: "SFO" },
        ReturnLocation: { LocationCode: dropOff },
      },
    };
    return this.call("/v2.0.0/get/vehavail", { GetVehAvailRQ: { SearchCriteria } });
  }

  async cheapestCar(dropOff?: string): Promise<Wire> {
    const { body } = await this.searchCars(dropOff);
    return body.GetVehAvailRS.VehAvailInfos.VehAvailInfo[0].VehRentalRate[0];
  }

  checkCar({ RateKey }: Wire): Promise<Answer> {
    return this.call("/v1.0.0/veh/pricecheck", {
      VehPriceCheckRQ: { VehRateInfoRef: { RateKey } },
    });
  }

  bookCar({ body }: Answer): Promise<Answer> {
    const car = { bookingKey: body.VehPriceCheckRS.PriceCheckInfo.BookingKey };
    const travelers = [{ givenName: "Ada", surname: "Okafor" }];
    return this.order("createBooking", { car, travelers, remarks: REMARKS });
  }

  async soap(security: string, body: string): Promise<string> {
    const request = { method: "POST", body: envelope(security, body) };
    return (await fetch(`${this.world.url}/sabre/websvc`, request)).text();
  }

  /** Opens a SOAP session and answers the security element that uses it. */
  async openSession(): Promise<string> {
    const { userId, password, pcc } = this.world.created.credentials.sabre;
    const login = `<w:Username>${userId}</w:Username><w:Password>${password}</w:Password>`;
    const office = `<Organization>${pcc}</Organization>`;
    const security = `<w:UsernameToken>${login}${office}</w:UsernameToken>`;
    const reply = await this.soap(security, "<SessionCreateRQ/>");
    const token = reply.match(/BinarySecurityToken[^>]*>([^<]+)</)?.[1];
    return `<w:BinarySecurityToken valueType="String">${token}</w:BinarySecurityToken>`;
  }

  searchTrips(session: string, surname: string): Promise<string> {
    const wrap = (inner: string, tag: string): string => `<${tag}>${inner}</${tag}>`;
    const nesting = ["LastName", "Name", "NameCriteria", "ReservationReadRequest", "ReadRequests"];
    const read = nesting.reduce(wrap, surname);
    return this.soap(session, `<Trip_SearchRQ Version="4.5.0">${read}</Trip_SearchRQ>`);
  }
}
