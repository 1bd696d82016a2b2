import { z } from "zod";
import { draw, drawInt } from "../support/draw";
import { cycle } from "../support/lists";
import type { World } from "../world/world";
import type { Hotel } from "./properties";
import { planCodeSchema, type Rate, type RateChoice, roomCodeSchema } from "./rates";

// What hotels have agreed with the trade: commission on public rates, and private rates by code.

const COMMISSION_PERCENTS = [0, 8, 10, 10, 12, 15];
const SHARE_HONOURING_A_CODE = 0.4;
/** A company's code at Sabre is three characters, so a longer one can only be a group's. */
const SABRE_CLIENT_ID_LENGTH = 3;

/** A written group quote, which the hotel has loaded under a code of its own. */
export const groupRateSchema = z.object({
  serial: z.int(),
  checkIn: z.iso.date(),
  checkOut: z.iso.date(),
  room: roomCodeSchema,
  plan: planCodeSchema,
  percentOff: z.int(),
  expiresAtMs: z.number(),
});

/** A share of the price before tax. Private rates are net, and pay none. */
export function commissionMinor({ hotel, baseMinor, code }: Rate): number {
  const percent = cycle(COMMISSION_PERCENTS, drawInt(60, "commission", hotel.serial));
  return code ? 0 : Math.floor((baseMinor * percent) / 100);
}

/** What a choice's code takes off the public price. Undefined if the hotel does not honour it. */
export function percentOff(world: World, hotel: Hotel, choice: RateChoice): number | undefined {
  const { code, stay } = choice;
  if (!code) return 0;
  if (stay.supplier === "sabre" && code.length > SABRE_CLIENT_ID_LENGTH) {
    const quoted = world.groupRates.get(code);
    const isAsQuoted =
      quoted?.serial === hotel.serial &&
      quoted.checkIn === stay.checkIn &&
      quoted.checkOut === stay.checkOut &&
      quoted.room === choice.room &&
      quoted.plan === choice.plan;
    return isAsQuoted && world.nowMs() < quoted.expiresAtMs ? quoted.percentOff : undefined;
  }
  if (draw(world.seed, "honours", code, hotel.serial) >= SHARE_HONOURING_A_CODE) return undefined;
  return 8 + drawInt(9, world.seed, "negotiated", code, hotel.serial);
}
