import { expect, test } from "holdfast/testing";
import { formatMoney } from "@/lib/travel/money";
import { nameOf } from "@/lib/travel/offer";
import { ServicingPage } from "@/testing/pages/servicing";
import { ALL_BOOKED, expectAccessibleInBothThemes, WORK_TRIP } from "./support/checks";

const FLEXIBLE = { suppliers: ["sabre" as const], hotelRates: "flexible" as const };

test("asking what cancelling would bring cancels nothing, and Confirm refunds the card once", async ({
  chat,
  page,
  startBooked,
}) => {
  const { world, view } = await startBooked({
    ...FLEXIBLE,
    request: `${WORK_TRIP} and a rental car`,
  });
  const servicing = new ServicingPage(chat);
  const { cancellation } = servicing;
  const charged = formatMoney(view.trip.charged, "en-US");

  await chat.say("What if I cancel?");
  await expect(cancellation.getByRole("listitem")).toHaveCount(3);
  const confirmButton = cancellation.getByRole("button", { name: /^Confirm/ });
  await expect(confirmButton).toContainText(charged);
  for (const { listing } of (await chat.view()).trip.items) {
    await expect(confirmButton).toHaveAccessibleDescription(new RegExp(nameOf(listing)));
  }
  await expectAccessibleInBothThemes(page);
  await chat.press(chat.button("Keep my booking"));
  await expect(cancellation).toBeHidden();
  await expect(world).toHaveStates(["car confirmed", ...ALL_BOOKED]);

  await chat.say("Drop only the car");
  await servicing.confirm(cancellation);
  await expect(world).toHaveStates(["car cancelled", ...ALL_BOOKED]);

  await chat.press(chat.button("Cancel the trip"));
  await servicing.confirm(cancellation);
  await expect(chat.trip("cancelled")).toContainText(`Refunded${charged}`);
  await expect(world).toHaveStates([
    "car cancelled",
    "flight voided",
    "hotel cancelled",
    "payment captured",
  ]);
  const { payments, calls } = await world.ledger();
  expect(payments.map(({ refunded }) => refunded)).toEqual([view.trip.charged]);
  expect(calls.filter(({ op }) => op === "payment.refund")).toHaveLength(1);
});

test("coming home a day later books the new flight and hotel, and only then gives up the old", async ({
  chat,
  page,
  startBooked,
}) => {
  const { world, view } = await startBooked(FLEXIBLE);
  const servicing = new ServicingPage(chat);

  await chat.say("Come home a day later");
  await chat.choose("flight");
  await expect(servicing.change).toContainText("Sat, Mar 20");
  await expect(servicing.change).toContainText("Will be voided");
  await expectAccessibleInBothThemes(page);
  await expect(world).toHaveStates(ALL_BOOKED);

  await servicing.confirm(servicing.change);
  await expect(chat.reply).toContainText("Your change is complete.");
  const { orders, payments } = await world.ledger();
  expect(orders.map(({ state }) => state)).toEqual([
    "voided",
    "cancelled",
    "ticketed",
    "confirmed",
  ]);
  expect(orders[0].history.at(-1).seq).toBeGreaterThan(payments[1].history.at(-1).seq);
  expect(payments[0].refunded).toEqual(view.trip.charged);
  await expect(chat.trip("confirmed").last()).toContainText(orders[2].locator);
});
