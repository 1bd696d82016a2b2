import { useRef, useState } from "react";
import type { TurnInput } from "@/lib/commands/action";
import type { PolicyView, View } from "@/lib/conversation/view/schema";
import { openConversation } from "../api/conversations";
import type { Answer } from "../api/request";
import { openTour } from "../welcome/tour";

/** An example on the first screen, with the setting that it needs. */
export type Example = { text: string; policy?: PolicyView["name"]; isTour?: boolean };

export type OpeningChoices = {
  policy: PolicyView["name"];
  setPolicy(policy: PolicyView["name"]): void;
  pick(example: Example): void;
  open(firstTurn: TurnInput): Promise<Answer<View>>;
};

/** What the first screen decides about a conversation before it exists. */
export function useOpening(): OpeningChoices {
  const [chosenPolicy, setPolicy] = useState<PolicyView["name"]>("corporate");
  const picked = useRef<Example>(null);
  return {
    policy: chosenPolicy,
    setPolicy,
    pick: (example) => {
      picked.current = example;
    },
    open: (firstTurn) => {
      const isExample = "text" in firstTurn && firstTurn.text === picked.current?.text;
      const example = isExample ? picked.current : null;
      const policy = example?.policy ?? chosenPolicy;
      const world = new URLSearchParams(location.search).get("world") ?? undefined;
      return example?.isTour ? openTour(policy) : openConversation({ policy, world });
    },
  };
}
