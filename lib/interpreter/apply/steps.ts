import { staysOf, visitsOf } from "@/lib/travel/itinerary";
import type { Plan } from "@/lib/travel/plan";
import type { Intent } from "../intent/intent";
import { addStayInEachCity } from "./add-stay";
import { applyCars } from "./cars";
import type { Draft } from "./draft";
import { townIn } from "./legs";
import { isSameVisit } from "./nights";
import { applyRoute } from "./route";
import { applyStays } from "./stays";

function hasBedEverywhere(plan: Plan): boolean {
  const stays = staysOf(plan);
  const visits = visitsOf(plan);
  return (
    visits.length > 0 && visits.every((visit) => stays.some((it) => isSameVisit(it.visit, visit)))
  );
}

/** Legs go first, since stays and cars follow them. */
export function applySteps(draft: Draft, intent: Intent): void {
  const { plan } = draft;
  applyRoute(draft, intent);
  applyStays(draft, intent);
  applyCars(draft, intent);
  // A city that is added to a trip with a hotel in every city gets one too.
  const isExtended = hasBedEverywhere(plan) && visitsOf(draft.plan).length > visitsOf(plan).length;
  if (!isExtended && !(intent.isStayInEachCity && intent.steps.length > 0)) return;
  const refused = intent.steps.filter((it) => it.kind === "hotel" && it.action === "remove");
  addStayInEachCity(
    draft,
    refused.map(({ place }) => townIn(draft, place)),
  );
}
