import { say } from "@/lib/replies/statement";
import { openQuestions } from "@/lib/understanding/questions";
import type { Action, ChipId } from "../action";
import { selectBundle } from "../bundles/respond";
import { cancelTrip, checkPayment, refuseWhileBooking } from "../checkout/booked-trip";
import { confirm, keepSurvivors, renewQuote } from "../checkout/confirm";
import { takeTravelers } from "../checkout/travelers";
import { fitCar } from "../choosing/car-hours";
import { showMore } from "../choosing/refine";
import { select } from "../choosing/select";
import { respondToDisruption } from "../disruption/respond";
import { askForException, withdrawRequests } from "../exceptions/request";
import { askForGroupRate } from "../group/ask";
import { endHandoff, handOff } from "../handoff/hand-off";
import { advance } from "../planning/advance";
import { changeRequest } from "../planning/change-request";
import { CHIP_FIELDS, CHIP_REMOVALS } from "../planning/chip-edits";
import { serviceByAction, serviceByChip } from "../servicing/by-action";
import { cardsOf } from "../state";
import type { Turn } from "../turn/turn";
import { resume, retrySearch, setPolicy } from "./moves";
import { respondToText } from "./to-text";

export async function respondToAction(turn: Turn, action: Action): Promise<void> {
  turn.state.changedChips = [];
  if (action.type === "handoff") return handOff(turn);
  if (action.type === "end_handoff") {
    endHandoff(turn);
    return resume(turn);
  }
  if (action.type === "cancel_trip") return cancelTrip(turn, action);
  if (action.type === "check_payment") return checkPayment(turn);
  if (await refuseWhileBooking(turn)) return;
  switch (action.type) {
    case "select": {
      const chosen = cardsOf(turn.state).filter(({ id }) => action.optionIds.includes(id));
      return select(turn, chosen);
    }
    case "select_bundle":
      return selectBundle(turn, action.bundleId);
    case "disruption":
      return respondToDisruption(turn, action);
    case "ask_group_rate":
      return askForGroupRate(turn);
    case "travelers":
      return takeTravelers(turn, { contact: action.contact, travelers: action.travelers });
    case "confirm":
      return confirm(turn, action);
    case "review":
      return renewQuote(turn);
    case "change_trip":
    case "keep_trip":
    case "book_separately":
    case "ask_exchange":
      return serviceByAction(turn, action);
    case "keep":
      return keepSurvivors(turn);
    case "set_policy":
      return setPolicy(turn, action.policy);
    case "request_exception":
      return askForException(turn, action);
    case "withdraw_exception":
      return withdrawRequests(turn, action.about);
    case "fit_car":
      return fitCar(turn);
    case "retry_search":
      return retrySearch(turn);
    case "show_more":
      return showMore(turn, action.kind);
    case "edit":
      return edit(turn, action.chip, action.text);
    case "remove":
      return remove(turn, action.chip);
  }
}

async function edit(turn: Turn, chip: ChipId, text: string): Promise<void> {
  if (chip !== "hotelName") return respondToText(turn, text, CHIP_FIELDS[chip]);
  const { request, questions } = turn.state;
  const named = { ...request, hotel: { ...request.hotel, name: text } };
  const open = openQuestions(named, turn.today, questions);
  if (await serviceByChip(turn, named, open)) return;
  changeRequest(turn, named, open);
  return advance(turn);
}

async function remove(turn: Turn, chip: ChipId): Promise<void> {
  const { request, questions } = turn.state;
  const rest = CHIP_REMOVALS[chip]?.(request) ?? request;
  const open = openQuestions(rest, turn.today, questions);
  if (await serviceByChip(turn, rest, open)) return;
  changeRequest(turn, rest, open);
  if (turn.messages.length === 0) turn.say(say("chat.okay"));
  return advance(turn);
}
