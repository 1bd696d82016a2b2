export const itinerary = {
  moment: "{day} at {time}",
  flight: "{flight} leaves {from} on {leaves} and lands at {to} on {lands}, local times.",
  stay: "Check in on {checkIn}, check out on {checkOut}.",
  rental: "Pick up at {from} on {pickUp}, return at {to} on {dropOff}.",
  locator: "Locator: {locator}",
  vendorLocator: "Their own reference: {locator}",
  tickets: "{count, plural, one {Ticket} other {Tickets}}: {tickets}",

  flightEvent: "Flight to {to} ({flight})",
  groundEvent: "{kind, select, hotel {Stay at {name}} other {Rental car: {name}}}",
  cancelledEvent: "Cancelled: {summary}",

  mailSubject:
    "{topic, select, confirmed {Your trip is confirmed} undone {Your booking did not go through} changed {Your trip has been changed} replaced {About the booking that you replaced} cancelled {Your cancellation} refund {Your refund} disrupted {Your flight is disrupted} retimed {New flight times} other {Your trip needs attention}}: {title}",
  mailChat:
    "{topic, select, disrupted {Choose what to do} other {Ask, change or cancel in the chat}}: {link}",
  mailReceipt: "Your receipt: {link}",
  mailFooter:
    "{mode, select, sandbox {Sent by {name} from its sandbox: this trip is simulated, and nothing is really booked or charged.} other {Sent by {name}.}}",

  status:
    "{title}: {status, select, confirmed {your trip is confirmed} disrupted {a flight is disrupted, and needs your decision} needs_agent {part of this trip is with a travel agent} cancelled {this trip is cancelled} other {I am still working on this trip}}, and {charged} has been charged.",
  unchecked: "{title}: I could not check all of this trip just now. {charged} has been charged.",
  ticketNumbers: "{count, plural, one {Ticket} other {Tickets}} {tickets}.",
  readNow: "That is what {supplier} shows right now.",
  unread:
    "{name}, locator {locator}: {supplier} did not answer. I last saw its record on {at}, and will keep checking.",
  unreadable:
    "{supplier} has no way to reread it, so that is its answer at booking. The hotel can tell you more.",
  noTroubleShown:
    "The suppliers' records show no cancellation or long delay. They can lag behind the airport: if you have been told otherwise, ask for a travel agent.",
  moreTrips: "You have {count, plural, one {# more trip} other {# more trips}} under My trips.",

  documents:
    "{count, plural, one {Here are your receipt and your calendar file.} other {Here are the receipts and calendar files of your trips.}} If a trip changes, open its file again and the same events are updated.",
  noDocuments: "Nothing is booked yet, so there is no receipt or calendar file.",
  receiptLink: "Receipt",
  calendarLink: "Add to calendar",
  tripsLink: "My trips",
  chatLink: "Open its chat",
  titledLink: "{label}: {title}",
};
