import { Hono } from "hono";
import type { Env } from "../world/gate";
import { checkCarPrice, searchCars } from "./cars";
import { createBooking } from "./create-booking";
import { revalidateFlights, shopFlights } from "./flight-shopping";
import { fulfillTickets } from "./fulfill-tickets";
import { checkHotelPrice, getHotelDetails } from "./hotel-checks";
import { searchHotels } from "./hotel-search";
import { cancelBooking, checkTickets, getBooking, voidTickets } from "./manage-bookings";
import { gatewayError, grantToken } from "./protocol";
import { getSeats } from "./seat-maps";
import { serveSoap } from "./soap";

export const sabreRoutes = new Hono<Env>()
  .post("/v2/auth/token", grantToken)
  .post("/v5/offers/shop", shopFlights)
  .post("/v5/shop/flights/revalidate", revalidateFlights)
  .post("/v1/offers/getseats", getSeats)
  .post("/v5/get/hotelavail", searchHotels)
  .post("/v5/get/hoteldetails", getHotelDetails)
  .post("/v5/hotel/pricecheck", checkHotelPrice)
  .post("/v2.0.0/get/vehavail", searchCars)
  .post("/v1.0.0/veh/pricecheck", checkCarPrice)
  .post("/v1/trip/orders/createBooking", createBooking)
  .post("/v1/trip/orders/getBooking", getBooking)
  .post("/v1/trip/orders/fulfillFlightTickets", fulfillTickets)
  .post("/v1/trip/orders/checkFlightTickets", checkTickets)
  .post("/v1/trip/orders/voidFlightTickets", voidTickets)
  .post("/v1/trip/orders/cancelBooking", cancelBooking)
  .post("/websvc", serveSoap)
  .all("*", () => gatewayError("no_service"));
