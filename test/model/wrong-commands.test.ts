import { expect, test } from "vitest";
import { judgeClaims } from "./wrong-commands";

test("the checks stop most commands with one wrong value, and let the right ones through", () => {
  const { right, wrong } = judgeClaims();
  const shareOf = (claims) => claims.filter(({ passes }) => passes).length / claims.length;

  expect(wrong.length).toBeGreaterThan(400);
  expect(shareOf(wrong)).toBeLessThan(0.33);
  expect(shareOf(right)).toBeGreaterThan(0.97);
});
