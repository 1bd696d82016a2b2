import type { Command } from "@/lib/commands/command";
import type { Planning } from "@/lib/commands/planning";
import type { ModelSettings, Tokens } from "@/lib/model/client";
import type { Language } from "@/lib/travel/language";
import { applyIntent } from "../apply/apply-intent";
import { openingContext } from "../intent/context";
import type { Intent } from "../intent/intent";
import { combine } from "../model/combine";
import type { Message } from "../roles/message";
import { intentIn } from "./intent-in";
import { parseMessage } from "./parse-message";
import { withOptionTalk } from "./with-option-talk";

export const BUILT_IN_PARSER = { name: "holdfast-grammar", version: "2" };

export type Reading = {
  commands: Command[];
  /** The plan and its open questions once those commands have run. */
  planning: Planning;
  /** The language of this message, or the context's when the words do not show one. */
  language: Language;
  parser: { name: string; version: string; fellBackBecause?: string };
  /** What a model was paid for reading it. */
  tokens?: Tokens;
};

function readingOf(intent: Intent, message: Message, parser: Reading["parser"]): Reading {
  const { text, context, language } = message;
  return { ...applyIntent(intent, text, context), language, parser };
}

export function readWithGrammar(message: Message): Reading {
  const read = withOptionTalk(message, (rest) => readingOf(intentIn(rest), rest, BUILT_IN_PARSER));
  return { ...read, language: message.language, parser: BUILT_IN_PARSER };
}

/** A model adds what it can to the grammar's reading, which stands if the model fails. */
export async function readMessage(message: Message, model?: ModelSettings): Promise<Reading> {
  if (!model) return readWithGrammar(message);
  // The provider's code is loaded only where a model is set up.
  const { propose } = await import("../model/propose");
  const answer = await propose(message, model);
  const { tokens } = answer;
  if (answer.kind === "failed") {
    const parser = { ...BUILT_IN_PARSER, fellBackBecause: answer.cause };
    return { ...readWithGrammar(message), parser, tokens };
  }
  const combined = combine(intentIn(message), answer.value, message);
  return { ...readingOf(combined, message, { name: "model", version: model.name }), tokens };
}

/** Builds the indexes of places and words, so that no traveler waits for them. */
export function warmUpReader(): void {
  for (const text of ["hotel near Centrel Park", "un hotel en Lisbao", "北京的酒店"]) {
    readWithGrammar(parseMessage(text, openingContext("2027-01-01", "en")));
  }
}
