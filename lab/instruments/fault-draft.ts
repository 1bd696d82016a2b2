import type { FaultCase } from "./fault-menu";
import type { Fault } from "./schema";

/** A fault being put together from menus. It remembers choices that do not apply just now. */
export type FaultDraft = Pick<Fault, "on" | "do" | "supplier"> & {
  times: number;
  minutes: number;
  ending: NonNullable<Fault["then"]>;
  status: string;
};

export const FIRST_DRAFT: FaultDraft = {
  on: "hotel.book",
  do: "rate_expired",
  times: 1,
  minutes: 10,
  ending: "confirmed",
  status: "UC",
};

export function effectsOn(menu: FaultCase[], on: Fault["on"]): Fault["do"][] {
  return [...new Set(menu.filter((each) => each.on === on).map((each) => each.do))];
}

export function suppliersOf(menu: FaultCase[], fault: Fault): FaultCase["supplier"][] {
  return menu
    .filter((each) => each.on === fault.on && each.do === fault.do)
    .map(({ supplier }) => supplier);
}

/** The nearest fault that the sandbox accepts, with only the fields that its effect takes. */
export function faultOf(menu: FaultCase[], draft: FaultDraft): Fault {
  const { on, times, minutes, ending, status } = draft;
  const effects = effectsOn(menu, on);
  const effect = effects.includes(draft.do) ? draft.do : (effects[0] ?? draft.do);
  const supplier = suppliersOf(menu, { on, do: effect }).find((each) => each === draft.supplier);
  return {
    on,
    do: effect,
    supplier,
    times,
    ...((effect === "pending" || effect === "late_commit") && { minutes }),
    // biome-ignore lint/suspicious/noThenProperty: the public name of this field
    ...(effect === "pending" && { then: ending }),
    ...(effect === "status" && { status }),
  };
}
