// Only the first message may say "confirmed": skimmed anywhere else, the word would mislead.
export const trip = {
  confirmed: "Your trip is confirmed.",
  confirmedPart: "{name}: locator {locator}.",
  confirmedFlight:
    "{name}: locator {locator}, {count, plural, one {ticket} other {tickets}} {tickets}.",
  charged: "Your card was charged {amount}.",
  nothingCharged: "Nothing was charged now.",
  dueLater: "{amount} is still to pay when you get there.",

  authenticate:
    "Your bank wants to check that it is you before it approves {amount}. Nothing is charged yet. Please complete its check by {until}.",
  requested:
    "{name} is requested, and the {kind, select, flight {airline} hotel {hotel} other {rental company}} has not accepted it yet, so your trip is pending. I will keep checking, and if there is no answer by {until} I will undo the booking. Please do not book it elsewhere meanwhile.",
  seatHeld:
    "Your seat is held on {name}, but {count, plural, =0 {no ticket has been issued} other {not every ticket has been issued}} yet, so you are not ready to fly. I am checking with {supplier}. The deadline for ticketing is {until}: if it is not met, I will undo what I can and bring in a travel agent where needed. Please do not rebook.",
  checking:
    "{supplier} gave no clear answer about {name}, so I am checking whether the booking went through. Please do not rebook: that could leave you with two.",
  checkingCard: "The payment is still being processed. I am checking on it; please do not rebook.",
  delayed:
    "{supplier} is not answering about {name}, so your trip is pending. I will keep checking. Please do not rebook.",
  delayedCard:
    "The payment processor is not answering, so your trip is pending. I will keep checking. Please do not rebook.",
  undoing:
    "I am undoing the booking, and checking each step with the supplier. Please do not rebook until I tell you that it is done.",

  sold_out: "{name} sold out before I could book it.",
  offer_expired:
    "The {kind, select, flight {fare} other {rate}} for {name} expired before I could book it.",
  price_changed:
    "The price of {name} changed, and I never book at a price that you have not agreed to.",
  priceMoved:
    "The price of {name} changed from {was} to {now}, and I never book at a price that you have not agreed to.",
  terms_changed:
    "The terms of {name} changed, and I never book on terms that you have not agreed to.",
  out_of_policy: "{name} is no longer within the travel policy.",
  traveler_data: "{supplier} would not take the travelers' details for {name}.",
  supplier_error: "{supplier} could not book {name}.",
  unreachable: "I could not get an answer from {supplier} about {name}.",
  waitlisted: "{name} could offer only a place on the waiting list.",
  not_accepted: "The request for {name} was not accepted in time.",
  schedule_changed: "The times of {name} changed while I was booking it.",
  cancelled_by_supplier: "{supplier} no longer shows all of the booking for {name}.",
  unrecognized_status: "{supplier} gave {name} a status that I cannot count as booked.",
  not_found: "I never got an answer about {name}.",
  unverifiable: "I could not find out from {supplier} whether {name} was booked.",
  not_ticketed: "No ticket was issued for {name} in time.",
  partly_ticketed: "Only some of the tickets for {name} were issued.",
  declined: "Your card was declined.",
  not_authenticated: "Your bank's check was not completed in time.",
  payment_lapsed: "The approval on your card ended before the booking was finished.",
  payment_unreachable: "I could not get an answer from the payment processor.",
  uncollected: "Everything is reserved, but I could not take the payment.",
  stopped: "You asked me to stop this booking.",
  stalled: "A fault on our side kept me from finishing this booking.",

  notBooked: "Your trip is not booked.",
  voided:
    "{count, plural, one {The ticket} other {The tickets}} for {name} ({tickets}) {count, plural, one {was} other {were}} voided.",
  cancelled:
    "{kind, select, flight {The seats held on {name} were released} other {The booking of {name} was cancelled}}.",
  unfound:
    "I looked for a booking of {name} at {supplier} and found none. I will keep looking for a day, and cancel it if it appears.",
  cardUntouched: "There is no charge to your card.",
  cardReleased: "The hold of {amount} on your card was released, so there is no charge.",
  cardHeld: "A hold of {amount} is still on your card; it has not been taken.",
  cardCharged: "Your card was charged {amount}.",
  cardMaybeHeld:
    "A hold of {amount} may still be on your card; I have not asked for it to be taken.",
  cardMaybeCharged: "I could not find out whether {amount} was taken from your card.",

  incomplete: "Your trip is not complete.",
  leftover:
    "{state, select, booked {{name} is still live, with {record}, for {total}} partly_ticketed {{name} is still live and only partly ticketed, with {record}, for up to {total}} held {Seats are still held on {name}, not ticketed, with {record}, at a fare of {total}} unsettled {{name} may still be live, with {record}, for {total}} other {I do not know whether {name} is live at {supplier}, for {total}}}.",
  locator: "locator {locator}",
  locatorAndTickets:
    "locator {locator} and {count, plural, one {ticket} other {tickets}} {tickets}",
  caseOpened: "I have opened case {reference} for a travel agent.",
  doNotRebook: "Please do not rebook that part until the case is settled.",
  canKeep: "You can also keep what is booked, at a new quote.",

  lateArrival:
    "The booking of {name} that I could not find has now appeared at {supplier}, after the rest of your trip was undone.",
  lateArrivalFree: "You owe nothing for it.",
  differs:
    "{what, select, cancelled {{supplier} no longer shows your booking of {name} ({record}) as standing} retimed {{supplier} shows new times for {name} ({record})} not_confirmed {{supplier} no longer shows {name} ({record}) as fully booked} duplicate {{supplier} shows a second booking of {name} ({record})} other {{supplier} shows a live booking of {name} ({record}) that should not exist}}.",
  paymentDiffers: "The payment processor's record of your payment differs from ours.",
  foundOnCheck: "I compared your trip with the suppliers' records, and found a difference.",

  headCount:
    "This price is for {expected, plural, one {# traveler} other {# travelers}}, and I have details for {given}.",
  ages: "This price is for {expected, plural, =0 {no traveler} one {# traveler} other {# travelers}} under {under} on {on}, but the birth dates give {given}. Please check them, or tell me who is traveling and I will search again.",
  tooOldForLap:
    "A child on a lap must still be under 2 on {on}, the day of the last flight. Please check the birth date, or ask me for a seat for them.",
  noAdult: "At least one traveler must be 18 or older.",
  unborn: "The birth date of {name} is in the future.",
  duplicate_name:
    "Two travelers would be booked as {name}. Please add a middle name or a suffix, such as Jr.",
  unprintable_name:
    "{name} cannot be printed on a booking. Please spell it in A-Z as the passport does, in at most 63 characters.",
  untitled: "This airline's booking system needs a gender and a title for {name}.",

  priceChanged: "The price of {name} changed from {was} to {now}.",
  termsChanged: "The terms of {name} changed, so please read them again.",
  gone: "{name} is no longer on sale at that {kind, select, flight {fare} other {rate}}.",
  unpriced:
    "{supplier} did not answer when I asked for the final price of {name}, so I have no quote yet.",
  outOfPolicy: "Priced again at {now}, {name} is outside the travel policy.",
  otherCurrency: "{name} is priced at {now}, and I have no exchange rate for that currency.",
};
