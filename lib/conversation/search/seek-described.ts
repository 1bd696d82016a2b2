import type { OptionRef } from "@/lib/commands/command";
import { FRESH_FOR_MS } from "@/lib/shopping/availability";
import { isBooked } from "../state/phase";
import type { partInFocus } from "../state/references";
import { cardsMeant, isDescriptive, partMeant } from "../state/references";
import type { PartCard } from "../state/state";
import type { Turn } from "../turn/turn";
import { refreshResults } from "./refresh-results";
import { reportTrouble, restate } from "./report";

/**
 * Looks for what a reference describes among everything that was found, and brings the best onto
 * a verified card after the others. It never pays for a search: stale answers are left alone.
 */
export async function seekDescribed(
  turn: Turn,
  ref: OptionRef,
  likelyPart: typeof partInFocus,
): Promise<void> {
  const { state, scope } = turn;
  const { where, extreme, position, among, name } = ref;
  const partId = partMeant(state, ref, likelyPart) ?? "";
  const search = state.searches[partId];
  if (!search || position || among || isBooked(state)) return;
  // What is not among one option's variants may be in the whole list.
  const isElsewhere = search.results.variants && cardsMeant(state, ref, likelyPart).length === 0;
  if (!isElsewhere && (!isDescriptive(ref) || name)) return;
  if (!extreme && cardsMeant(state, ref, likelyPart).length > 0) return;
  const ageMs = ({ offer }: PartCard): number =>
    scope.clock.now().getTime() - Date.parse(offer.verifiedAt);
  if (search.results.cards.some((card) => ageMs(card) >= FRESH_FOR_MS)) return;

  const sought = name ? undefined : { where, extreme };
  const browse = isElsewhere ? { variants: null, sought } : { count: search.count, sought };
  for (const result of await refreshResults(turn, { [partId]: browse })) {
    restate(turn, search.results, result);
    if (result.choice?.now?.id !== result.choice?.was.id) reportTrouble(turn, result);
  }
}
