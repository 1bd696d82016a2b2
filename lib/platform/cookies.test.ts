import { expect, test } from "vitest";
import { cookieOf } from "./cookies";
import { readSettings } from "./settings";

test.each([
  ["https://trips.example", true],
  ["http://localhost:3000", false],
  ["", false],
])("at the public address %j, a cookie's being Secure is %s", (address, isSecure) => {
  const { settings } = readSettings({ HOLDFAST_PUBLIC_URL: address });
  expect(cookieOf(settings, "pass", "1", 60).split("; ").includes("Secure")).toBe(isSecure);
});
