import { createOpenAI } from "@ai-sdk/openai";
import {
  APICallError,
  defaultSettingsMiddleware,
  generateText,
  type JSONSchema7,
  jsonSchema,
  type LanguageModel,
  Output,
  wrapLanguageModel,
} from "ai";
import { z } from "zod";
import type { ModelAnswer, ModelFailure, ModelSettings, Prompt } from "./model";

const refusalSchema = z.object({
  choices: z.array(z.object({ message: z.object({ refusal: z.string().min(1) }) })).min(1),
});

export function languageModelOf(model: ModelSettings): LanguageModel {
  const { apiKey, baseUrl, name, reasoningEffort } = model;
  const providerOptions = { openai: { reasoningEffort } };
  return wrapLanguageModel({
    model: createOpenAI({ apiKey, baseURL: baseUrl }).chat(name),
    middleware: defaultSettingsMiddleware({ settings: { providerOptions } }),
  });
}

/** One request, with no tools, no stream and no retry: the fallback is always quicker. */
export async function complete(
  model: ModelSettings,
  { instructions, input, format }: Prompt,
): Promise<ModelAnswer<string>> {
  const abortSignal = AbortSignal.timeout(model.timeoutMs);
  try {
    const { text, finishReason, response, usage } = await generateText({
      model: languageModelOf(model),
      system: instructions,
      prompt: input,
      output: format && unparsed(format),
      maxRetries: 0,
      abortSignal,
    });
    const tokens = { input: usage.inputTokens ?? 0, output: usage.outputTokens ?? 0 };
    if (finishReason === "content-filter" || refusalSchema.safeParse(response.body).success) {
      return { kind: "failed", cause: "refused", tokens };
    }
    const isWhole = finishReason !== "length" && text.trim() !== "";
    return isWhole
      ? { kind: "ok", value: text, tokens }
      : { kind: "failed", cause: "unreadable_reply", tokens };
  } catch (error) {
    return { kind: "failed", cause: abortSignal.aborted ? "timeout" : causeOf(error) };
  }
}

/** Asks for the schema but leaves the reply as text, so that a refusal is not taken for bad JSON. */
function unparsed(format: { name: string; schema: JSONSchema7 }): ReturnType<typeof Output.text> {
  const { responseFormat } = Output.object({
    name: format.name,
    schema: jsonSchema(format.schema),
  });
  const text = Output.text();
  return { ...text, responseFormat };
}

function causeOf(error: unknown): ModelFailure {
  if (!APICallError.isInstance(error)) return "unreadable_reply";
  const { statusCode } = error;
  if (statusCode === undefined) return "unreachable";
  if (statusCode === 429) return "rate_limited";
  if (statusCode === 401 || statusCode === 403) return "unauthorized";
  if (statusCode >= 500) return "server_error";
  return statusCode >= 400 ? "bad_request" : "unreadable_reply";
}
