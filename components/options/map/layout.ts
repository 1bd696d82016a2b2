import type { Coordinates } from "@/lib/travel/geo";

// Web Mercator, as street maps have it, so that pins fit with streets behind them or without.

export type Point = { x: number; y: number };
export type Size = { width: number; height: number };

/** The width of the world in pixels at zoom 0, as MapLibre counts. */
const WORLD_PX = 512;
const EQUATOR_KM = 40_075;
const CLOSEST_ZOOM = 15;
const MARGIN = { x: 48, y: 30 };
export const PIN = { width: 76, height: 28 };

export type Camera = {
  center: Coordinates;
  zoom: number;
  pixelsPerKm: number;
  place(location: Coordinates): Point;
};

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** The closest view that holds the landmark and all of the places. */
export function cameraFor(landmark: Coordinates, places: Coordinates[], size: Size): Camera {
  // Longitudes count from the landmark's, so that the date line splits nothing.
  const project = ({ latitude, longitude }: Coordinates): Point => ({
    x: (((longitude - landmark.longitude + 540) % 360) - 180) / 360,
    y: -Math.asinh(Math.tan(radians(latitude))) / (2 * Math.PI),
  });
  const points = [landmark, ...places].map(project);
  const spanOf = (axis: keyof Point, room: number): { middle: number; scale: number } => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return {
      middle: (least + most) / 2,
      scale: Math.max(1, room - 2 * MARGIN[axis]) / (most - least),
    };
  };
  const [x, y] = [spanOf("x", size.width), spanOf("y", size.height)];
  const scale = Math.min(x.scale, y.scale, WORLD_PX * 2 ** CLOSEST_ZOOM);
  return {
    center: {
      longitude: landmark.longitude + x.middle * 360,
      latitude: Math.atan(Math.sinh(-2 * Math.PI * y.middle)) / radians(1),
    },
    zoom: Math.log2(scale / WORLD_PX),
    pixelsPerKm: scale / (EQUATOR_KM * Math.cos(radians(landmark.latitude))),
    place(location) {
      const point = project(location);
      return {
        x: size.width / 2 + (point.x - x.middle) * scale,
        y: size.height / 2 + (point.y - y.middle) * scale,
      };
    },
  };
}

/** For each point, the nearest place for its label that covers no other label and no `taken` one. */
export function spreadLabels(points: Point[], taken: Point[], { width, height }: Size): Point[] {
  const steps = Array.from({ length: 25 }, (_, at) => at - 12);
  const shifts = steps
    .flatMap((across) =>
      steps.map((down) => ({ x: (across * PIN.width) / 2, y: (down * PIN.height) / 2 })),
    )
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  const placed = [...taken];
  const isFree = ({ x, y }: Point): boolean =>
    Math.abs(x - width / 2) <= (width - PIN.width) / 2 &&
    Math.abs(y - height / 2) <= (height - PIN.height) / 2 &&
    placed.every(
      (other) => Math.abs(other.x - x) >= PIN.width || Math.abs(other.y - y) >= PIN.height,
    );
  for (const point of points) {
    const spots = shifts.map(({ x, y }) => ({ x: point.x + x, y: point.y + y }));
    placed.push(spots.find(isFree) ?? point);
  }
  return placed.slice(taken.length);
}
