import { say } from "@/lib/replies/statement";
import { distanceKm } from "@/lib/travel/geo";
import { legsOf } from "@/lib/travel/itinerary";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import type { Handler } from "./outcome";
import { aside } from "./outcome";

/** One airport is searched at each end, so each of the others is a tap. */
export const offerAirports: Handler<"offer_airports"> = ({ plan }, { codes }) => {
  const [{ partId, from, to } = {}] = legsOf(plan);
  const airports = codes.flatMap((code) => findPlaces(code).slice(0, 1));
  if (!partId || !from || !to || airports.length === 0) return aside(say("notice.notApplied"));
  return {
    say: [[say("notice.oneAirport", { from: from.code, to: to.code, others: { all: codes } })]],
    next: "resume",
    closing(turn) {
      for (const { code, center } of airports) {
        const end = distanceKm(center, from.center) < distanceKm(center, to.center) ? "from" : "to";
        const label = say("tap.otherAirport", { end, code });
        turn.suggest(label, { type: "update_leg", partId, leg: 0, wishes: { [end]: code } });
      }
      return undefined;
    },
  };
};
