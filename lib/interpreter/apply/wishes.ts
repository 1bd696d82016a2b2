import type { Wishes } from "@/lib/commands/plan-commands";
import { WISH_SCHEMAS } from "@/lib/commands/plan-commands";
import { times } from "@/lib/travel/money";
import type { Kind } from "@/lib/travel/offer";
import { kindSchema } from "@/lib/travel/offer";
import type { HotelPart } from "@/lib/travel/plan";
import { firstPart } from "@/lib/travel/plan";
import type { HotelWishes, Intent, Withdrawal } from "../intent/intent";
import { partInQuestion, partsInFocus } from "../intent/trip-in-hand";
import type { Draft } from "./draft";
import { contextNow, edit, wish } from "./draft";

const MAX_STARS = 5;

/** A wish that names no part is for every part of its kind. */
function wishOfAll(draft: Draft, kind: Kind, wishes: Wishes): void {
  for (const part of partsInFocus(contextNow(draft), kind)) wish(draft, part, wishes);
}

export function withdraw(draft: Draft, withdrawn: Withdrawal[]): void {
  if (withdrawn.includes("budget")) edit(draft, { type: "set_budget", amount: null });
  const names = withdrawn.flatMap((it) => (it === "budget" ? ["maxTotal", "maxNightly"] : it));
  for (const kind of kindSchema.options) {
    const own = names.filter((name) => name in WISH_SCHEMAS[kind].shape);
    wishOfAll(draft, kind, Object.fromEntries(own.map((name) => [name, null])));
  }
}

function applyBudgets(draft: Draft, { budgets }: Intent): void {
  const { party } = draft.plan;
  const heads = (party?.adults ?? 1) + (party?.childAges?.length ?? 0);
  for (const { covers, limit } of budgets) {
    const whole = covers.endsWith("_each") ? times(limit, heads) : limit;
    if (covers === "night") wishOfAll(draft, "hotel", { maxNightly: limit });
    else if (covers.startsWith("flight") && firstPart(draft.plan, "flight"))
      wishOfAll(draft, "flight", { maxTotal: whole });
    else edit(draft, { type: "set_budget", amount: whole });
  }
}

export function wishOfStay(draft: Draft, stay: HotelPart, said: HotelWishes): void {
  const { rooms, freeCancellation } = said;
  const stars = said.stars && Math.min(said.stars, MAX_STARS);
  const wished = new Set([...(stay.amenities ?? []), ...said.amenities]);
  const kept = [...wished].filter((it) => !said.droppedAmenities.includes(it));
  const isSaid = said.amenities.length + said.droppedAmenities.length > 0;
  const amenities = isSaid ? (kept.length > 0 ? kept : null) : undefined;
  wish(draft, stay, { rooms, stars, freeCancellation, amenities });
}

export function nameStay(
  draft: Draft,
  stay: HotelPart,
  { hotelName, hotelNameInFull }: HotelWishes,
): void {
  if (hotelName && hotelName !== stay.name)
    wish(draft, stay, { name: hotelName, nameInFull: hotelNameInFull });
}

export function applyWishes(draft: Draft, intent: Intent): void {
  const { cabin, airline, nonstop, noBasicFares, meal, seat, carClass } = intent;
  // Whatever is said of stops takes the place of an earlier limit.
  const maxStops = nonstop === undefined ? undefined : (intent.maxStops ?? null);
  wishOfAll(draft, "flight", { cabin, airline, nonstop, maxStops, noBasicFares, meal, seat });
  wishOfAll(draft, "car", { carClass });
  for (const stay of partsInFocus(contextNow(draft), "hotel")) wishOfStay(draft, stay, intent);
  const named = partInQuestion(contextNow(draft), "hotel");
  if (named) nameStay(draft, named, intent);
  applyBudgets(draft, intent);
}
