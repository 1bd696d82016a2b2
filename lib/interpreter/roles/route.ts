import { legsOf } from "@/lib/travel/itinerary";
import { keyOf } from "@/lib/travel/places/spelling";
import type { PlaceMention } from "../intent/intent";
import { is } from "../words/word";
import type { Message } from "./message";
import { before, endsSentence } from "./message";
import type { PlacedMention } from "./places";

export type Route = { places: PlaceMention[]; isReturn: boolean };

function placed({ places }: Route, role: PlaceMention["role"]): string | undefined {
  return places.find((it) => it.role === role)?.text;
}

/** "Back to Boston" says where home is, if nothing else has. */
function goHome(route: Route, message: Message, { role, text }: PlacedMention): void {
  const home = role === "origin" ? "destination" : "origin";
  const isKnown = placed(route, home) ?? legsOf(message.context.plan)[0]?.from;
  if (!isKnown) route.places.push({ role: home, text });
  route.isReturn = true;
}

/** The two ends of a flight, and whether it comes back. Longer routes are read in itinerary/. */
export function routeOf(message: Message, mentions: PlacedMention[], canFly: boolean): Route {
  const route: Route = { places: [], isReturn: false };
  for (const mention of mentions) {
    const { role, text, at } = mention;
    const origin = placed(route, "origin");
    const isLater = canFly && placed(route, "destination") !== undefined;
    const isCorrected = before(message, at, endsSentence).some(
      (it) => is(it, "change") || (is(it, "act:wait") && !is(it, "stopWord")),
    );
    if (role === "stay" || role === "pick_up") route.places.push({ role, text });
    else if (isLater && role === "origin" && origin) continue;
    else if (mention.isHomeward) goHome(route, message, mention);
    else if (!isLater || role !== "destination") route.places.push({ role, text });
    else if (origin && keyOf(origin) === keyOf(text)) route.isReturn = true;
    else if (isCorrected) route.places.push({ role, text });
  }
  return route;
}
