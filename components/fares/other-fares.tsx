import type { ReactNode } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { onDemand } from "../ui/on-demand";

const FareCalendar = onDemand(async () => (await import("./fare-calendar")).FareCalendar);
const NearbyAirports = onDemand(async () => (await import("./nearby-airports")).NearbyAirports);

/** What other days and airports would cost, until a flight is chosen. */
export function OtherFares({ view }: { view: View }): ReactNode {
  const { fareCalendar, nearbyAirports, options, selected } = view;
  if (options.some(({ id, kind }) => kind === "flight" && selected.includes(id))) return null;
  return (
    <>
      {fareCalendar.length > 1 && <FareCalendar view={view} />}
      {nearbyAirports.length > 0 && <NearbyAirports airports={nearbyAirports} />}
    </>
  );
}
