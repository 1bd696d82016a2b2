// The namespaces that `say` uses. Only their types are imported: the text is read on demand.

export { default as about } from "./en/about.json";
export { default as answer } from "./en/answer.json";
export { default as ask } from "./en/ask.json";
export { default as bundle } from "./en/bundle.json";
export { default as carClass } from "./en/carClass.json";
export { default as chat } from "./en/chat.json";
export { default as check } from "./en/check.json";
export { default as checkout } from "./en/checkout.json";
export { default as chip } from "./en/chip.json";
export { default as desk } from "./en/desk.json";
export { default as disruption } from "./en/disruption.json";
export { default as echo } from "./en/echo.json";
export { default as exception } from "./en/exception.json";
export { default as group } from "./en/group.json";
export { default as itinerary } from "./en/itinerary.json";
export { default as notice } from "./en/notice.json";
export { default as policy } from "./en/policy.json";
export { default as profile } from "./en/profile.json";
export { default as progress } from "./en/progress.json";
export { default as seat } from "./en/seat.json";
export { default as servicing } from "./en/servicing.json";
export { default as shop } from "./en/shop.json";
export { default as tap } from "./en/tap.json";
export { default as trip } from "./en/trip.json";
export { default as withheld } from "./en/withheld.json";
export { default as word } from "./en/word.json";
