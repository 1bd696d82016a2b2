import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { z } from "zod";
import { reading, startModelServer } from "@/test/model/model-server";
import { startTestApp, type TestApp } from "@/test/support/app";
import { type Figure, inTurn, median, ms } from "./figures";
import { QUICK_WORLD, requestAt, SLOW_WORLD, timeTurn } from "./searches";

const MODEL_MS = 1_000;
const SEARCHES = 10;
const MOST_CARDS_MS = 1_400;
/** Three suppliers sell flights, three hotels and one cars. */
const LEAST_SEARCHES = 7;
const MOST_SEARCHES = 1.1;
const LATE_TURN = 200;
const MOST_TOKENS = 2_000;

const FOLLOW_UPS = [
  ["anything kinder to the wallet?", { type: "sort", preference: "cheaper", kind: "hotel" }],
  ["show me more hotels", { type: "show_more", kind: "hotel" }],
  ["show me more flights", { type: "show_more", kind: "flight" }],
  ["what does it all come to?", { type: "ask_total" }],
] as const;

type ModelServer = Awaited<ReturnType<typeof startModelServer>>;

const requestSchema = z.object({ messages: z.array(z.object({ content: z.string() })).length(2) });

/** A scripted model that takes as long as each supplier does. The app is in this process. */
export async function withModel(): Promise<Figure[]> {
  const model = await startModelServer(MODEL_MS);
  const app = await startTestApp({ env: { OPENAI_BASE_URL: model.baseUrl } });
  try {
    return [...(await firstRequests(app, model)), await latePrompt(app, model)];
  } finally {
    await app.stop();
    model.stop();
  }
}

async function firstRequests(app: TestApp, model: ModelServer): Promise<Figure[]> {
  const warm = await app.world(QUICK_WORLD);
  await inTurn(SEARCHES, async (index) =>
    timeTurn(await app.visitor().converse({ world: warm }), requestAt(index)),
  );
  const world = await app.world(SLOW_WORLD);
  const times = await inTurn(SEARCHES, async (index) => {
    const chat = await app.visitor().converse({ world });
    const { totalMs } = await timeTurn(chat, requestAt(index));
    const [text, command] = FOLLOW_UPS[index % FOLLOW_UPS.length] ?? FOLLOW_UPS[0];
    model.behave({ parse: reading([[text, command]]) });
    await chat.say(text);
    return totalMs;
  });
  const billed = (await world.ledger()).calls.filter((call) => call.billed).length;
  const least = SEARCHES * LEAST_SEARCHES;
  return [
    {
      what: "All cards of a plain first request, with a model",
      measured: ms(median(times)),
      target: ms(MOST_CARDS_MS),
      isMet: median(times) <= MOST_CARDS_MS,
    },
    {
      what: "Billed searches, with a follow-up that the model reads",
      measured: `${(billed / least).toFixed(2)}× (${billed} against ${least})`,
      target: `${MOST_SEARCHES}×`,
      isMet: billed <= MOST_SEARCHES * least,
    },
  ];
}

/** The turns before it are taps, which need no model, and which fill each list with cards. */
async function latePrompt(app: TestApp, model: ModelServer): Promise<Figure> {
  const chat = await app.visitor().converse({ world: await app.world(QUICK_WORLD) });
  await chat.say(requestAt(0));
  await inTurn(LATE_TURN - 2, (index) =>
    chat.act(
      index < 8
        ? { type: "show_more", kind: index % 2 ? "hotel" : "flight" }
        : { type: "ask_total" },
    ),
  );
  const [text, command] = FOLLOW_UPS[0];
  model.behave({ parse: reading([[text, command]]) });
  await chat.say(text);
  const { messages } = requestSchema.parse(model.requests[0]?.body);
  const [fixed, own = Number.NaN] = messages.map(({ content }) => countTokens(content));
  return {
    what: `The prompt at turn ${LATE_TURN}, beyond its fixed ${fixed} tokens`,
    measured: `${own} tokens`,
    target: `${MOST_TOKENS} tokens`,
    isMet: own < MOST_TOKENS,
  };
}
