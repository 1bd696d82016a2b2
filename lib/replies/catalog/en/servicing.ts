export const servicing = {
  // The terms of giving up one part.
  void: "{name}: the ticket is voided, and {refund} comes back.",
  free: "{name}: cancelled free, and {refund} comes back.",
  unpaid: "{name}: cancelled at no cost, with nothing left to pay.",
  refund: "{name}: {refund} comes back.",
  penalty: "{name}: {refund} comes back, and {penalty} does not.",
  credit:
    "{name}: no money comes back, but the airline gives {credit} of credit towards its own flights.",
  forfeit: "{name} is not refundable: you would lose {penalty}.",
  waived:
    "{name}: the fault is the {kind, select, flight {airline} hotel {hotel} other {rental company}}’s, so {refund} comes back, whatever the terms say.",
  desk: "{name} can be cancelled only by a travel agent, who will tell you what it costs or returns. I can promise no refund for it.",
  until: "That holds until {until}.",

  // Quotes.
  ifYouCancel: "Nothing is cancelled yet. If you cancel now:",
  totalRefund: "In all, {refund} goes back to your card.",
  noRefund: "Nothing goes back to your card.",
  stays: "{names} {count, plural, one {stays} other {stay}} booked.",
  pressConfirm: "Press Confirm to cancel, or keep your booking as it is.",
  wordsCancelNothing: "Typed words never cancel anything here: only the Confirm button does.",
  unanswered:
    "{supplier} did not answer when I asked about {name}, so I have no quote, and nothing has changed.",
  noSuchPart: "This trip has no {kind, select, flight {flight} hotel {hotel} other {car}} booked.",
  nothingToChange: "There is no booking to change.",
  withAgent: "That trip is with a travel agent, who can cancel what is left of it.",
  whichTrip: "You have {count} trips booked here. Which do you mean?",
  kept: "Your booking stays as it is.",
  whatToChange: "What would you like to change? Tell me the new dates, or choose a part.",
  changing:
    "This is a change to your booked trip. What you have stays booked until its replacement is.",
  onceBooked: "Once that is booked, and not before, I cancel what it replaces:",
  netMore: "After that refund, the change costs your card {amount} more.",
  netLess: "After that refund, your card is {amount} better off.",
  exchangeHint: "A travel agent may be able to exchange your ticket for less than a new one costs.",
  exchangeAsked:
    "I have opened case {reference}, with your ticket and the flights that you want, for a travel agent to price an exchange. Your booking stays as it is meanwhile.",
  hasBegun: "That part of the trip has begun, so only a travel agent can change it.",

  // The work, and how it ended.
  started: "Cancelling now. I will tell you how it ends, even if you close this page.",
  underWay: "A cancellation is under way, and I will tell you as soon as it has ended.",
  delayed:
    "A supplier has not answered yet, so the cancellation is not finished. I will keep trying, and refund you once it is.",
  oldComesNext: "I am now cancelling what it replaces.",
  changeNotMade: "The change was not made, and your original booking has not been touched.",
  tripCancelled: "Your trip is cancelled.",
  changeDone: "Your change is complete.",
  done: "{way, select, void {The ticket for {name} ({locator}) was voided} other {{name} ({locator}) was cancelled}}.",
  creditGiven: "The airline gives {credit} of credit for it.",
  lost: "{penalty} of it is not refunded.",
  left: "{name} ({locator}) is not cancelled yet, as far as I can tell: a travel agent has to finish that.",
  refundMade:
    "I have refunded {amount} to your card. Banks take up to 10 business days to show it.",
  refundOwed:
    "You are owed {amount}. That refund has not gone through yet; I am following it, and will tell you how it ends.",
  refundFailed: "The refund of {amount} to your card failed. You are still owed it.",
  refundUnknown: "I could not find out whether the refund of {amount} reached your card.",

  // Taps, and how they read in the transcript.
  tapKeep: "Keep my booking",
  tapSeparate: "Book it as a separate trip",
  tapExchange: "Ask an agent to exchange the ticket",
  tapCancel:
    "{kind, select, flight {Cancel only the flight} hotel {Cancel only the hotel} car {Cancel only the car} other {Cancel the trip}}",
  tapChange:
    "{kind, select, flight {Change the flight} hotel {Change the hotel} car {Change the car} other {Change the trip}}",
  tapWeekLater: "Move the trip a week later",
  tripOn: "{place}, {day}",
};
