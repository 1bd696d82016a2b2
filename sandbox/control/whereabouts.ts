import { handoverAtMs } from "../cars/rentals";
import { airport } from "../geography/airports";
import type { Order } from "../orders/order";
import { first, last } from "../support/lists";
import { wallTime } from "../support/time";
import type { Ledger, Waypoint } from "./schema";

type Whereabouts = Pick<Ledger["orders"][number], "legs" | "stay" | "rental">;

/** Where and when an order needs its travelers to be. */
export function whereaboutsOf(order: Order): Whereabouts {
  switch (order.kind) {
    case "flight": {
      const legs = order.fare.slices.map((flights) => ({
        from: waypoint(first(flights).from, first(flights).departsAtMs),
        to: waypoint(last(flights).to, last(flights).arrivesAtMs),
      }));
      return { legs };
    }
    case "hotel": {
      const { latitude, longitude } = order.rate.hotel;
      const { checkIn, checkOut } = order.rate.stay;
      return { stay: { latitude, longitude, checkIn, checkOut } };
    }
    case "car": {
      const { pickUp, dropOff } = order.rental;
      const { givenName, surname } = first(order.travelers);
      const rental = {
        pickUp: waypoint(pickUp.airport, handoverAtMs(pickUp)),
        dropOff: waypoint(dropOff.airport, handoverAtMs(dropOff)),
        driver: `${givenName} ${surname}`,
      };
      return { rental };
    }
  }
}

function waypoint(code: string, atMs: number): Waypoint {
  const { latitude, longitude, zone } = airport(code);
  const { dateTime, offset } = wallTime(atMs, zone);
  return { airport: code, latitude, longitude, at: dateTime + offset };
}
