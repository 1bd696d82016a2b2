import { Hono } from "hono";
import type { Env } from "../world/gate";
import { createOrder } from "./create-order";
import {
  confirmCancellation,
  createPayment,
  getOrder,
  listOrders,
  quoteCancellation,
} from "./manage-orders";
import { createOfferRequest, getOffer, listOffers } from "./offers";
import { failure } from "./protocol";
import { getOfferWithServices, listSeatMaps } from "./services";
import { cancelBooking, createBooking, getBooking, listBookings } from "./stay-bookings";
import {
  createQuote,
  fetchAllRates,
  getAccommodation,
  searchStays,
  suggestAccommodation,
} from "./stay-shopping";

export const duffelRoutes = new Hono<Env>()
  .post("/air/offer_requests", createOfferRequest)
  .get("/air/offers", listOffers)
  .get("/air/offers/:id", (http) =>
    http.req.query("return_available_services") === "true"
      ? getOfferWithServices(http)
      : getOffer(http),
  )
  .get("/air/seat_maps", listSeatMaps)
  .post("/air/offers/:id/actions/price", getOffer)
  .post("/air/orders", createOrder)
  .get("/air/orders", listOrders)
  .get("/air/orders/:id", getOrder)
  .post("/air/payments", createPayment)
  .post("/air/order_cancellations", quoteCancellation)
  .post("/air/order_cancellations/:id/actions/confirm", confirmCancellation)
  .post("/stays/search", searchStays)
  .post("/stays/search_results/:id/actions/fetch_all_rates", fetchAllRates)
  .post("/stays/accommodation/suggestions", suggestAccommodation)
  .get("/stays/accommodation/:id", getAccommodation)
  .post("/stays/quotes", createQuote)
  .post("/stays/bookings", createBooking)
  .get("/stays/bookings", listBookings)
  .get("/stays/bookings/:id", getBooking)
  .post("/stays/bookings/:id/actions/cancel", cancelBooking)
  .all("*", () => failure("not_found"));
