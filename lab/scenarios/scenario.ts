import type { PlanCommand } from "@/lib/commands/plan-commands";
import type { PolicyName } from "@/lib/policy/name";
import type { Fault, WorldEvent, WorldOptions } from "@/sandbox/control/schema";

/** What the traveler does. No move names an id, so any agent can be given the same ones. */
export type TravelerMove =
  /** An agent that takes commands is sent `commands`, which say the same, in place of the words. */
  | { do: "say"; text: string; commands?: PlanCommand[] }
  /** Takes the first option shown of each part that is still to be chosen. */
  | { do: "choose" }
  /** Gives the sandbox's made-up travelers, the first of them `driverAge` years old. */
  | { do: "travelers"; driverAge?: number }
  /** Confirms the quote on the screen, with a test card that is accepted. */
  | { do: "confirm" };

/** What is done to the world behind the traveler's back. */
export type WorldMove =
  | { do: "fault"; faults: Fault[] }
  | { do: "clock"; minutes: number }
  /** Strikes the latest live order of the kind that the event is about. */
  | ({ do: "event" } & SupplierEvent);

/** What an airline or a hotel does unasked, to whichever order of the trip it fits. */
export type SupplierEvent = Pick<WorldEvent, "minutes"> & {
  type: Exclude<WorldEvent["type"], `${string}_by_hand`>;
};

export type Move = TravelerMove | WorldMove;

/** A part of the stage that a step can point at. */
export type InstrumentName = "chat" | "machine" | "ledger" | "money" | "spend" | "prices";

/** A move, with what the presenter says as it starts and where to look once it has played. */
export type Step = Move & { narration: string; lookFor?: { at: InstrumentName; text: string } };

export type Scenario = {
  /** Its address: `/lab/:id`. */
  id: string;
  title: string;
  /** What goes wrong, in a line. */
  premise: string;
  /** What has been shown once the last step has played. */
  moral: string;
  world: Omit<WorldOptions, "id" | "stripeWebhook"> & { seed: number; now: string };
  policy: PolicyName;
  steps: Step[];
};
