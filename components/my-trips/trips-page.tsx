"use client";

import { Luggage } from "lucide-react";
import type { ReactNode } from "react";
import { type JourneyView, tripListSchema } from "@/lib/itinerary/schema";
import { SignInPrompt } from "../account/signed-out";
import { useResource } from "../api/use-resource";
import { useTranslator } from "../i18n/provider";
import { EmptyState } from "../staff/states";
import { TravelerPage } from "./traveler-page";
import { TripCard } from "./trip-card";

const REFRESH_MS = 10_000;

export function TripsPage(): ReactNode {
  const w = useTranslator("myTrips");
  const resource = useResource("/api/v1/trips", tripListSchema, { everyMs: REFRESH_MS });
  return (
    <TravelerPage title={w("trips")} place="trips" resource={resource}>
      {({ trips }) => (
        <>
          {trips.length === 0 && <SignInPrompt />}
          {trips.length === 0 && (
            <EmptyState icon={Luggage} title={w("list.empty")}>
              {w("list.emptyHint")}
            </EmptyState>
          )}
          <Group title={w("list.upcoming")} trips={trips.filter((trip) => trip.isUpcoming)} />
          <Group title={w("list.past")} trips={trips.filter((trip) => !trip.isUpcoming)} />
        </>
      )}
    </TravelerPage>
  );
}

function Group({ title, trips }: { title: string; trips: JourneyView[] }): ReactNode {
  if (trips.length === 0) return null;
  return (
    <section aria-label={title} className="space-y-3">
      <h2 className="eyebrow">{title}</h2>
      {trips.map((trip) => (
        <TripCard key={trip.id} trip={trip} />
      ))}
    </section>
  );
}
