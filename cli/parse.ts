import { once } from "node:events";
import { createInterface } from "node:readline";
import { z } from "zod";
import type { Field, Slot } from "@/lib/commands/question";
import type { ReadingContext } from "@/lib/interpreter/intent/context";
import { openingContext } from "@/lib/interpreter/intent/context";
import { readWithModel } from "@/lib/interpreter/model/read-with-model";
import { fieldNamed, fieldsAskedIn } from "@/lib/interpreter/reader/asked-fields";
import { parseMessage } from "@/lib/interpreter/reader/parse-message";
import type { Reading } from "@/lib/interpreter/reader/read-message";
import { readWithGrammar } from "@/lib/interpreter/reader/read-message";
import type { PastTurn } from "@/lib/interpreter/topics/conversation-context";
import type { ModelSettings } from "@/lib/model/model";
import { Model } from "@/lib/model/model";
import type { Kind } from "@/lib/travel/offer";
import { kindSchema } from "@/lib/travel/offer";
import type { Plan } from "@/lib/travel/plan";
import { EMPTY_PLAN, nextPartId } from "@/lib/travel/plan";
import { summarizeRequest } from "@/lib/travel/summarize-request";
import { daySchema } from "@/lib/travel/time";

const idSchema = z.union([z.string(), z.number()]);

const conversationSchema = z.object({
  id: idSchema,
  lang: z.string().nullish(),
  today: daySchema,
  product: kindSchema.nullish(),
  turns: z.array(
    z.object({
      role: z.enum(["user", "assistant"]),
      text: z.string(),
      asks: z.array(z.string()).nullish(),
    }),
  ),
});
type Conversation = z.infer<typeof conversationSchema>;
type Turn = Conversation["turns"][number];

function planAbout(kind: Kind): Plan {
  const id = nextPartId(EMPTY_PLAN, kind);
  return { parts: [kind === "flight" ? { id, kind, legs: [{}] } : { id, kind }] };
}

function afterAssistant(context: ReadingContext, { text, asks }: Turn): ReadingContext {
  const named = (asks ?? []).flatMap((name) => fieldNamed(name, context) ?? []);
  const fields = named.length > 0 ? named : fieldsAskedIn(text, context);
  const slotOf = (field: Field): Slot =>
    context.questions.find((it) => it.field === field) ?? { field };
  return { ...context, asked: fields.map(slotOf) };
}

function afterTraveler(context: ReadingContext, { planning, language }: Reading): ReadingContext {
  // With no reply in between, the next words answer what the chat would have asked.
  return { ...context, ...planning, language, asked: planning.questions.slice(0, 1) };
}

const RECENT_TURNS = 4;

async function read(
  { text }: Turn,
  earlier: Turn[],
  context: ReadingContext,
  model?: Model,
): Promise<Reading> {
  const message = parseMessage(text, context);
  const builtIn = readWithGrammar(message);
  if (!model) return builtIn;
  const loadRecentTurns = async (): Promise<PastTurn[]> =>
    earlier
      .slice(-RECENT_TURNS)
      .map((it) => ({ author: it.role === "user" ? "traveler" : "assistant", text: it.text }));
  return readWithModel(message, { ...context, loadRecentTurns }, builtIn, model);
}

async function answer(
  { id, lang, today, product, turns }: Conversation,
  model?: Model,
): Promise<object> {
  let context: ReadingContext = {
    ...openingContext(today, lang ?? "en"),
    plan: product ? planAbout(product) : EMPTY_PLAN,
  };
  const parsers: Reading["parser"][] = [];
  for (const [at, turn] of turns.entries()) {
    const reading = turn.role === "user" && (await read(turn, turns.slice(0, at), context, model));
    if (reading) parsers.push(reading.parser);
    context = reading ? afterTraveler(context, reading) : afterAssistant(context, turn);
  }
  const asks = [...new Set(context.questions.map((question) => question.field))];
  return { id, request: summarizeRequest(context.plan), asks, ...(model && { parsers }) };
}

function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function refusal(lineNumber: number, json: unknown, error: z.ZodError): object {
  const [issue] = error.issues;
  const cause =
    json === undefined
      ? "not JSON"
      : [issue?.path.join("."), issue?.message].filter(Boolean).join(": ");
  const id = z.object({ id: idSchema }).safeParse(json).data?.id;
  return { id, error: `line ${lineNumber}: ${cause}` };
}

/** Answers each line of input with a line of output, and fails at the end if any was bad. */
export async function runParse(
  input: NodeJS.ReadableStream,
  output: NodeJS.WritableStream,
  settings?: ModelSettings,
): Promise<void> {
  const model = settings && new Model(settings);
  const badLines: number[] = [];
  let lineNumber = 0;
  for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
    lineNumber += 1;
    // Trimming takes off a byte order mark too.
    if (line.trim() === "") continue;
    const json = jsonIn(line.trim());
    const parsed = conversationSchema.safeParse(json);
    if (!parsed.success) badLines.push(lineNumber);
    const reply = parsed.success
      ? await answer(parsed.data, model)
      : refusal(lineNumber, json, parsed.error);
    if (!output.write(`${JSON.stringify(reply)}\n`)) await once(output, "drain");
  }
  if (badLines.length > 0) {
    const listed = badLines.slice(0, 10).join(", ");
    throw new Error(
      `Could not read ${badLines.length > 1 ? "lines" : "line"} ${listed} of the input`,
    );
  }
}
