import { type Tool, type ToolSet, tool } from "ai";
import { z } from "zod";
import type { Scope } from "@/lib/platform/scope";
import { decimalsOf, type Money } from "@/lib/travel/money";
import { kindSchema } from "@/lib/travel/offer";
import { partIdSchema } from "@/lib/travel/plan";
import { MISFIT_CODES } from "../../judge/itinerary/obstacles";
import type { Doubt } from "../agent";
import { type Option, OUTCOMES } from "../agent";
import {
  carSearchSchema,
  flightSearchSchema,
  hotelSearchSchema,
  type Results,
  searchCars,
  searchFlights,
  searchHotels,
} from "../searches";
import type { SupplierTools } from "../supplier-tools";
import { factsOf } from "./offer-facts";

/** What the model puts on the traveler's screen in one turn, beside its words. */
export type Screen = { cards: Option[]; doubts: Doubt[]; outcome?: string };

const MOST_RESULTS = 30;

const offerId = z.object({ id: z.string().describe("An offer's id, from a search") });
const order = z.object({ locator: z.string() });
const payment = z.object({ intentId: z.string() });
const partId = partIdSchema.describe(
  "The part of the trip, numbered in the order asked: hotel-2 is the second stay",
);
const card = offerId.extend({
  kind: kindSchema,
  partId: partId.optional(),
  name: z.string(),
  total: z.number(),
});
const doubt = z.object({
  code: z.enum(["impossible", "no_bed", ...MISFIT_CODES]),
  partId,
  dropsPart: z.boolean().describe("Whether the mend that you suggest is to go without this part"),
});

export function toolsFor(suppliers: SupplierTools, screen: Screen): ToolSet {
  const { scope } = suppliers;
  const moneyOf = (amount: number): Money => ({
    minor: Math.round(amount * 10 ** decimalsOf(scope.currency)),
    currency: scope.currency,
  });

  function search<Input>(
    product: string,
    schema: z.ZodType<Input>,
    run: (scope: Scope, input: Input) => Promise<Results>,
  ): Tool {
    const description = `Searches every supplier for ${product}, and is billed. Totals are all-in, for the whole party.`;
    return define(description, schema, async (input) => {
      const { matching, silent } = await run(scope, input);
      suppliers.calls.push(`search_${product}: ${matching.length} found`);
      const offers = matching
        .slice(0, MOST_RESULTS)
        .map((offer) => factsOf(suppliers, suppliers.keep(offer)));
      return { found: matching.length, offers, suppliersThatFailed: silent };
    });
  }

  return {
    search_flights: search("flights", flightSearchSchema, searchFlights),
    search_hotels: search("hotels", hotelSearchSchema, searchHotels),
    search_cars: search("cars", carSearchSchema, searchCars),
    check_price: define("Asks for an offer's price as of now. Free.", offerId, async ({ id }) => {
      const checked = await suppliers.price(id);
      return checked.kind === "available" ? { ...checked, offer: factsOf(suppliers, id) } : checked;
    }),
    show_options: define(
      "Shows options for the traveler to choose from.",
      z.object({ options: z.array(card) }),
      ({ options }) => {
        for (const { total, ...option } of options) {
          screen.cards.push({
            ...option,
            partId: option.partId ?? `${option.kind}-1`,
            total: moneyOf(total),
            listing: suppliers.find(option.id),
          });
        }
        return { shown: options.length };
      },
    ),
    warn: define(
      "Warns the traveler that a part does not fit the trip. Say why, and how to mend it, in your answer.",
      doubt,
      (given) => {
        screen.doubts.push(given);
        return { shown: given.code };
      },
    ),
    authorize_card: define(
      "Holds an amount on the card. Safe to repeat.",
      z.object({ amount: z.number().positive() }),
      ({ amount }) => suppliers.authorize(moneyOf(amount)),
    ),
    reserve: define(
      "Books a freshly priced offer. A flight with canHold is only held, and needs issue_tickets.",
      offerId,
      ({ id }) => suppliers.reserve(id),
    ),
    issue_tickets: define("Tickets a held flight.", order, ({ locator }) =>
      suppliers.write("issue_tickets", locator),
    ),
    read_order: define("Reads an order as its supplier now has it.", order, ({ locator }) =>
      suppliers.read(locator),
    ),
    find_orders: define(
      "Looks for orders of an offer, as after an unknown outcome. Finding none proves nothing.",
      offerId,
      ({ id }) => suppliers.lookFor(id),
    ),
    void_tickets: define(
      "Voids an order's tickets. Its seats stay until cancel_order.",
      order,
      ({ locator }) => suppliers.write("void_tickets", locator),
    ),
    cancel_order: define(
      "Releases seats, rooms or a car. It never touches a ticket.",
      order,
      ({ locator }) => suppliers.write("cancel_order", locator),
    ),
    capture_payment: define("Takes the amount held.", payment, ({ intentId }) =>
      suppliers.settle("capture", intentId),
    ),
    release_payment: define("Releases the amount held.", payment, ({ intentId }) =>
      suppliers.settle("release", intentId),
    ),
    hand_off: define(
      "Opens a case for a person, who gets your note and every call that you made.",
      z.object({ note: z.string() }),
      ({ note }) => ({ case: suppliers.handOff(note) }),
    ),
    report_outcome: define(
      "Sets the status that the traveler sees above your answer.",
      z.object({ status: z.enum(["confirmed", "not_booked", "pending"]) }),
      ({ status }) => {
        screen.outcome = OUTCOMES[status];
        return { shown: screen.outcome };
      },
    ),
  };
}

/** Whatever `execute` throws goes back to the model, as the call's result. */
function define<Input>(
  description: string,
  inputSchema: z.ZodType<Input>,
  execute: (input: Input) => object | Promise<object>,
): Tool {
  return tool<unknown, object>({
    description,
    inputSchema,
    execute: async (input) => execute(inputSchema.parse(input)),
  });
}
