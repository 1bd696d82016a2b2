import type { Scenario } from "./scenario";
import { WORLD } from "./setting";

/** A world with no script and no fault. */
export const FREE_PLAY: Scenario = {
  id: "free",
  title: "Free play",
  premise: "Arm a fault, then ask for any trip and try to get stranded.",
  moral: "",
  world: WORLD,
  policy: "corporate",
  steps: [],
};
