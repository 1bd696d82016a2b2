import { noteTrouble } from "../world/market";
import type { World } from "../world/world";
import { offerKeyOf } from "./order";
import { standingOf } from "./statuses";
import { issueTo, saveSale, unticketedTravelers } from "./ticketing";

type OrderTimer = "appear" | "confirm" | "refuse" | "issue_tickets" | "lapse_hold";

export function runOrderTimer(world: World, type: OrderTimer, locator: string, atMs: number): void {
  const order = (type === "appear" ? world.lateOrders : world.orders).get(locator);
  if (!order) return;
  switch (type) {
    case "appear":
      world.lateOrders.delete(locator);
      break;
    case "confirm":
      order.statuses = order.statuses.map((code) => (standingOf(code) === "failed" ? code : "HK"));
      break;
    case "refuse":
      noteTrouble(world, offerKeyOf(order), "sold_out");
      order.statuses = order.statuses.map(() => "UC");
      break;
    case "issue_tickets":
      if (order.kind === "flight") issueTo(world, order, unticketedTravelers(order), atMs);
      break;
    case "lapse_hold":
      order.statuses = order.statuses.map(() => "HX");
      break;
  }
  saveSale(world, order, atMs);
}
