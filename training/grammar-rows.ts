import { readFileSync } from "node:fs";
import { readByRules } from "@/lib/interpreter/interpret";
import { ASPECTS } from "@/lib/interpreter/ranker/ballots";
import { effectOf } from "@/lib/interpreter/ranker/reconsider";
import { isBeyond } from "@/lib/interpreter/ranker/scope";
import type { ConversationContext } from "@/lib/interpreter/topics/conversation-context";
import { personalDetailsIn } from "@/lib/interpreter/topics/personal-details";
import {
  contextAfter,
  conversationsIn,
  LANGUAGES,
  openingOf,
} from "../test/interpreter/conversations";
import type { Example } from "./corpus";
import { asConversation, contextOf } from "./scene";

// The grammar's own test rows. Its reading of each is known to be right, so that is the label.

const OPTIONS_FILE = new URL("../test/interpreter/options.txt", import.meta.url);
const OPTIONS_SCENE = "Chicago to Washington DC April 13-16 with a hotel and a car";

function saidInTests(every: number): [string, ConversationContext][] {
  const isSampled = (_: unknown, at: number): boolean => at % every === 0;
  const ofTrips = LANGUAGES.flatMap((language) =>
    conversationsIn(language)
      .filter(isSampled)
      .map((it): [string, ConversationContext] => [
        it.turns.at(-1) ?? "",
        asConversation(contextAfter(it.turns.slice(0, -1), openingOf(it, language))),
      ]),
  );
  const lines = readFileSync(OPTIONS_FILE, "utf8")
    .split("\n")
    .filter((it) => /^[^#]/.test(it));
  const ofOptions = lines
    .filter(isSampled)
    .map((line): [string, ConversationContext] => [
      line.replace(/^\*| => .*/g, ""),
      contextOf(line.startsWith("*") ? `${OPTIONS_SCENE} | !picked` : OPTIONS_SCENE, "en"),
    ]);
  return [...ofTrips, ...ofOptions].filter(([, { plan }]) => plan.parts.length > 0);
}

export function grammarExamples(every = 1): Promise<Example[]> {
  return Promise.all(
    saidInTests(every).map(async ([text, context]) => {
      const { message, reading } = await readByRules(personalDetailsIn(text, context), context);
      const effect = effectOf(reading.commands, context);
      return {
        context,
        message,
        reading,
        answers: ASPECTS.map((it) => it.claimOf(effect)),
        isBeyond: isBeyond(effect),
      };
    }),
  );
}
