import { beforeAll, describe } from "vitest";
import { bookingsIn, IS_FULL_RUN, planned } from "./bookings";
import { FAULT_CASES, testEach } from "./matrix";

// Apart from the other faults, because only these need timeouts short enough to sit out.
const TIMEOUT_MS = "4000";

describe("a call that is never answered, for every operation at every supplier", () => {
  const reviewed = bookingsIn({
    SUPPLIER_WRITE_TIMEOUT_MS: TIMEOUT_MS,
    ...(IS_FULL_RUN && { SUPPLIER_READ_TIMEOUT_MS: TIMEOUT_MS }),
  });

  // The first search loads the place data, which can outlast such a timeout.
  beforeAll(async () => {
    const { chat, words } = await planned(reviewed.app(), {});
    await chat.say(words);
  });

  const isInShortRun = ({ on, supplier }) =>
    /hotel.book|ticket|void/.test(on) && supplier === "sabre";
  const rows = FAULT_CASES.filter((row) => row.do === "hang");
  testEach(IS_FULL_RUN ? rows : rows.filter(isInShortRun), reviewed);
});
