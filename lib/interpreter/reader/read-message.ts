import type { Command } from "@/lib/commands/command";
import type { Planning } from "@/lib/commands/planning";
import type { Tokens } from "@/lib/model/model";
import type { Language } from "@/lib/travel/language";
import { applyIntent } from "../apply/apply-intent";

import type { Message } from "../roles/message";
import { intentIn } from "./intent-in";

import { withOptionTalk } from "./with-option-talk";

export const BUILT_IN_PARSER = { name: "holdfast-grammar", version: "3" };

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

export function readWithGrammar(message: Message): Reading {
  const read = withOptionTalk(message, (rest) =>
    applyIntent(intentIn(rest), rest.text, rest.context),
  );
  return { ...read, language: message.language, parser: BUILT_IN_PARSER };
}
