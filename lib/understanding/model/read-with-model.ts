import { applyIntent } from "../apply-intent";
import { messageOf, parseIntent } from "../parse-intent";
import type { Reading, ReadingContext } from "../reading";
import { normalize } from "../words/tokens";
import type { ModelSettings } from "./client";
import { combine } from "./combine";
import { propose } from "./propose";

/** Adds what the model can to the built-in parser's reading, which stands if the model fails. */
export async function readWithModel(
  text: string,
  context: ReadingContext,
  builtIn: Reading,
  model: ModelSettings,
): Promise<Reading> {
  const answer = await propose(text, context, model);
  const { tokens } = answer;
  if (answer.kind === "failed") {
    return { ...builtIn, parser: { ...builtIn.parser, fellBackBecause: answer.cause }, tokens };
  }
  const { intent, language } = parseIntent(text, context);
  const combined = combine(intent, answer.value, messageOf(normalize(text), language, context));
  const parser = { name: "model", version: model.name };
  return { ...applyIntent(combined, context), language, parser, tokens };
}
