export const group = {
  progress: "Negotiating with {name}…",
  progressResult:
    "{ending, select, agreed {{total}} too_dear {not low enough} other {declined}} after {count, plural, one {# round} other {# rounds}}",
  asked:
    "I asked {count, plural, one {# hotel} other {# hotels}} for a group rate on {rooms} rooms.",
  best: "The best written quote is {total} in all at {name}, {saving} below its usual {publicTotal}, and holds until {until}.",
  noDeal: "No quote came in low enough, so the prices shown stand.",
  unverified:
    "A lower price was quoted, but I could not verify it as a rate that you can book, so the prices shown stand.",
  expired: "The earlier group quote has expired.",
  fromRooms: "Hotels give group rates for {rooms} rooms or more.",
  nobodyToAsk: "None of these hotels is left to ask for a group rate, so the prices shown stand.",
  offerToAsk:
    "For {rooms} rooms I can ask these hotels for a group rate by email, which may take a day or two.",
  askedByEmail:
    "An agent will put your request to {count, plural, one {# hotel} other {# hotels}}, and I will tell you here how it ends, within {hours} hours. No room is held meanwhile, and you can still book the prices shown.",
  reference: "Your reference is {reference}.",
  stillWaiting: "The hotels have not all answered yet. I will tell you here when they have.",
  noLongerWanted:
    "Your group request {reference} has ended. The trip has moved on since, so I have changed nothing.",
  tapAsk: "Ask for a group rate",
  tapChoose: "Take the group rate",
};
