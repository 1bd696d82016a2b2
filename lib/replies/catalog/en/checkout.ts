export const checkout = {
  chose: "You chose {name} for {price}.",
  overBudget: "Together that is {total}, which is {excess} over your budget of {budget}.",
  travelersSaved: "I have the travelers' details.",
  quote: "The total is {total}, all taxes and fees included, priced again just now.",
  quoteSplit: "{dueNow} is charged now and {dueLater} is paid on site.",
  quoteAllLater: "Nothing is charged now: you pay on site.",
  quoteIrreversible:
    "More than one part cannot be undone once bought: if the last should fail, the first would stand, and a person would take over.",
  requestsPassedOn: "I will pass on {requests} to the airline as a request, which is no guarantee.",
  requestsNotPassedOn:
    "{supplier} cannot take {requests}, so ask the airline once you have your locator.",
  pressConfirm: "Check the review, then press Confirm to book.",
  wordsAreNotConsent: "Typed words never buy anything here: only the Confirm button does.",
  notBooking: "Nothing is bought unless you press Confirm.",
  quoteExpired: "That quote had expired, so nothing was bought.",
  bookingStarted: "Booking now. I will tell you how it ends, even if you close this page.",
  bookingUnderWay:
    "A booking is under way, so I cannot change the trip right now. Please do not book it elsewhere meanwhile.",
  offerToStop: "The booking is still under way. To stop it and undo what has been done, tap below.",
  stopping: "I am stopping this booking if it is not too late, and will tell you how it ends.",
  checkingPayment: "Thank you. I am asking the card's bank how that went.",
  nothingToKeep: "Nothing is left of that trip to keep.",
  nothingToCancel: "There is no booking to cancel.",
  separateTrip: "Your booked trip stays as it is; this would be a separate booking.",
  overlaps:
    "Take care: you already have {name} for the same days (locator {locator}). Confirming would book this as well.",
  withPerson:
    "Part of this trip is already bought, or may be, and is with a person, so I will not book it a second time.",
  alreadyBooked: "That is already booked. Tell me about another trip whenever you like.",
  nothingBooked: "Nothing is booked yet.",
  tripStatus:
    "{status, select, confirmed {Your trip is confirmed} rolled_back {Your last booking did not go through} cancelled {Your trip was cancelled} disrupted {Your trip is disrupted and waiting for your decision} needs_agent {Your trip is not complete and is waiting for a person} other {Your trip is not booked yet: I am still working on it}}, and {charged} has been charged.",
  itemStatus:
    "{name}: {status, select, ticketed {ticketed} confirmed {confirmed} held {seat held, no ticket yet} partly_ticketed {not every ticket issued yet} requested {requested, no answer yet} checking {being checked with the supplier} voided {ticket voided} refunded {ticket refunded} cancelled {cancelled} other {not booked}}{locator, select, none {} other {, locator {locator}}}.",
};
