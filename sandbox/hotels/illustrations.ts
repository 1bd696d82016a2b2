import { Hono } from "hono";
import { draw, drawInt } from "../support/draw";
import { cycle } from "../support/lists";
import type { Hotel } from "./properties";

// Drawings that stand in for a hotel's photos. Each follows from its file name alone.

/** A reserved name, so that a stored address outlives the sandbox's port and reaches no one. */
const PHOTO_ORIGIN = "https://photos.sandbox.example";

type Palette = Record<"sky" | "haze" | "wall" | "trim" | "cloth", string>;
type Scene = (palette: Palette, serial: number) => string[];

const PALETTES: Palette[] = [
  { sky: "#8ec5e8", haze: "#e4f1f7", wall: "#e9d8bd", trim: "#8a5a44", cloth: "#2f6f73" },
  { sky: "#f0a587", haze: "#fde7c8", wall: "#b5654d", trim: "#54332e", cloth: "#c98a3c" },
  { sky: "#39497d", haze: "#d99a9a", wall: "#6f7c99", trim: "#272f4a", cloth: "#47598f" },
  { sky: "#7fcac4", haze: "#f1f5df", wall: "#f6f1e7", trim: "#37706c", cloth: "#d1735a" },
  { sky: "#a9b8e6", haze: "#f6e6ee", wall: "#d9a7a0", trim: "#6b4657", cloth: "#7d5a86" },
  { sky: "#74aede", haze: "#dcecf2", wall: "#e6bd6c", trim: "#6d5330", cloth: "#5d7f4f" },
];
const LAMPLIGHT = "#ffe3a1";
const LEAF = "#4f8460";

const box = (
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  round = 0,
): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${round}" fill="${fill}"/>`;

const disc = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

const times = (count: number, shape: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => shape(index)).join("");

const tree = (x: number, ground: number): string =>
  box(x - 2, ground - 30, 4, 30, "#5b4636") +
  disc(x, ground - 42, 20, LEAF) +
  disc(x + 11, ground - 32, 13, "#639a70");

function skyline(serial: number, ground: number): string {
  return times(9, (at) => {
    const height = 30 + drawInt(70, "skyline", serial, at);
    return box(at * 46, ground - height, 42, height, "#ffffff55");
  });
}

const front: Scene = ({ wall, trim, cloth }, serial) => {
  const [floors, bays] = [3 + drawInt(4, "floors", serial), 4 + drawInt(4, "bays", serial)];
  const [width, top] = [bays * 30 + 14, 212 - floors * 28];
  const left = 200 - width / 2;
  const arch = drawInt(2, "arches", serial) * 7;
  return [
    disc(50 + drawInt(300, "sun", serial), 52, 22, "#fff6dd"),
    skyline(serial, 256),
    box(left, top, width, 256 - top, wall),
    box(left - 6, top - 8, width + 12, 10, trim, 2),
    times(floors * bays, (at) => {
      const glass = draw("lit", serial, at) < 0.35 ? LAMPLIGHT : `${trim}aa`;
      const [x, y] = [left + 14 + (at % bays) * 30, top + 12 + Math.floor(at / bays) * 28];
      return box(x, y, 16, 19, glass, arch);
    }),
    box(182, 228, 36, 28, LAMPLIGHT),
    box(168, 220, 64, 11, cloth, 4),
    box(0, 256, 400, 44, "#59636b"),
    box(0, 256, 400, 9, "#cfd2cf"),
    tree(left - 30, 258),
    tree(left + width + 26, 258),
  ];
};

const room: Scene = ({ haze, trim, cloth }) => [
  box(0, 0, 400, 230, haze),
  box(0, 230, 400, 70, "#b99672"),
  box(286, 48, 88, 130, "url(#sky)", 3),
  box(272, 38, 20, 170, cloth, 4),
  box(368, 38, 20, 170, cloth, 4),
  box(112, 58, 76, 46, trim, 3),
  box(117, 63, 66, 36, "url(#sky)"),
  box(66, 126, 168, 80, trim, 10),
  times(2, (at) => box(82 + at * 72, 158, 64, 28, "#ffffff", 11)),
  box(56, 182, 188, 72, "#f7f5f0", 12),
  box(56, 214, 188, 42, cloth, 8),
  box(12, 198, 38, 44, trim, 3),
  box(29, 174, 4, 24, trim),
  box(18, 152, 26, 24, LAMPLIGHT, 7),
];

const terrace: Scene = ({ wall, trim, cloth }, serial) => [
  disc(320, 70, 26, "#fff6dd"),
  skyline(serial, 190),
  box(0, 190, 400, 110, wall),
  box(0, 160, 400, 4, trim),
  times(21, (at) => box(at * 20, 160, 2, 32, trim)),
  tree(28, 215),
  times(2, (at) => {
    const x = 135 + at * 160;
    const shade = `<path d="M${x - 62} 132Q${x} 72 ${x + 62} 132Z" fill="${cloth}"/>`;
    const seats = times(2, (side) => box(x - 56 + side * 90, 226, 22, 32, cloth, 6));
    return box(x - 2, 130, 4, 128, trim) + shade + box(x - 30, 214, 60, 6, "#ffffff", 3) + seats;
  }),
];

const SCENES = [front, room, terrace];

export const photoUrlsOf = ({ serial }: Hotel): string[] =>
  SCENES.map((_, scene) => `${PHOTO_ORIGIN}/${serial}-${scene}.svg`);

function illustrate(serial: number, scene: Scene): string {
  const palette = cycle(PALETTES, drawInt(PALETTES.length, "palette", serial));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300">`,
    `<title>A simulated hotel</title><linearGradient id="sky" x2="0" y2="1">`,
    `<stop stop-color="${palette.sky}"/><stop offset="1" stop-color="${palette.haze}"/>`,
    "</linearGradient>",
    box(0, 0, 400, 300, "url(#sky)"),
    ...scene(palette, serial),
    "</svg>",
  ].join("");
}

export const photoRoutes = new Hono().get("/:name", (http) => {
  const [, serial, index] = /^(\d{1,10})-(\d)\.svg$/.exec(http.req.param("name")) ?? [];
  const scene = SCENES[Number(index)];
  if (!scene) return http.notFound();
  return http.body(illustrate(Number(serial), scene), 200, { "content-type": "image/svg+xml" });
});
