export const desk = {
  words: "{text}",
  sorry: "I'm sorry that this has been frustrating.",
  largeGroup:
    "I can book for up to {max} people at once, so a group of this size needs a travel agent.",
  opened: "I opened case {reference} for a travel agent, who will see this whole conversation.",
  alreadyOpen: "Your case {reference} is still open.",
  someoneThere: "An agent is at the desk now.",
  nobodyThere:
    "No agent is at the desk right now, and I cannot tell when one will be. Their answer will appear here.",
  place:
    "{ahead, plural, =0 {You are first in the queue.} one {There is # traveler ahead of you.} other {There are # travelers ahead of you.}}",
  agentHasIt: "{name} has it, and is at the desk now.",
  agentAway: "{name} is away from the desk just now, and will see what you write.",
  meanwhile: "You can go on with me meanwhile.",
  withdrawn:
    "All right, you are back with me, the AI assistant. Ask for a person whenever you like.",
  stalled: "I don't seem to be getting you any further. Would you like a person to take over?",
  visa: "I cannot tell what visa or entry rules apply to you, and I won't guess. A travel agent can check before you book.",
  joined:
    "{name}, a human travel agent, has joined and can see this whole conversation. What you type now goes to {name}. The buttons still work, and only you can press Confirm.",
  left: "{name} has left the chat, and you are back with me, the AI assistant.",
  stillOpen: "Case {reference} stays open with {name}.",
  requeued: "{name} has passed your case back to the queue for another agent.",
  resolved: "{name} closed case {reference}.",
  proposed:
    "{count, plural, one {I picked this for you} other {I picked these for you}}: {options}.",
  option: "{name} ({price})",
  repaired: "{name} has worked on your booking.",
  nothingLive: "Nothing from this trip is booked any more.",
  stands: "The rest of your trip stands as booked.",
  cancelledByHand:
    "The agent reports that {name} was cancelled directly with its supplier, under reference {evidence}.",
  neverBooked: "The agent reports that the supplier has no booking of {name}.",
  writtenOff:
    "{name} could not be taken back. The agency bears its cost and you owe nothing for it, so please do not use it.",
  stillWithAgent: "Your case stays open until the rest is settled.",
  mailSubject: "{name} has written to you about your trip",
  mailText:
    "{name}, a travel agent, has answered you under case {reference}. Read it and reply here: {link}",
  searchAgain: "Search again",
  echoEnd: "I'll go on with the assistant.",
};
