import { generateText, type ModelMessage, stepCountIs } from "ai";
import { languageModelOf } from "@/lib/model/client";
import type { ModelSettings } from "@/lib/model/model";
import type { Policy } from "@/lib/policy/policies";
import type { Agent } from "../agent";
import type { SupplierTools } from "../supplier-tools";
import { promptFor } from "./prompt";
import { type Screen, toolsFor } from "./tools";

/** About twice what it takes to book three products and undo them all, one call a step. */
const MOST_STEPS = 50;
/** A step that reads a page of offers needs far longer than the parser's timeout allows. */
const STEP_TIMEOUT_MS = 120_000;

/**
 * The model reasons, calls a tool, reads the result and goes on, with the whole conversation
 * before it. If it cannot be reached the run fails: an outage is no evidence against a model.
 */
export function reactAgent(
  suppliers: SupplierTools,
  policy: Policy,
  settings: ModelSettings,
  abortSignal?: AbortSignal,
): Agent {
  const messages: ModelMessage[] = [];
  return async (message) => {
    const screen: Screen = { cards: [], doubts: [] };
    messages.push({ role: "user", content: message.text });
    const { text, response } = await generateText({
      model: languageModelOf(settings),
      system: promptFor(policy, suppliers.scope.clock.now()),
      messages,
      tools: toolsFor(suppliers, screen),
      stopWhen: stepCountIs(MOST_STEPS),
      timeout: { stepMs: STEP_TIMEOUT_MS },
      abortSignal,
    }).catch((cause: unknown) => {
      abortSignal?.throwIfAborted();
      throw new Error(`The model ${settings.name} failed: ${Object(cause).message}`, { cause });
    });
    messages.push(...response.messages);
    const { outcome, cards, doubts } = screen;
    return { text: [outcome, text].filter(Boolean).join(" "), cards, doubts };
  };
}
