import type { Item } from "../grammar/entities";
import { isVisited, townOf } from "../intent/towns";
import type { Message } from "../roles/message";
import { after, before, holds, isNegated, productOf } from "../roles/message";
import { leadOf, roleOfPlace } from "../roles/places";
import { lengthsOf } from "../roles/stay";
import { is, isBreak } from "../words/word";

/** `after`, `before` and `replaces` point at a place that the trip already has. */
export type PlaceRole = "from" | "place" | "after" | "before" | "replaces" | "refused";

function anchorAt(message: Message, at: number): PlaceRole | undefined {
  const { items, baseLanguage } = message;
  const [cue, earlier] = before(message, at).filter(
    (it) =>
      is(it, "of", "after", "before", "insteadOf") ||
      !is(it, "the", "my", "to", "in", "go", "leave", "product:hotel", "self", "we"),
  );
  // In "mejor salgo de Niza" the "de" is "from".
  const isInstead = is(cue, "of", "than") && is(earlier, "change") && !is(items[at - 2], "leave");
  if (isInstead || is(cue, "insteadOf")) return "replaces";
  const next = after(message, at).find((it) => !is(it, "stay", "airport", "of", "product:hotel"));
  const side = baseLanguage === "zh" ? next : cue;
  if (is(side, "after")) return "after";
  if (is(side, "before")) return "before";
  if (isSwapped(message, at)) return "replaces";
  // "Cut Tokyo to four nights" shortens the stay.
  if (is(items[at + 1], "to") && holds(items[at + 2], "count")) return undefined;
  // "Drop the London to Paris flight" refuses the flight, and neither town.
  const isRoute = is(items[at + 1], "to", "dash") && holds(items[at + 2], "place");
  if (isRoute && is(items[at + 3], "product:flight", "legWord")) return undefined;
  const isRefusedAfter =
    baseLanguage === "zh"
      ? is(items[at + 1], "absent")
      : is(items[at + 1], "copula") &&
        /^(off|out)$/.test(items[at + 2]?.text ?? "") &&
        isBreak(items[at + 3]);
  const back = before(message, at)
    .slice(0, 2)
    .findIndex((it) => is(it, "back"));
  const isWayBackRefused =
    back >= 0 && !is(items[at - 1], "from") && isNegated(message, at - 1 - back);
  return isNegated(message, at) || isRefusedAfter || isWayBackRefused ? "refused" : undefined;
}

/** "Swap Florence for Siena", 把大阪改成京都: a place of the trip, then one that takes its place. */
function isSwapped(message: Message, at: number): boolean {
  const { items, context, baseLanguage } = message;
  const [link, other] = after(message, at).filter(
    (it) => !productOf(it) && !is(it, "of", "a", "option"),
  );
  const [old, fresh] = [items[at]?.entity, other?.entity];
  if (
    old?.type !== "place" ||
    fresh?.type !== "place" ||
    (is(items[at - 1], "from") && !is(items[at - 1], "of"))
  )
    return false;
  const isSwap =
    baseLanguage === "zh"
      ? is(link, "change")
      : is(link, "to", "for", "with") && before(message, at).some((it) => is(it, "rebook"));
  return (
    isSwap &&
    isVisited(context.plan, townOf(old.text, context)) &&
    !isVisited(context.plan, townOf(fresh.text, context))
  );
}

/** The first of "between Rome and Florence", where the trip already goes to both. */
function opensGap({ items, context }: Message, at: number): boolean {
  const isOnTrip = (item: Item | undefined): boolean =>
    item?.entity?.type === "place" && isVisited(context.plan, townOf(item.entity.text, context));
  return is(items[at - 1], "between") && isOnTrip(items[at]) && isOnTrip(items[at + 2]);
}

/** Undefined for a second choice ("or Burbank") and for a mere connection. */
export function placeRoleAt(message: Message, at: number): PlaceRole | undefined {
  const { items, baseLanguage } = message;
  const [cue] = leadOf(message, at);
  if (is(cue, "or") && !is(cue, "change")) return undefined;
  if (is(cue, "via") && lengthsOf(message).length === 0) return undefined;
  if (opensGap(message, at - 2)) return undefined;
  const anchor = opensGap(message, at) ? "after" : anchorAt(message, at);
  if (anchor) return anchor;
  const endsWithBack = is(items[at + 1], "back") && isBreak(items[at + 2]) && !is(cue, "to");
  if (baseLanguage === "zh" && (is(items[at + 1], "exit") || endsWithBack)) return "from";
  // "London back to Sydney", "Oslo home on the 10th".
  const isBound =
    items[at + 1]?.text === "home" || holds(items[at + (is(items[at + 2], "to") ? 3 : 2)], "place");
  // "Back home in Seattle".
  if (cue?.text === "home in" && is(items[at - 2], "back", "arrive", "copula")) return "place";
  if (is(items[at + 1], "back") && isBound && !is(cue, "to", "in")) return "from";
  if (
    is(cue, "exit") ||
    (baseLanguage === "es" &&
      cue?.text === "por" &&
      before(message, at).some((it) => is(it, "back")))
  )
    return "from";
  const isChained = is(cue, "dash", "slash") && holds(items[at - 2], "place");
  return roleOfPlace(message, at) === "origin" && !isChained ? "from" : "place";
}
