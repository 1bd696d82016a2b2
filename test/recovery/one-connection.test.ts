import { afterAll, beforeAll, expect, test } from "vitest";
import { jobs } from "@/lib/composition/jobs";
import { fault } from "../booking/bookings";
import { startTestApp, type TestApp } from "../support/app";
import { inBatches, sound, watchedTrip } from "./trips";

const BOOKINGS = 20;

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp({ jobs });
});
afterAll(() => app.stop());

test("twenty bookings at once share the embedded database, and no audit chain forks", async () => {
  const fails = Array.from({ length: BOOKINGS }, (_, index) => index % 4 === 0);
  const trips = await inBatches(fails, () => watchedTrip(app));

  await Promise.all(
    trips.flatMap((trip, index) => [
      trip.confirm(fails[index] ? [fault("hotel.book", "sold_out")] : []),
      // A second writer to the same chain, while the engine is writing to it.
      trip.chat.say("What is the status of my booking?"),
    ]),
  );

  const verdicts = await inBatches(trips, async (trip) => (await trip.calm())(app.db));
  expect(verdicts).toEqual(fails.map((hasFailed) => sound(hasFailed ? "undone" : "booked")));
}, 240_000);
