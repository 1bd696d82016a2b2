import { Hono } from "hono";
import type { Env } from "../world/gate";
import { createOrder } from "./create-order";
import { priceFlight, searchFlights } from "./flight-shopping";
import { getFlightStatus } from "./flight-status";
import { autocompleteHotel, hotelsByCity, hotelsByGeocode, hotelsByIds } from "./hotel-directory";
import { createHotelOrder } from "./hotel-orders";
import { getHotelOffer, listHotelOffers } from "./hotel-shopping";
import { cancelOrder, getOrder, getOrderByReference, issueOrder, listQueue } from "./manage-orders";
import { failure, grantToken } from "./protocol";
import { listSeatMaps, priceWithBags } from "./seats-and-bags";

export const amadeusRoutes = new Hono<Env>()
  .post("/v1/security/oauth2/token", grantToken)
  .post("/v2/shopping/flight-offers", searchFlights)
  .post("/v1/shopping/flight-offers/pricing", (http) =>
    http.req.query("include") === "bags" ? priceWithBags(http) : priceFlight(http),
  )
  .post("/v1/shopping/seatmaps", listSeatMaps)
  .post("/v1/booking/flight-orders", createOrder)
  .get("/v1/booking/flight-orders/by-reference", getOrderByReference)
  .get("/v1/booking/flight-orders/:id", getOrder)
  .delete("/v1/booking/flight-orders/:id", cancelOrder)
  .post("/v1/booking/flight-orders/:id/issuance", issueOrder)
  .get("/v2/schedule/flights", getFlightStatus)
  .get("/v1/office/queues/:queue", listQueue)
  .get("/v1/reference-data/locations/hotel", autocompleteHotel)
  .get("/v1/reference-data/locations/hotels/by-city", hotelsByCity)
  .get("/v1/reference-data/locations/hotels/by-geocode", hotelsByGeocode)
  .get("/v1/reference-data/locations/hotels/by-hotels", hotelsByIds)
  .get("/v3/shopping/hotel-offers", listHotelOffers)
  .get("/v3/shopping/hotel-offers/:id", getHotelOffer)
  .post("/v2/booking/hotel-orders", createHotelOrder)
  .all("*", () => failure("no_resource"));
