import type { Command } from "@/lib/commands/command";
import type { Phase } from "../state/phase";
import {
  askExceptionStatus,
  askPolicy,
  claimApproval,
  requestPolicyException,
  setPolicy,
  withdrawPolicyException,
} from "./apply-policy";
import { askAssistant } from "./ask-assistant";
import { askBooking } from "./ask-booking";
import { askDocuments } from "./ask-documents";
import { askPages } from "./ask-pages";
import { askTrip } from "./ask-trip";
import {
  askGroupRate,
  filterAgainst,
  rejectOptions,
  retrySearch,
  showMore,
  sortOptions,
  unsortOptions,
} from "./browse-options";
import { callPerson, leavePerson } from "./call-person";
import { cancelLeg, cancelTrip } from "./cancel-trip";
import {
  answerDisruption,
  askExchange,
  askWhichTrip,
  bookSeparately,
  changeTrip,
  keepTrip,
} from "./change-trip";
import { chooseSeats, setBags, setExtras, showExtras } from "./choose-extras";
import { askBundles, askLowest, askOptions, askTotal } from "./describe-options";
import { applyEdit, startOver } from "./edit-plan";
import { fillTravelers } from "./fill-travelers";
import { flexDates, pickDays } from "./flex-dates";
import { agree, checkPayment, decline, keepSurvivors, reviewAgain } from "./go-to-review";
import { chat, offerOtherWeek, offerSeparateTrip, tellNote, tellUnheard } from "./make-remarks";
import { makeRequests } from "./make-requests";
import { offerAirports } from "./offer-airports";
import { offerEdit } from "./offer-edit";
import type { Handler } from "./outcome";
import { recommend } from "./recommend";
import { reverseRoute } from "./reverse-route";
import { fitCar, selectBundle, selectOptions, unselectOptions } from "./select-options";
import { setTravelers } from "./set-travelers";
import { showVariants } from "./show-variants";
import { revisit, undo } from "./undo";
import { repeatTrip, saveHome, saveLoyalty } from "./use-profile";

/**
 * What a command may do in a phase. `wait` puts it off until the booking has ended, and `closed`
 * answers that this is already booked.
 */
type Permit = "run" | "wait" | "closed";
type Permits = Record<Phase, Permit>;

const ALWAYS: Permits = { planning: "run", booking: "run", booked: "run", changing: "run" };
const AT_REST: Permits = { ...ALWAYS, booking: "wait" };
const UNBOOKED: Permits = { ...AT_REST, booked: "closed" };

type Row<T extends Command["type"]> = {
  handle: Handler<T>;
  phases: Permits;
  /** An agent at the desk may search with it. An agent never chooses or books for a traveler. */
  isSearch?: true;
  /** It tries to move the trip on, so several in vain mean that the traveler is stuck. */
  isAttempt?: true;
};

const SEARCH = { isSearch: true, isAttempt: true } as const;
const EDIT = { handle: applyEdit, phases: AT_REST, ...SEARCH };

export const HANDLERS: { [T in Command["type"]]: Row<T> } = {
  add_part: EDIT,
  update_part: EDIT,
  remove_part: EDIT,
  filter: EDIT,
  unfilter: EDIT,
  add_leg: EDIT,
  update_leg: EDIT,
  remove_leg: EDIT,
  shift: EDIT,
  set_party: EDIT,
  set_budget: EDIT,
  clarify: EDIT,
  reverse_route: { handle: reverseRoute, phases: AT_REST, ...SEARCH },
  flex_dates: { handle: flexDates, phases: UNBOOKED, ...SEARCH },
  pick_days: { handle: pickDays, phases: AT_REST, ...SEARCH },
  start_over: { handle: startOver, phases: AT_REST, isSearch: true },
  revisit: { handle: revisit, phases: UNBOOKED },
  undo: { handle: undo, phases: AT_REST },

  select: { handle: selectOptions, phases: UNBOOKED, isAttempt: true },
  select_bundle: { handle: selectBundle, phases: UNBOOKED, isAttempt: true },
  unselect: { handle: unselectOptions, phases: UNBOOKED },
  reject: { handle: rejectOptions, phases: UNBOOKED, ...SEARCH },
  show_more: { handle: showMore, phases: UNBOOKED, ...SEARCH },
  show_variants: { handle: showVariants, phases: UNBOOKED, isSearch: true },
  unsort: { handle: unsortOptions, phases: UNBOOKED, isSearch: true },
  filter_against: { handle: filterAgainst, phases: AT_REST, ...SEARCH },
  sort: { handle: sortOptions, phases: AT_REST, ...SEARCH },
  retry_search: { handle: retrySearch, phases: AT_REST, ...SEARCH },
  fit_car: { handle: fitCar, phases: AT_REST, isSearch: true },
  ask_group_rate: { handle: askGroupRate, phases: AT_REST },

  extras: { handle: setExtras, phases: AT_REST },
  set_bags: { handle: setBags, phases: AT_REST },
  choose_seats: { handle: chooseSeats, phases: AT_REST },
  show_extras: { handle: showExtras, phases: AT_REST },
  special_requests: { handle: makeRequests, phases: AT_REST },

  ask_options: { handle: askOptions, phases: AT_REST },
  ask_total: { handle: askTotal, phases: AT_REST },
  recommend: { handle: recommend, phases: UNBOOKED },
  ask_lowest: { handle: askLowest, phases: AT_REST },
  ask_bundles: { handle: askBundles, phases: AT_REST },
  ask_trip: { handle: askTrip, phases: AT_REST },
  ask_booking: { handle: askBooking, phases: ALWAYS },
  ask_documents: { handle: askDocuments, phases: ALWAYS },
  ask_policy: { handle: askPolicy, phases: ALWAYS },
  ask_assistant: { handle: askAssistant, phases: ALWAYS },
  ask_pages: { handle: askPages, phases: ALWAYS },

  travelers: { handle: setTravelers, phases: AT_REST },
  fill_travelers: { handle: fillTravelers, phases: AT_REST },
  review: { handle: reviewAgain, phases: AT_REST },
  agree: { handle: agree, phases: AT_REST, isAttempt: true },
  decline: { handle: decline, phases: AT_REST, isAttempt: true },
  keep: { handle: keepSurvivors, phases: AT_REST },
  check_payment: { handle: checkPayment, phases: ALWAYS },

  cancel_trip: { handle: cancelTrip, phases: ALWAYS },
  cancel_leg: { handle: cancelLeg, phases: AT_REST },
  change_trip: { handle: changeTrip, phases: AT_REST, ...SEARCH },
  which_trip: { handle: askWhichTrip, phases: AT_REST },
  keep_trip: { handle: keepTrip, phases: AT_REST },
  book_separately: { handle: bookSeparately, phases: AT_REST, isSearch: true },
  ask_exchange: { handle: askExchange, phases: AT_REST },
  disruption: { handle: answerDisruption, phases: AT_REST },

  set_policy: { handle: setPolicy, phases: AT_REST },
  request_exception: { handle: requestPolicyException, phases: AT_REST },
  withdraw_exception: { handle: withdrawPolicyException, phases: AT_REST },
  ask_exception_status: { handle: askExceptionStatus, phases: AT_REST },
  claim_approval: { handle: claimApproval, phases: AT_REST },

  handoff: { handle: callPerson, phases: ALWAYS },
  end_handoff: { handle: leavePerson, phases: ALWAYS },
  save_loyalty: { handle: saveLoyalty, phases: ALWAYS },
  save_home: { handle: saveHome, phases: ALWAYS },
  repeat_trip: { handle: repeatTrip, phases: AT_REST },

  chat: { handle: chat, phases: ALWAYS },
  unheard: { handle: tellUnheard, phases: ALWAYS, isSearch: true },
  note: { handle: tellNote, phases: ALWAYS, isSearch: true },
  offer_other_week: { handle: offerOtherWeek, phases: AT_REST, isSearch: true },
  offer_edit: { handle: offerEdit, phases: AT_REST },
  offer_airports: { handle: offerAirports, phases: UNBOOKED, ...SEARCH },
  offer_separate_trip: { handle: offerSeparateTrip, phases: AT_REST },
};
