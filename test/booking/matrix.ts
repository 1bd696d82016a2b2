import { expect, test } from "vitest";
import { everyFaultCase, type FaultCase } from "@/sandbox/control/fault-table";
import { type bookingsIn, fault, pending, planned, type Wish } from "./bookings";

const opOf = ({ on }: FaultCase) => on.split(".")[1];
const kindOf = ({ on }: FaultCase) => on.split(".")[0];
const isShopping = (row: FaultCase) => ["search", "verify"].includes(opOf(row));

// No booking refunds, and none reads from Amadeus's hotel directory.
export const FAULT_CASES = everyFaultCase()
  .filter(({ on }) => on !== "payment.refund")
  .filter(({ on, supplier }) => on !== "hotel.read" || supplier !== "amadeus");

/** A second part is added only where there could be something to undo when the call fails. */
function wishFor(row: FaultCase): Wish {
  const { on, supplier } = row;
  const isAlone = /search|verify|price|extras|hold|(flight|hotel).read|authorize|capture/.test(on);
  const party = row.do === "partial_tickets" ? "for 2 adults" : "";
  if (on === "flight.void") {
    // Duffel promises no void, so only a fare that cannot be held is ticketed before the hotel.
    const fare = supplier === "duffel" ? { isInstant: true, party: "on United" } : {};
    return { flight: supplier, hotel: supplier, rates: "nonrefundable", ...fare };
  }
  if (kindOf(row) === "car") return { hotel: null, car: supplier };
  if (kindOf(row) === "hotel") return { flight: isAlone ? null : "sabre", hotel: supplier };
  // Beside Sabre, Duffel's flights would be hidden as duplicates.
  const hotel = isAlone ? null : supplier === "duffel" ? "duffel" : "sabre";
  if (kindOf(row) === "payment") return { hotel };
  return {
    flight: supplier,
    hotel,
    isInstant: on === "flight.book",
    party,
    hasExtras: !isShopping(row),
  };
}

/** What must go wrong first for the engine to make this call at all. */
function causeOf({ on }: FaultCase) {
  if (on === "hotel.cancel" || on === "car.cancel") return [fault("flight.ticket", "sold_out")];
  if (/cancel|void|release/.test(on)) return [fault("hotel.book", "sold_out")];
  return on === "payment.read" ? [pending("hotel.book", 5)] : [];
}

function armed(row: FaultCase) {
  // An adapter repeats a free read once by itself.
  if (/price|extras|read/.test(row.on)) return { ...row, times: 2 };
  if (row.do === "status") return { ...row, status: "UC" };
  return row.do === "pending" || row.do === "late_commit" ? { ...row, minutes: 5 } : row;
}

const REFUSALS = ["sold_out", "no_action", "rate_expired", "price_up", "status", "error_in_200"];

function endingOf(row: FaultCase): string {
  const { on, do: effect, supplier } = row;
  const op = opOf(row);
  if (["cancel", "void", "release"].includes(op)) return "rolled_back";
  if (op === "read" || op === "capture" || op === "extras") return "confirmed";
  if (op === "price")
    return /sold_out|rate_expired|price_up/.test(effect) ? "rolled_back" : "confirmed";
  if (op === "authorize") return /declined|needs_auth/.test(effect) ? "rolled_back" : "confirmed";
  if (effect === "http_429" || effect === "token_expired") return "confirmed";
  if (REFUSALS.includes(effect)) return "rolled_back";
  // Amadeus can neither void a ticket nor read a hotel order.
  if (effect === "partial_tickets") return supplier === "amadeus" ? "needs_agent" : "rolled_back";
  if (on === "hotel.book" && supplier === "amadeus") return "needs_agent";
  // A create that never happened is not sent again; a ticketing is.
  return op !== "ticket" && /http_500|hang/.test(effect) ? "rolled_back" : "confirmed";
}

const wasMet = async (world, row: FaultCase) =>
  (await world.ledger()).calls.some(({ op, fault }) => op === row.on && fault === row.do);

export function testEach(rows: FaultCase[], reviewed: ReturnType<typeof bookingsIn>) {
  test.concurrent.for(rows.filter((row) => !isShopping(row)))(
    "$on $do at $supplier",
    async (row) => {
      const booking = await reviewed(wishFor(row));
      const { trip } = await booking.confirm([...causeOf(row), armed(row)]);

      expect(trip.status).not.toBe("booking");
      if (trip.status === "pending") await booking.after(20);
      expect(await wasMet(booking.world, row)).toBe(true);
      expect((await booking.judge()).trip.status).toBe(endingOf(row));
    },
  );

  test.concurrent.for(rows.filter(isShopping))("$on $do at $supplier buys nothing", async (row) => {
    const { world, chat, words } = await planned(reviewed.app(), wishFor(row));
    await world.faults([row]);
    const { options, suggestions, reply } = await chat.say(words);

    const served = (await world.offers()).map(({ kind, supplier }) => `${kind} ${supplier}`);
    const { orders, payments } = await world.ledger();
    expect(await wasMet(world, row)).toBe(true);
    expect([...orders, ...payments]).toEqual([]);
    for (const { kind, supplier } of options) expect(served).toContain(`${kind} ${supplier}`);
    const hasOptions = options.some(({ kind }) => kind === kindOf(row));
    if (opOf(row) === "search" && row.do === "sold_out") {
      expect(hasOptions).toBe(false);
      expect(reply, "having none is an answer").not.toContain("did not answer");
    }
    expect(hasOptions || suggestions.length > 0, "a way on").toBe(true);
  });
}
