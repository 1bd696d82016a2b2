// Pleasantries and pointers, which state no price, status, verdict or term.
export const chat = {
  greeting: "Hello!",
  thanks: "You're welcome.",
  help: "I find flights, hotels and cars, check each one against the travel policy and with its supplier, and book them once you press Confirm. Tell me where and when in your own words, then refine with things like “cheaper”, “nonstop” or “one more night”.",
  offTopic: "That is outside what I do: I find and book flights, hotels and cars.",
  unclear: "I didn't follow that.",
  okay: "All right.",
  startedOver: "Starting afresh. Where would you like to go?",
  tellMeATrip: "Tell me where you would like to go, and when.",
  whatToChange: "Tell me what you would like to change.",
  choose: "Choose {things} to go on.",
  whoTravels: "Who is traveling? I need each name as it is on their ID.",
};
