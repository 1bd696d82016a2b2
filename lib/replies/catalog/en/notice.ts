export const notice = {
  disclosure:
    "I'm {name}, an AI travel assistant. Every option I show has been checked with its supplier, and nothing is bought until you press Confirm.",
  cardRemoved:
    "I removed what looked like a card number from your message and kept no copy. Please never type one here: you pay at the review step.",
  unknownLandmark: "I don't know where “{said}” is, so distances are from the center.",
  notUnderstood: "I didn't understand “{said}”, so I have not applied it.",
  cannotArrange: "I cannot arrange or search by “{said}”, so I have left it out.",
  nameGiven:
    "Names go in the travelers' form, which opens once you have chosen. A name alone adds nobody, so tell me if the number of travelers changes.",
  remark: "I have left the trip as it is. If that should change it, tell me how.",
  rideAllowed: "I have allowed an hour to get from the airport into town.",
  otherWeek: "If you meant the other week, that is one tap below.",
  noExchangeRate:
    "Prices here are in {currency} and I have no exchange rate, so I could not apply your limit of {limit}.",
  limitConverted: "I read your limit of {limit} as {converted}, at the rate in our exchange table.",
  nearestAirport: "{place} has no airport, so flights use {airport} ({code}), {km} km away.",
  gateway: "In {area} I will start with {place}; name another town if you prefer.",
  assumedAges:
    "I priced {count, plural, one {the child} other {the children}} at age {age}. Tell me the real {count, plural, one {age} other {ages}} and I will check again.",
  changed: "Updated: {changes}.",
  change: "{label} → {value}",
  changeRemoved: "{label} removed",
  policyNow: "This is now a {policy, select, corporate {business} other {personal}} trip.",
  policyAlready: "This is already a {policy, select, corporate {business} other {personal}} trip.",
  nothingOnFile: "I have nothing on file about that, and I won't guess. A person can look into it.",
  internalError:
    "Something went wrong on our side and I could not finish that. Please send it again.",
};
