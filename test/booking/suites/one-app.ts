import { bookingsIn } from "../bookings";

export const reviewed = bookingsIn();
