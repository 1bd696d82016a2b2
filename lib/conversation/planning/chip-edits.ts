import { stayOf } from "@/lib/travel/itinerary";
import type { FlightWish, HotelWish, TripRequest } from "@/lib/travel/request";
import type { Field } from "@/lib/understanding/reading";
import type { ChipId } from "../action";
import { rentalOf } from "./orders";

/** Words typed into a chip are read as the answer to a question about this field. */
export const CHIP_FIELDS: Partial<Record<ChipId, Field[]>> = {
  from: ["flight.from"],
  to: ["flight.to"],
  departDate: ["flight.departDate"],
  returnDate: ["flight.returnDate"],
  party: ["flight.travelers", "hotel.adults"],
  cabin: ["flight.cabin"],
  airline: ["flight.airline"],
  hotelPlace: ["hotel.city"],
  checkIn: ["hotel.checkIn"],
  checkOut: ["hotel.checkOut"],
  rooms: ["hotel.rooms"],
  stars: ["hotel.stars"],
  maxNightly: ["hotel.maxNightly"],
  hotelName: [],
  carPlace: ["car.city"],
  pickUpDate: ["car.pickUpDate"],
  dropOffDate: ["car.dropOffDate"],
};

type Removal = (request: TripRequest) => TripRequest;

const fromFlight =
  (change: (flight: FlightWish) => Partial<FlightWish>): Removal =>
  ({ flight, ...rest }) => ({ ...rest, flight: flight && { ...flight, ...change(flight) } });

const fromHotel =
  (change: HotelWish): Removal =>
  ({ hotel, ...rest }) => ({ ...rest, hotel: hotel && { ...hotel, ...change } });

/** The hotel and the car keep the places and dates that they had from what is being removed. */
function stated(request: TripRequest): TripRequest {
  const { hotel, car } = request;
  return {
    ...request,
    hotel: hotel && { ...hotel, ...stayOf(request) },
    car: car && { ...car, ...rentalOf(request) },
  };
}

export const CHIP_REMOVALS: Partial<Record<ChipId, Removal>> = {
  returnDate: (request) =>
    fromFlight(({ slices }) => ({ slices: slices.slice(0, 1) }))(stated(request)),
  cabin: fromFlight(() => ({ cabin: undefined })),
  airline: fromFlight(() => ({ airline: undefined })),
  nonstop: fromFlight(() => ({ nonstop: undefined, maxStops: undefined })),
  noBasicFares: fromFlight(() => ({ noBasicFares: undefined })),
  times: fromFlight(({ slices }) => ({
    slices: slices.map(({ from, to, date }) => ({ from, to, date })),
  })),
  maxFare: fromFlight(() => ({ maxTotal: undefined })),
  meal: fromFlight(() => ({ meal: undefined })),
  seat: fromFlight(() => ({ seat: undefined })),
  stars: fromHotel({ stars: undefined }),
  maxNightly: fromHotel({ maxNightly: undefined }),
  near: fromHotel({ near: undefined }),
  hotelName: fromHotel({ name: undefined }),
  amenities: fromHotel({ amenities: undefined }),
  freeCancellation: fromHotel({ freeCancellation: undefined }),
  budget: (request) => ({ ...request, budget: undefined }),
  flight: (request) => ({ ...stated(request), flight: undefined }),
  hotel: (request) => ({ ...stated(request), hotel: undefined }),
  carClass: ({ car, ...rest }) => ({ ...rest, car: car && { ...car, carClass: undefined } }),
  car: (request) => ({ ...request, car: undefined }),
};
