import { expect, test } from "vitest";
import { IS_FULL_RUN } from "../../booking/bookings";
import { booked } from "../trips";

const ALL = "flight hotel car";

/** The words, and then what is quoted for cancelling, or what is shopped for and for which days. */
const SAID = [
  ["¿y si cancelo?", `cancel ${ALL}`],
  ["如果取消会怎样？", `cancel ${ALL}`],
  ["drop only the car", "cancel car"],
  ["quita solo el coche", "cancel car"],
  ["取消酒店，保留机票", "cancel hotel"],
  ["cancel everything except the flight", "cancel hotel car"],
  ["don't cancel", "nothing"],
  ["cambia mi hotel", "shop hotel 16-19"],
  ["晚一天回来", `shop ${ALL} 16-20`],
  ["mueve el viaje a la semana que viene", `shop ${ALL} 23-26`],
  ["push everything back 2 days", `shop ${ALL} 18-21`],
];
const MORE = [
  ["I want my money back", `cancel ${ALL}`],
  ["I don't need the car anymore", "cancel car"],
  ["cancel the hotel and the car", "cancel hotel car"],
  ["cancela el hotel pero mantén el vuelo", "cancel hotel"],
  ["只取消租车", "cancel car"],
  ["不要取消", "nothing"],
  ["换一家酒店", "shop hotel 16-19"],
  ["switch to a 4 star hotel", "shop hotel 16-19"],
  ["can I get an earlier flight?", "shop flight 16-19"],
  ["change the flight and cancel the car", "shop flight 16-19"],
  ["quiero volver un día después", `shop ${ALL} 16-20`],
  ["把行程改到下周", `shop ${ALL} 23-26`],
  ["postpone the trip by a week", `shop ${ALL} 23-26`],
  ["adelanta el viaje un día", `shop ${ALL} 15-18`],
];

test("words about a booked trip are understood in each language, and none of them changes it", async () => {
  const { chat, ...b } = await booked({ car: "sabre" });
  const outcomes = [];
  const said = IS_FULL_RUN ? [...SAID, ...MORE] : SAID;
  for (const [words] of said) {
    const { quote, stage, wanted, request } = await chat.say(words);
    const days = `${request.flight.departDate.slice(8)}-${request.flight.returnDate.slice(8)}`;
    const cancelled = quote?.cancels.map(({ listing }) => listing.kind).join(" ");
    const shopping = stage === "settled" ? "nothing" : `shop ${wanted.join(" ")} ${days}`;
    outcomes.push([words, quote?.purpose === "cancel" ? `cancel ${cancelled}` : shopping]);
    await chat.act({ type: "keep_trip" });
  }

  expect(outcomes).toEqual(said);
  expect(await b.states()).toEqual(["flight ticketed", "hotel confirmed", "car confirmed"]);
});
