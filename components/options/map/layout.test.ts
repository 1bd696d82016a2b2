import { expect, test } from "vitest";
import { distanceKm } from "@/lib/travel/geo";
import { cameraFor, PIN, spreadLabels } from "./layout";

const SIZE = { width: 328, height: 208 };

test.each([
  ["Oslo", { latitude: 59.91, longitude: 10.75 }, { latitude: 59.93, longitude: 10.79 }],
  [
    "the date line",
    { latitude: -16.8, longitude: 179.99 },
    { latitude: -16.79, longitude: -179.98 },
  ],
])("a hotel north-east of the landmark is drawn so, and to scale, at %s", (_, landmark, hotel) => {
  const camera = cameraFor(landmark, [hotel], SIZE);
  const [from, to] = [landmark, hotel].map(camera.place);
  expect([to.x > from.x, to.y < from.y, to.x < SIZE.width, to.y > 0]).toEqual([
    true,
    true,
    true,
    true,
  ]);
  const km = Math.hypot(to.x - from.x, to.y - from.y) / camera.pixelsPerKm;
  expect(km).toBeCloseTo(distanceKm(landmark, hotel), 1);
});

test("the labels of twelve hotels on one spot cover neither each other nor the landmark", () => {
  const spot = { x: 160, y: 100 };
  const labels = [spot, ...spreadLabels(Array(12).fill(spot), [spot], SIZE)];
  const covering = labels.filter((a) =>
    labels.some(
      (b) => a !== b && Math.abs(a.x - b.x) < PIN.width && Math.abs(a.y - b.y) < PIN.height,
    ),
  );
  expect([labels.length, covering]).toEqual([13, []]);
});
