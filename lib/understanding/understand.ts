import { languageOf } from "@/lib/travel/language";
import { applyIntent } from "./apply-intent";
import type { ModelSettings } from "./model/client";
import { parseIntent } from "./parse-intent";
import type { Reading, ReadingContext } from "./reading";

export const BUILT_IN_PARSER = { name: "holdfast-grammar", version: "1" };

export async function understand(
  text: string,
  context: ReadingContext,
  model?: ModelSettings,
): Promise<Reading> {
  const { intent, language } = parseIntent(text, context);
  const builtIn = { ...applyIntent(intent, context), language, parser: BUILT_IN_PARSER };
  if (!model) return builtIn;
  // The provider's code is loaded only where a model is set up.
  const { readWithModel } = await import("./model/read-with-model");
  return readWithModel(text, context, builtIn, model);
}

export function openingContext(today: string, locale: string): ReadingContext {
  return {
    today,
    locale,
    language: languageOf(locale),
    request: {},
    questions: [],
    asked: [],
    shown: [],
  };
}

/** Builds the indexes of places and words, so that no traveler waits for them. */
export async function warmUpUnderstanding(): Promise<void> {
  for (const text of ["hotel near Centrel Park", "un hotel en Lisbao", "北京的酒店"]) {
    await understand(text, openingContext("2027-01-01", "en"));
  }
}
