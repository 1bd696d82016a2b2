import type { Question } from "@/lib/commands/question";
import { type Statement, type StatementKey, say, type Value } from "@/lib/replies/statement";
import { MAX_SEATS } from "@/lib/travel/party";
import type { Place } from "@/lib/travel/place";
import type { Turn } from "../turn/turn";

const DATE_DOUBTS = {
  weekday_mismatch: "ask.weekdayMismatch",
  day_month_order: "ask.whichDate",
  vague: "ask.vagueDate",
  no_such_day: "ask.noSuchDay",
  past: "ask.pastDate",
  reversed: "ask.reversedDates",
  too_far_ahead: "ask.tooFarAhead",
} as const satisfies Record<string, StatementKey>;

const PARTY_DOUBTS = {
  nobody: "ask.nobody",
  no_adult: "ask.noAdult",
  too_many: "ask.tooMany",
  too_many_laps: "ask.tooManyLaps",
  too_many_rooms: "ask.tooManyRooms",
} as const satisfies Record<string, StatementKey>;

/** Words a doubt and offers its answers. `askAgain` gives the plain question about its field. */
export function wordDoubt(turn: Turn, doubt: Question, askAgain: () => Statement): Statement[] {
  const offer = (choices: Value[]): Value => {
    for (const choice of choices) turn.suggest(choice);
    return { any: choices };
  };
  switch (doubt.type) {
    case "missing":
      return [askAgain()];
    case "which_place": {
      const choices = offer(doubt.choices.map((place) => withRegion(turn, place, doubt.choices)));
      return [say("ask.whichPlace", { choices })];
    }
    case "place_ideas":
      return [say("ask.placeIdeas", { choices: offer(doubt.choices) })];
    case "unknown_place":
      return [say("ask.unknownPlace", { said: doubt.said })];
    case "same_place":
      return [say("ask.samePlace"), askAgain()];
    case "which_date": {
      const choices = offer(doubt.choices.map((day) => ({ day, inFull: true })));
      return [say(DATE_DOUBTS[doubt.why], { choices })];
    }
    case "which_leg":
      offer([say("tap.outbound"), say("tap.inbound")]);
      return [say("ask.whichLeg", { day: { day: doubt.day } })];
    case "impossible_date":
      return [say(DATE_DOUBTS[doubt.why], { today: { day: turn.today } }), askAgain()];
    case "impossible_party":
      if (doubt.why === "too_many") turn.suggest(say("tap.handoff"), { type: "handoff" });
      else if (doubt.why === "too_many_laps") turn.suggest(say("tap.ownSeat"));
      else if (doubt.why === "no_adult") suggestEscort(turn);
      else for (const count of [1, 2]) turn.suggest(say("word.adults", { count }));
      return [say(PARTY_DOUBTS[doubt.why], { max: MAX_SEATS })];
  }
}

function suggestEscort(turn: Turn): void {
  for (const count of [1, 2]) turn.suggest(say("word.adults", { count }));
  turn.suggest(say("tap.handoff"), { type: "handoff", cause: "child_alone" });
}

/** "Portland, Maine" among namesakes of one country; "San José, Costa Rica" across countries. */
function withRegion({ formatter }: Turn, place: Place, namesakes: Place[]): Value {
  const { countryCode, region } = place;
  const sharesCountry = namesakes.some((o) => o !== place && o.countryCode === countryCode);
  const country = new Intl.DisplayNames(formatter.language, { type: "region" }).of(countryCode);
  const area = (sharesCountry || countryCode === "US" ? region : undefined) ?? country;
  return say("shop.placeIn", { place, area: area ?? countryCode });
}
