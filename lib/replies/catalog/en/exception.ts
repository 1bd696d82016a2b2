export const exception = {
  about:
    "{about, select, flight {the flight} hotel {the hotel} car {the car} other {the trip’s budget}}",
  wordsChangeNothing:
    "I cannot set the travel policy aside on anyone's word. Only a travel manager can, by granting an exception here.",
  withheld:
    "The policy withholds {count, plural, one {# option} other {# options}} for {about}: {reasons}.",
  overNightly: "{amount} a night is {excess} over the cap of {cap}.",
  withinNightly:
    "{amount} a night is within the cap of {cap}, as long as it includes all taxes and fees.",
  overFare:
    "{amount} is {excess} over the {cap} that the policy allows each traveler for these flights.",
  compliant: "Within the policy there is {name}, at {price}.",
  compliantNightly: "Within the policy there is {name}, at {price} a night.",
  howToAsk: "To ask for an exception, tap below and tell me why.",
  nothingWithheld:
    "The travel policy is withholding nothing here, so there is no exception to ask for.",
  searchFirst:
    "Once I have searched, you can ask for an exception for anything that the policy withholds.",
  which: "What is the exception for?",
  why: "Why do you need an exception for {about}? Type the reason or tap one, and I will send it to a travel manager.",
  sent: "I have asked a travel manager for an exception for {about}, with your reason: “{reason}”. They have until {deadline}, and no answer means no. I will tell you here either way; until then the policy stands.",
  pending:
    "Your request for {about} is still with a travel manager, who has until {deadline} to answer.",
  inForce: "Your exception for {about} is in force until {until}.",
  tooMany:
    "This conversation has asked for as many exceptions as it can. A person can take it from here.",
  granted:
    "{name} has granted an exception for {about}, up to {amount} in all. It lasts until {until}, so confirm before then.",
  nowShown:
    "{count, plural, one {# option is} other {# options are}} now shown, marked as allowed by exception.",
  noneShown: "Nothing that it covers is on sale for the trip as it now stands.",
  declined: "{name} has declined your request for an exception for {about}.",
  revoked: "{name} has taken back the exception for {about}.",
  note: "Their note: “{note}”",
  lapsed:
    "Nobody answered your request for an exception for {about} in time, so it has lapsed. That is not an approval: the policy still applies.",
  expired: "Your exception for {about} has expired.",
  withdrawn: "I have withdrawn your request for an exception.",
  notAsked: "All right, no request is with a travel manager.",
  tapAsk: "Ask for an exception",
  tapAskFor: "Ask for an exception for {about}",
  tapAskAgain: "Ask again",
  tapTake: "Take {name}",
  tapWithdraw: "Withdraw the request",
  tapNeverMind: "Never mind",
  reasonClient: "The client or event requires it",
  reasonSchedule: "Nothing else fits my schedule",
  reasonHealth: "A medical or accessibility need",
  reasonManager: "My manager has agreed to it",
  echoAsk: "I'd like to ask for an exception.",
  echoReason: "Please ask for an exception: {reason}",
  echoWithdraw: "Never mind the exception.",
};
