export const disruption = {
  journey: "your flight from {from} to {to} on {day} (locator {locator})",
  cancelled: "The airline has cancelled {journey}.",
  missed_connection:
    "At the airline's new times you would miss your connection at {airport}, on {journey}.",
  long_delay: "The airline has delayed {journey} by {duration}. It now lands on {lands}.",
  movedEarlier: "The airline has moved {journey} earlier by {duration}. It now leaves on {leaves}.",
  retimed: "The airline has new times for {journey}.",
  stands: "Your booking stands and there is nothing to do. Your calendar file has the new times.",

  held: "I am holding {count, plural, one {a seat} other {seats}} for you on {name} until {until}, at no cost.",
  noneHeld: "I could not hold a seat for you, so these can still sell out.",
  noneFound: "I could not find another flight within your policy just now, so no seat is held.",
  noneSooner: "I could not find a flight within your policy that lands sooner, so no seat is held.",
  noneThatDay: "I could not find a replacement within your policy on {day}.",
  ranked: "Replacements, earliest arrival first:",
  option:
    "{rank}. {name}{held, select, yes { (held)} other {}}: {total}, {difference}.\n{leaves} – {lands}, {stops, plural, =0 {nonstop} one {# stop} other {# stops}}.",
  versusPaid: "{cost, select, same {as you paid} other {{difference}}}",
  knockOn: "Your flight to {to} becomes {name}, {leaves}.",
  partUsed: "before the refund of your unused flights",
  wholeTicket: "Each price is for a whole new ticket.",
  refund:
    "Your old ticket is refunded in full, {paid}, whether you take another flight or only the refund.",
  refundOfPart:
    "A travel agent will work out the refund of your unused flights, whether or not you take another.",
  consent: "Nothing is bought or cancelled until you press Confirm.",
  window:
    "I arrange replacements up to {days} days either side of your flight, from {first} to {last}, so {day} is outside that. For that day, take the refund and book a new trip.",

  groundMoves: "{name} moves to match the new flight.",
  groundStays:
    "{name} cannot be moved to match at no cost, so it stays as booked. Please tell them when you will arrive.",
  gone: "{name} is no longer to be had, so I looked again.",
  nothingPending: "That disruption has been dealt with, and there is nothing left to decide.",
  kept: "You are staying on your flight, at its new times.",
  released: "I have given back the seat that I held on {name}.",
  lapsed: "I have not heard what you would like to do about {journey}.",
  stillOpen: "You can still ask me for other flights, or for the refund.",

  tapReview: "Review option {rank}: {name}",
  reviewBelow: "The review below is for option {rank}.",
  tapOthers: "Look for flights again",
  tapRefund: "Refund the flight instead",
  tapKeep: "Keep my flight",
  echo: "{choice, select, rebook {Review a replacement flight} search {Look for flights again} refund {Refund the flight instead} other {Keep my flight}}",
};
