import { maskLoyaltyNumber, withLoyalty } from "@/lib/accounts/profile/loyalty";
import type { Loyalty } from "@/lib/accounts/profile/schema";
import { changeProfile, loadProfile } from "@/lib/accounts/profile/store";
import { type Statement, say } from "@/lib/replies/statement";
import { airlineName } from "@/lib/travel/airlines";
import { type LoyaltyMention, readLoyalty } from "@/lib/understanding/profile/loyalty-mention";
import { isBooked } from "../state";
import type { Turn } from "../turn/turn";

/** Saves at once, so that a quote made in this same turn has the number. Twice does no harm. */
export async function takeLoyalty(turn: Turn, mentions: LoyaltyMention[]): Promise<void> {
  const { scope, conversation, state } = turn;
  state.isLoyaltyAsked = undefined;
  for (const { number, airline, isOtherTrade } of mentions) {
    if (isOtherTrade) turn.add(say("profile.onlyAirlines"));
    else if (!number) await askForNumber(turn);
    else {
      await scope.db.$transaction((tx) =>
        changeProfile(tx, conversation.userId, (profile) => {
          return { ...profile, loyalty: withLoyalty(profile.loyalty, { airline, number }) };
        }),
      );
      turn.audit({ type: "profile_saved", data: { fields: ["loyalty"] } });
      turn.add(
        say("profile.loyaltySaved", { number: loyaltyPhrase({ airline, number }) }),
        !airline && say("profile.loyaltyAnyAirline"),
        isBooked(state) && say("profile.loyaltyNotOnBooked"),
      );
    }
  }
}

/** While a person answers, the thread shows a number only masked, so it must still be saved. */
export function keepLoyaltyNumbers(turn: Turn): Promise<void> {
  const { mentions } = readLoyalty(turn.typed, turn.state.isLoyaltyAsked);
  return takeLoyalty(
    turn,
    mentions.filter(({ number }) => number),
  );
}

async function askForNumber(turn: Turn): Promise<void> {
  const { loyalty } = await loadProfile(turn.scope.db, turn.conversation.userId);
  turn.state.isLoyaltyAsked = true;
  turn.say(
    loyalty.length > 0 &&
      say("profile.loyaltyKept", { numbers: { all: loyalty.map(loyaltyPhrase) } }),
    say("profile.loyaltyAsk"),
  );
}

export function loyaltyPhrase({ airline, number }: Omit<Loyalty, "id">): Statement {
  const masked = maskLoyaltyNumber(number);
  return airline
    ? say("profile.numberWith", { airline: airlineName(airline), masked })
    : say("profile.number", { masked });
}
