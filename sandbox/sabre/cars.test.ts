import { expect, test } from "vitest";
import { SabreClient } from "../testing/sabre";
import { sandboxForTests } from "../testing/world";

const sandbox = sandboxForTests();

async function setUp() {
  const world = await sandbox.world();
  return { world, sabre: await SabreClient.signIn(world) };
}

const chargesOf = ({ VehicleCharges }) =>
  Object.fromEntries(
    VehicleCharges.VehicleCharge.map((each) => [each.ChargeType, each.Amount * 100]),
  );

test("a car is checked, booked at its estimated total, read back and cancelled", async () => {
  const { world, sabre } = await setUp();
  const rate = await sabre.cheapestCar();
  const { confirmationId } = (await sabre.bookCar(await sabre.checkCar(rate))).body;
  expect((await sabre.read(confirmationId)).body.cars).toMatchObject([{ carStatusCode: "HK" }]);
  await sabre.cancel(confirmationId);

  const { orders, calls } = await world.ledger();
  const total = { minor: Math.round(chargesOf(rate).ApproximateTotalPrice) };
  expect(orders).toMatchObject([{ kind: "car", reference: "REF1", total, state: "cancelled" }]);
  expect(calls.map(({ op }) => op)).toEqual(
    ["search", "verify", "book", "read", "cancel"].map((step) => `car.${step}`),
  );
});

test("a part of a day is a whole day, and a one-way hire pays a drop-off charge", async () => {
  const { sabre } = await setUp();
  const charges = chargesOf(await sabre.cheapestCar("LAX"));
  expect(charges.ApproximateTotalPrice).toBeCloseTo(
    4 * charges.BaseRateTotal + charges.DropOffCharge + charges.MandatoryChargesTotal,
  );
});

test("no car can be left in another country", async () => {
  const { sabre } = await setUp();
  expect((await sabre.searchCars("YVR")).body.GetVehAvailRS.VehAvailInfos).toBeUndefined();
});
