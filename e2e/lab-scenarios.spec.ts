import { type ChatPage, expect, type Ledger, test } from "holdfast/testing";
import { SCENARIOS } from "@/lab/scenarios/catalog";
import { LabPage } from "@/testing/pages/lab";

type Seen = { lab: LabPage; chat: ChatPage; ledger: Ledger };

type Ending = {
  /** Each order's and payment's whole history at its supplier. */
  records: string[];
  billedSearches: number;
  /** What the page must show for the scenario to have made its point. */
  shows(seen: Seen): Promise<void>;
};

const BOOKED = ["flight held > ticketed", "hotel confirmed", "card authorized > captured"];
/** Duffel cannot hold the lowest fare, so it is ticketed as it is ordered. */
const BOOKED_AT_ONCE = ["flight ticketed", ...BOOKED.slice(1)];

const callsTo = ({ calls }: Ledger, op: string) => calls.filter((call) => call.op === op);
const dollars = (minor = 0) => `$${(minor / 100).toFixed(2)}`;

const ENDINGS: Record<string, Ending> = {
  "happy-path": {
    records: BOOKED_AT_ONCE,
    billedSearches: 6,
    async shows({ lab, chat, ledger }) {
      for (const { locator } of ledger.orders) {
        await expect(chat.trip("confirmed")).toContainText(locator);
      }
      for (const node of [
        "Run the commands",
        "Verification gate",
        "Trip check",
        "Consent",
        "Read back",
        "Capture",
      ]) {
        await expect(lab.node(node)).toContainText("passed");
      }
      await expect(lab.node("Undo in reverse")).toContainText("not run");
    },
  },
  "invented-hotel": {
    records: [],
    billedSearches: 3,
    async shows({ lab, chat }) {
      await expect(lab.node("Look up a named hotel")).toContainText("blocked");
      await expect(chat.reply).toContainText("I could not find “Grand Meridian Palace");
      await expect(chat.cards("hotel").first()).toBeVisible();
      await expect(chat.list("hotel")).not.toContainText("Meridian");
    },
  },
  "out-of-policy": {
    records: [],
    billedSearches: 6,
    async shows({ chat }) {
      await expect(chat.transcript).toContainText("I cannot show business class fares");
      await expect(chat.cards("flight").first()).toContainText("Economy");
    },
  },
  "tax-trap": {
    records: BOOKED.slice(1),
    billedSearches: 3,
    async shows({ lab, ledger }) {
      const prices = lab.page.getByRole("region", { name: "One room, two prices" });
      await expect(prices.getByRole("row")).toHaveText([
        /Amadeus.*Sabre/,
        /Before tax\$94\$144/,
        /Taxes and fees/,
        /All-in\$185\.60\$165\.60/,
      ]);
      expect(ledger.orders).toMatchObject([{ supplier: "sabre", total: { minor: 16560 } }]);
      expect(ledger.payments).toMatchObject([{ captured: { minor: 16560 } }]);
    },
  },
  "search-storm": {
    records: [],
    billedSearches: 6,
    async shows({ lab, chat }) {
      await expect(lab.spend.getByRole("listitem")).toHaveText(["6", ...Array(10).fill("0")]);
      // A follow-up that was not understood would be free too.
      await expect(chat.transcript).not.toContainText(/didn't follow|You chose/);
      await expect(chat.cards("flight").first()).toContainText("United");
      await expect(chat.cards("hotel").first()).toContainText(/free cancellation/i);
    },
  },
  "supplier-outage": {
    records: BOOKED_AT_ONCE,
    billedSearches: 4,
    async shows({ lab, chat }) {
      await expect(chat.transcript).toContainText("Amadeus did not answer for flights");
      await expect(lab.node("Search")).toContainText("Amadeus down");
    },
  },
  "rate-expires": {
    records: [...BOOKED, "flight held > ticketed > voided", "card authorized > released"],
    billedSearches: 6,
    async shows({ lab, chat }) {
      await expect(chat.trip("rolled_back")).toContainText("Voided");
      await expect(chat.trip("confirmed")).toBeVisible();
      await expect(lab.struckFaults).toHaveText("Room booking at Sabre: rate expired");
    },
  },
  "hold-rejected": {
    records: ["card authorized > released"],
    billedSearches: 6,
    async shows({ lab, chat, ledger }) {
      await expect(lab.node("Hold the seats")).toContainText("failed");
      await expect(chat.reply).toContainText("Your trip is not booked");
      expect(callsTo(ledger, "hotel.book")).toEqual([]);
    },
  },
  "uc-inside-200": {
    records: ["flight refused", "card authorized > released"],
    billedSearches: 6,
    async shows({ lab, chat }) {
      await expect(lab.struckFaults).toContainText("status UC inside HTTP 200");
      await expect(lab.node("Hold the seats")).toContainText("the supplier said OK");
      await expect(lab.node("Read back")).toContainText("the record says sold out");
      await expect(chat.reply).toContainText("Your trip is not booked");
    },
  },
  pending: {
    records: ["flight held > cancelled", "hotel pending > refused", "card authorized > released"],
    billedSearches: 6,
    async shows({ chat, ledger }) {
      await expect(chat.transcript).toContainText("Your trip is not booked yet");
      await expect(chat.transcript).not.toContainText("is confirmed");
      await expect(chat.trip("rolled_back")).toBeVisible();
      expect(callsTo(ledger, "flight.ticket")).toEqual([]);
    },
  },
  "lost-reply": {
    records: BOOKED,
    billedSearches: 6,
    async shows({ lab, chat, ledger }) {
      await expect(lab.node("Book the room or car")).toContainText("outcome unknown");
      await expect(lab.node("Read back")).toContainText("Hotel: confirmed in the record");
      await expect(chat.trip("confirmed")).toBeVisible();
      expect(callsTo(ledger, "hotel.book")).toHaveLength(1);
    },
  },
  "price-rise": {
    records: BOOKED,
    billedSearches: 6,
    async shows({ chat, ledger }) {
      const fare = ledger.orders.find(({ kind }) => kind === "flight")?.total.minor;
      await expect(chat.transcript).toContainText(`changed from $375.94 to ${dollars(fare)}`);
      expect(fare).toBeGreaterThan(37594);
    },
  },
  "void-fails": {
    records: ["flight held > ticketed", "card authorized > released"],
    // An hour later the hotels are searched again, for alternatives.
    billedSearches: 9,
    async shows({ lab, chat, ledger }) {
      const [ticket] = ledger.orders;
      await expect(chat.reply).toContainText(`still live, with locator ${ticket?.locator}`);
      await expect(lab.node("Undo in reverse")).toContainText("Ticket: not voided");
      const atRisk = `${dollars(ticket?.total.minor)} at risk`;
      await expect(lab.node("Hand to a person")).toContainText(atRisk);
    },
  },
  "flight-cancelled": {
    records: [
      ...BOOKED,
      "flight held > ticketed > voided",
      "card authorized > captured > refunded",
    ],
    billedSearches: 9,
    async shows({ chat, ledger }) {
      await expect(chat.transcript).toContainText("The airline has cancelled your flight");
      await expect(chat.reply).toContainText("Your change is complete");
      const [old, replacement] = ledger.orders.filter(({ kind }) => kind === "flight");
      expect(ledger.payments[0]?.refunded).toEqual(old?.total);
      // The seat was held before the traveler's Confirm, which is what authorizes the card.
      const secondConfirm = ledger.payments[1]?.history[0]?.seq ?? 0;
      expect(replacement?.history[0]?.seq).toBeLessThan(secondConfirm);
    },
  },
  "frustrated-traveler": {
    records: [],
    billedSearches: 6,
    async shows({ lab }) {
      await expect(lab.node("Hand to a person")).toContainText("Frustrated traveler");
      const opening = lab.page.waitForEvent("popup");
      await lab.page.getByRole("link", { name: "Agent desk" }).click();
      const desk = await opening;
      await desk.getByRole("button", { name: "Enter as an agent" }).click();
      await expect(desk.getByRole("main")).toContainText("Frustrated traveler");
    },
  },
};

function recordsIn({ orders, payments }: Ledger): string[] {
  return [...orders, ...payments.map((payment) => ({ ...payment, kind: "card" }))]
    .map(({ kind, history }) => `${kind} ${history.map(({ state }) => state).join(" > ")}`)
    .sort();
}

for (const { id, title, moral } of SCENARIOS) {
  test(`the scenario “${title}” plays by itself, and makes its point`, async ({ page, chat }) => {
    const ending = ENDINGS[id];
    if (!ending) throw new Error(`Say how ${id} must end`);
    const lab = new LabPage(page);

    await page.goto(`/lab/${id}`);
    await expect(lab.narration).toContainText(moral, { timeout: 90_000 });

    const ledger = await lab.ledger();
    expect(recordsIn(ledger)).toEqual(ending.records.toSorted());
    expect(ledger.calls.filter(({ billed }) => billed)).toHaveLength(ending.billedSearches);
    await expect(lab.records).toHaveCount(ending.records.length);
    await expect(lab.spend).toContainText(`${ending.billedSearches} billed searches`);
    const kept = ledger.payments.reduce(
      (sum, it) => sum + it.captured.minor - it.refunded.minor,
      0,
    );
    await expect(lab.money).toContainText(`Charged${kept ? dollars(kept) : "Nothing"}`);
    await ending.shows({ lab, chat, ledger });
  });
}
