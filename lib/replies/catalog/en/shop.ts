export const shop = {
  flights:
    "Here {count, plural, one {is # verified flight} other {are # verified flights}} {route} for {party}, from {price} all-in.",
  oneWay: "from {from} to {to} on {date}, one way in {cabin},",
  roundTrip: "from {from} to {to} on {date}, back {returnDate}, in {cabin},",
  multiCity: "through {places} from {date}, in {cabin},",
  hotels:
    "{count, plural, one {# verified hotel} other {# verified hotels}} {area} {count, plural, one {has} other {have}} rooms from {checkIn} to {checkOut}, from {price} a night with all taxes and fees.",
  cars: "Here {count, plural, one {is # verified car} other {are # verified cars}} at {airport} from {pickUp} to {dropOff}, from {price} all-in.",
  inPlace: "in {place}",
  nearLandmark: "near {landmark}",
  placeIn: "{place}, {area}",
  otherHotels: "These are other hotels, not “{name}”.",
  namedHotelRooms:
    "{name} has {count, plural, one {# verified rate} other {# verified rates}} from {checkIn} to {checkOut}, from {price} a night with all taxes and fees.",
  namedHotelOverLimit: "That is above your {limit} a night.",
  namedHotelListed: "I found {name} in {place}: a supplier lists it.",
  hotelNotFound:
    "I could not find “{name}”. None of our suppliers lists a hotel of that name, so I will not offer it.",
  sandboxHotels: "The sandbox's hotels are all fictional, so no real hotel is among them.",
  similarHotels:
    "{names} {count, plural, one {has a similar name, but it is a different hotel} other {have similar names, but they are different hotels}}.",
  willOfferOthers: "I can show you verified hotels instead.",
  lookupFailed:
    "I could not check “{name}” because the hotel directory did not answer. That does not mean it does not exist.",
  namedHotelFull:
    "{name} exists, but it is full: no rooms are on sale from {checkIn} to {checkOut}.",
  namedHotelOutOfPolicy: "{name} exists and has rooms, but they are out of policy: {reason}.",
  namedHotelUnverified: "{name} exists, but its supplier did not answer when I checked its rooms.",
  supplierFailed:
    "{suppliers} did not answer for {products}, so these are only what the others offered.",
  suppliersFailed:
    "{suppliers} did not answer, so I could not search {products}. That does not mean there are none.",
  searchLimit:
    "You have reached the hourly limit on supplier searches, so I could not finish searching {products}. Try again in {minutes, plural, one {a minute} other {# minutes}}, or ask for a person.",
  searchBudgetSpent:
    "This conversation has used up its supplier searches, so I could not finish searching {products}. Start a new conversation, or ask for a person.",
  unverified:
    "I found {products} but could not verify any with the supplier, so I am not showing them.",
  noneOnSale:
    "The suppliers have no {products} on sale for that search. Another date or a nearby city may help.",
  allRuledOut:
    "There are no other {products} in this search. Another date or a nearby city may help.",
  emptiedByPolicy:
    "The travel policy withholds every {kind, select, flight {fare} other {rate}} that matches: {reason}.",
  emptiedByCabin:
    "I cannot show {cabin} fares: the travel policy allows {allowed} only, so {count} were withheld.",
  emptiedByWish:
    "None of the {products} that I can show meets “{wish}”. Without it, the lowest is {lowest}{kind, select, hotel { a night} other {}}.",
  overBudgetAtBest:
    "The cheapest of each together come to {total}, which is {excess} over your budget of {budget}.",
  searchedAgain: "That flight lands on {landsOn}, so I searched {products} again from that day.",
  landsOnOtherDay:
    "Note that this flight lands on {landsOn}, and your {kind, select, hotel {check-in} other {car pick-up}} is on {day}.",
  carAfterTakeOff:
    "The car is due back at {dropOff}, but your flight leaves at {leaves}, so return it before you check in.",
  carHours: "The car is now from {pickUp} on the first day until {dropOff} on the last.",
  carLongAfterLanding: "You land at {lands}, and the car is reserved only from {pickUp}.",
  carBeforeLanding:
    "The car is reserved from {pickUp} and you land at {lands}, so give the rental desk your flight number.",
  choiceCarried: "Your choice is still {name}, now {price} after this change (it was {was}).",
  choiceDropped: "Your earlier choice, {name}, is not among them, so please choose again.",
  noNightToStay:
    "Those dates leave no night at the destination, so I did not search hotels. Tell me the nights you need.",
  noMore: "That is everything I can show for this search.",
  ruledOut: "I won't show {names} again.",
  improved:
    "{preference, select, cheaper {The cheapest} earlier {The earliest} later {The latest} faster {The fastest} closer {The closest} other {The best}} I can show is {name} at {price}",
  improvedSaving: "{found}, which is {saving} less.",
  improvedOnly: "{found}.",
  alreadyBest:
    "{name} is already {preference, select, cheaper {the cheapest} earlier {the earliest} later {the latest} faster {the fastest} closer {the closest} other {the best}} of the offers found.",
  lowestMoved: "The lowest total is {difference} than before.",
  relax: "Dropping a filter or moving the dates may help.",
  tradeOff: "The trade-off: {differences}.",
  longerBy: "{duration} longer",
  moreStops: "{count, plural, one {one more stop} other {# more stops}}",
  fewerStars: "{stars, plural, one {# star} other {# stars}} instead of {was}",
  fartherBy: "{km} km farther out",
  noLongerFree: "no free cancellation",
  costsMore: "{amount} more",
  similarRoom: "That rate is gone; a similar room at {name} is {difference}.",
  similarCar: "That rate is gone; a similar car is {difference}.",
  similarFare: "That fare is gone; another fare on the same flights is {difference}.",
  more: "{amount} more",
  less: "{amount} less",
  samePrice: "the same price",
  alternatives:
    "{count, plural, one {One verified alternative is} other {# verified alternatives are}} below, from {price}. Nothing is bought until you review one and press Confirm.",
};
