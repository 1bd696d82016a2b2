import { colord } from "colord";
import fc from "fast-check";
import { expect, test } from "vitest";
import { paletteOf } from "./palette";

const SUNKEN = { light: "#f0f1ed", dark: "#1f2726" };
const channel = fc.integer({ min: 0, max: 255 });

test("any brand colour gives text that can be read, in both themes", () => {
  fc.assert(
    fc.property(fc.record({ r: channel, g: channel, b: channel }), (rgb) => {
      const palette = paletteOf(colord(rgb).toHex());
      for (const theme of ["light", "dark"]) {
        const { accent, strong, soft, onAccent } = palette[theme];
        for (const other of [soft, onAccent, SUNKEN[theme]]) {
          expect(colord(accent).contrast(other)).toBeGreaterThanOrEqual(4.5);
          expect(colord(strong).contrast(other)).toBeGreaterThanOrEqual(4.5);
        }
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a colour that can be read is kept, however it is written", () => {
  for (const written of ["#000080", "000080", "Navy", "rgb(0, 0, 128)"]) {
    expect(paletteOf(written)?.light.accent).toBe("#000080");
  }
  expect(paletteOf("sea-ish")).toBeNull();
});
