import type { Command } from "@/lib/commands/command";
import { refTo } from "@/lib/commands/plan-commands";
import type { StatementKey } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { homewardLegOf, legsOf } from "@/lib/travel/itinerary";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { offerPerson, offersPerson } from "../handoff/hand-off";
import { suggestPersonalTrip } from "../search/policy-taps";
import type { Turn } from "../turn/turn";
import type { Handler, Outcome } from "./outcome";
import { aside } from "./outcome";

// Small talk, and what the traveler did not ask and should know.

export const chat: Handler<"chat"> = (_, { topic }) => aside(say(`chat.${topic}`));

const LEFT_OUT = {
  unknown_landmark: "notice.unknownLandmark",
  not_understood: "notice.notUnderstood",
  cannot_arrange: "notice.cannotArrange",
} as const;

export const tellUnheard: Handler<"unheard"> = (state, { words, why }) => ({
  state: { ...state, unheard: [...state.unheard, words] },
  effect: (turn) => void turn.add(say(LEFT_OUT[why], { said: words })),
});

export const tellNote: Handler<"note"> = (_, { about }) => {
  const adding = (key: StatementKey): Outcome => ({ effect: (turn) => void turn.add(say(key)) });
  switch (about) {
    case "name_given":
      return adding("notice.nameGiven");
    case "remark":
      return adding("notice.remark");
    case "ride_allowed":
      return adding("notice.rideAllowed");
    case "card_removed":
      return { say: [[say("notice.cardRemoved")]] };
    case "passport_removed":
      return { say: [[say("notice.passportRemoved")]] };
    case "from_home":
      return { effect: (turn) => void tellOfHome(turn) };
    case "sounds_personal":
      return {
        closing: (turn) => void (turn.state.policy === "corporate" && suggestPersonalTrip(turn)),
      };
    case "visa":
      return { closing: (turn) => void offerVisaHelp(turn) };
  }
};

function tellOfHome(turn: Turn): void {
  const place = legsOf(turn.state.plan)[0]?.from;
  if (!place) return;
  turn.audit({ type: "profile_used", data: { fields: ["home"] } });
  turn.say(say("profile.fromHome", { place, code: place.code }));
}

/** A question about visas has had its answer already: the agency's own page, or none. */
function offerVisaHelp(turn: Turn): void {
  if (!offersPerson(turn)) turn.say(say("desk.visa"));
  offerPerson(turn, "visa");
}

/** Comes after the reply, which states the dates that were taken. */
export const offerOtherWeek: Handler<"offer_other_week"> = (_, { start, end }) => ({
  closing(turn) {
    const first = { day: start, inFull: true };
    turn.add(say("notice.otherWeek"));
    turn.suggest(
      end ? say("tap.dateRange", { start: first, end: { day: end, inFull: true } }) : first,
    );
    return undefined;
  },
});

/** One booking has one route. The tap starts the other traveler's own, to the same place and days. */
export const offerSeparateTrip: Handler<"offer_separate_trip"> = (_, { from }) => {
  const place = findPlaces(from)[0] ?? from;
  return {
    say: [[say("notice.separateOrigins", { place })]],
    closing(turn) {
      const legs = legsOf(turn.state.plan);
      const [out, back] = [legs[0], homewardLegOf({ legs })];
      const outbound = { from, to: out?.to && refTo(out.to), date: out?.date };
      const inbound = back
        ? [{ from: back.from && refTo(back.from), to: from, date: back.date }]
        : [];
      const commands: Command[] = [
        { type: "start_over" },
        { type: "add_part", kind: "flight", legs: [outbound, ...inbound] },
      ];
      turn.suggest(say("tap.separateTrip", { place }), { type: "commands", commands });
      return undefined;
    },
  };
};
