import type { Command } from "@/lib/commands/command";
import { bagsAmong, seatsAmong } from "@/lib/travel/extra";
import { partsOfKind } from "@/lib/travel/plan";
import type { ReadingContext } from "../intent/context";
import { whyLost } from "../intent/intent";
import { normalize } from "../words/tokens";
import { type ExtrasCommand, type Mention, mentionsOfExtras } from "./extras-words";

type Context = Pick<ReadingContext, "plan" | "shown" | "phase" | "focus"> & { awaited?: unknown };

/** An exception's reason may name any of these, and asks for none. */
const EXCEPTION = /exception|excepci|例外|特批/i;
const HOTEL = /hotel|room|habitaci|alojam|酒店|[饭飯]店|住/i;
const LOOSE_ENDS =
  /(?:^|(?<=[,;.!?。]))[\s,;.!?¿¡。、]+|(?:[\s,;、¿]|\b(?:and|with|but|y|con|pero)\b)+(?=[.!?。]*$)/gi;

/**
 * Takes out the words for bags, seats and special requests, so that the rest is read without
 * them: their counts are no head count, and "late arrival" is no hour for a flight.
 */
export function extrasIn(typed: string, context: Context): { commands: Command[]; rest: string } {
  const text = normalize(typed);
  const isOtherBusiness = context.focus || context.awaited || EXCEPTION.test(text);
  const meant = (isOtherBusiness ? [] : mentionsOfExtras(text)).flatMap((mention) => {
    const command = commandFor(mention, context);
    return command ? { ...mention, command } : [];
  });
  if (meant.length === 0) return { commands: [], rest: typed };

  let [rest, from] = ["", 0];
  for (const mention of meant) {
    const { start, end } = mention;
    rest += text.slice(from, Math.max(from, start)) + standIn(mention, text, context);
    from = Math.max(from, end);
  }
  rest = (rest + text.slice(from)).replace(LOOSE_ENDS, (loose, at) =>
    at > 0 && /^\s+$/.test(loose) ? " " : "",
  );
  return { commands: joined(meant.map(({ command }) => command)), rest: normalize(rest) };
}

/** What of a mention the rest of the message still needs. */
function standIn(
  { command, start, end, seatCount = 0 }: Mention,
  text: string,
  { plan, phase }: Context,
): string {
  if (seatCount > 1 && plan.parts.length === 0) return `, ${seatCount} pax, `;
  // A pet also narrows the hotels to those that take one.
  const isPet = command.type === "special_requests" && command.add?.[0]?.type === "pet";
  const hasHotel = partsOfKind(plan, "hotel").length > 0 || HOTEL.test(text);
  return isPet && hasHotel && (phase ?? "planning") === "planning" ? text.slice(start, end) : ", ";
}

/** Undefined where the words are better left to the reader: there is nothing for them to undo or price. */
function commandFor(
  { command, isRefused, isOfPrice }: Mention,
  { plan, shown, phase }: Context,
): ExtrasCommand | undefined {
  const flights = partsOfKind(plan, "flight");
  const picks = flights.flatMap((flight) => flight.picks?.extras ?? []);
  const isChosen = shown.some((card) => card.isChosen && card.listing.kind === "flight");
  const isFlightless = plan.parts.length > 0 && flights.length === 0;
  switch (command.type) {
    case "show_extras":
      return isRefused || (isOfPrice && (!isChosen || phase === "booked")) ? undefined : command;
    case "set_bags":
      if (isRefused)
        return plan.bags || bagsAmong(picks).length > 0
          ? { type: "set_bags", count: 0 }
          : undefined;
      return command;
    case "choose_seats":
      if (isRefused)
        return plan.seating || seatsAmong(picks).length > 0
          ? { type: "choose_seats", isNone: true }
          : undefined;
      return isFlightless || (command.seats && shown.length === 0) ? undefined : command;
    case "special_requests": {
      const types = command.add?.map(({ type }) => type) ?? [];
      if (!isRefused) return isFlightless && types.includes("wheelchair") ? undefined : command;
      const isMade = plan.requests?.some(({ type }) => types.includes(type));
      return isMade ? { type: "special_requests", remove: types } : undefined;
    }
  }
}

/** One command for all the requests, and one for all that is wished of the seats. */
function joined(commands: ExtrasCommand[]): Command[] {
  const requests = commands.filter((it) => it.type === "special_requests");
  const [add, remove] = [
    requests.flatMap((it) => it.add ?? []),
    requests.flatMap((it) => it.remove ?? []),
  ];
  const isSeatWish = (it: ExtrasCommand): boolean =>
    it.type === "choose_seats" && !it.seats && !it.isNone;
  const wishes = commands.filter(isSeatWish);
  const bags = commands.filter((it) => it.type === "set_bags");
  // "A bag for me and two for the kids' things" is three. "No bags, well, one" is the last.
  const count = bags.reduce((total, it) => (it.count === 0 ? 0 : total + it.count), 0);
  return [
    ...bags
      .slice(-1)
      .map((it) => ({ ...it, count: bags.some(({ isEach }) => isEach) ? it.count : count })),
    ...commands.filter((it) => it.type === "choose_seats" && !isSeatWish(it)),
    ...(wishes.length > 0 ? [Object.assign({}, ...wishes)] : []),
    ...(requests.length > 0
      ? [
          {
            type: "special_requests",
            ...(add.length > 0 && { add }),
            ...(remove.length > 0 && { remove }),
          } as const,
        ]
      : []),
    ...commands.filter((it) => it.type === "show_extras").slice(0, 1),
  ];
}

/** What is left of such a message may be no message at all, and then needs no answer of its own. */
export function isLeftOver(command: Command): boolean {
  return !!whyLost(command) || (command.type === "note" && command.about === "remark");
}
