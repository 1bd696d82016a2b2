import type { Action } from "@/lib/commands/action";
import type { OptionView, View } from "@/lib/conversation/view/schema";
import type { Manifest } from "@/lib/travel/party";
import type { Day } from "@/lib/travel/time";
import { addDays } from "@/lib/travel/time";

// What a traveler can tap on the screen, part by part.

const MEND_TYPES: Action["type"][] = ["commands", "remove_part", "travelers"];

/** The options of each part that is still to be chosen, in travel order. */
export function unchosenParts({ parts, options, selected }: View): OptionView[][] {
  return parts
    .map(({ id }) => options.filter(({ partId }) => partId === id))
    .filter((ofPart) => !ofPart.some(({ id }) => selected.includes(id)));
}

export function firstOptions(view: View): string[] {
  return unchosenParts(view).flatMap(([first]) => first?.id ?? []);
}

export function suggestedActions({ suggestions }: View): Action[] {
  return suggestions.flatMap(({ send }) => ("action" in send ? send.action : []));
}

/** Gives the sandbox's made-up travelers. */
export function sampleTravelers(
  { sandbox, itinerary }: View,
  driverAge?: number,
): Action | undefined {
  const [sample, start] = [sandbox?.sampleManifest, itinerary[0]?.start];
  if (!sample) return undefined;
  return { type: "travelers", ...(start ? withDriverAged(sample, driverAge, start) : sample) };
}

/** The first traveler drives, and on `day` is half a year past that birthday. */
export function withDriverAged(manifest: Manifest, age: number | undefined, day: Day): Manifest {
  if (age === undefined) return manifest;
  const bornOn = addDays(day, -Math.ceil((age + 0.5) * 365.25));
  const travelers = manifest.travelers.map((traveler, position) =>
    position === 0 ? { ...traveler, bornOn } : traveler,
  );
  return { ...manifest, travelers };
}

/** The mend that is offered for a trip that was refused a quote, or else for its first warning. */
export function offeredMend(view: View): { action: Action; isRefusal: boolean } | undefined {
  if (view.quote) {
    const send = view.quote.warnings[0]?.mend.send;
    return send && "action" in send ? { action: send.action, isRefusal: false } : undefined;
  }
  if (!view.manifest || view.parts.length === 0 || unchosenParts(view).length > 0) return undefined;
  const action = suggestedActions(view).find(({ type }) => MEND_TYPES.includes(type));
  return action && { action, isRefusal: true };
}
