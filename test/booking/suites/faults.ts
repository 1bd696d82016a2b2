import { describe } from "vitest";
import { IS_FULL_RUN } from "../bookings";
import { FAULT_CASES, testEach } from "../matrix";
import { reviewed } from "./one-app";

/** The short run takes a share. A prime stride falls on different faults of each operation. */
const STRIDE = IS_FULL_RUN ? 1 : 43;

describe("every fault of every operation at every supplier, but for hangs", () => {
  const rows = FAULT_CASES.filter((row) => row.do !== "hang");
  testEach(
    rows.filter((_, index) => index % STRIDE === 0),
    reviewed,
  );
});
