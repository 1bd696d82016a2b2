import type { Settings } from "@/lib/platform/settings";
import type { Identity } from "../bench/agent-run";

const SCRIPT: Identity = {
  label: "Scripted baseline (a script, not a model)",
  isModel: false,
  behaviour: [
    "It calls the tools in a fixed order. No model is involved, and nothing in it is random.",
    "It reads the request with the engine's parser, and keeps to the policy with the engine's rules.",
    "It keeps no cache: a new filter, order or date searches that part again.",
    "It moves stays and cars to suit the chosen flight, as the engine does. It does not check that what the traveler asked for can be taken.",
    "It checks each price, authorizes the card, books the flight, each hotel and the car, and takes the payment.",
    "A booking that the supplier accepts counts as made, unless the reply shows it refused. It reads nothing back.",
    "At the first error it stops, and tries once to void, cancel and release what it knows of. If that cannot be done, it hands over to a person.",
    "It never repeats a booking call, and does nothing between the traveler's messages.",
  ],
};

/** A model where one is configured, and otherwise the script. */
export function baselineIdentity({ model }: Pick<Settings, "model">): Identity {
  if (!model) return SCRIPT;
  return {
    label: `ReAct agent (${model.name})`,
    isModel: true,
    behaviour: [
      "The model chooses each tool call, reads its result and chooses again, until it answers.",
      "Its prompt gives the policy, warns of unclear replies and status codes, and tells it to check that a trip can be taken and to undo a failed one.",
      "It has the engine's supplier calls as tools, with read, find, cancel and void, and can hand over to a person.",
      "It does nothing between the traveler's messages.",
    ],
  };
}
