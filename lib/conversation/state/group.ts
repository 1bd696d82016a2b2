import { z } from "zod";
import { digestOf } from "@/lib/platform/digest";
import { type GroupQuote, groupQuoteSchema } from "@/lib/shopping/group-rate";
import type { HotelQuery } from "@/lib/suppliers/ports";
import { MAX_SEATS } from "@/lib/travel/party";
import type { Plan } from "@/lib/travel/plan";
import { firstPart, mostRooms } from "@/lib/travel/plan";

export const FEWEST_GROUP_ROOMS = 5;

/** The group talks about one hotel search. Another search begins them anew. */
export const groupStateSchema = z.object({
  queryKey: z.string(),
  /** The hotels that have been approached. */
  asked: z.array(z.string()),
  /** Those that agreed, cheapest first. */
  quotes: z.array(groupQuoteSchema),
  onShow: groupQuoteSchema.optional(),
  /** The request that is out by email. */
  waitingOn: z.string().optional(),
});
export type GroupState = z.infer<typeof groupStateSchema>;

export function groupQuoteFor(
  group: GroupState | undefined,
  query: HotelQuery,
  now: Date,
): GroupQuote | undefined {
  if (!group?.onShow || group.queryKey !== digestOf(query)) return undefined;
  return new Date(group.onShow.expiresAt) > now ? group.onShow : undefined;
}

/** Rooms for a group that the chat can book by itself: no flight, and names that fit one booking. */
function isGroupStay(plan: Plan): boolean {
  const rooms = mostRooms(plan);
  const guests = (plan.party?.adults || rooms) + (plan.party?.childAges?.length ?? 0);
  return !firstPart(plan, "flight") && rooms >= FEWEST_GROUP_ROOMS && guests <= 2 * MAX_SEATS;
}

/** More than one order can hold. Rooms alone are for the group-rate negotiator instead. */
export function isLargeGroup(plan: Plan): boolean {
  const { adults = 0, childAges = [], lapInfants = 0 } = plan.party ?? {};
  return adults + childAges.length - lapInfants > MAX_SEATS && !isGroupStay(plan);
}
