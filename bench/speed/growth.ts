import pg from "pg";
import { startTestApp, type TestApp } from "@/test/support/app";
import type { Conversation } from "@/testing/visitor";
import { type Figure, inTurn, median, ratio, timed } from "./figures";
import { moreOffers } from "./more-offers";
import { QUICK_WORLD, requestAt } from "./searches";

const FOLLOW_UP = "Show me those again";
const SAMPLES = 40;
const MOST_GROWTH = 1.3;

type Cost = { ms: number; queries: number };

let queries = 0;

/** How a turn's cost grows with what is stored. The app is in this process, to count its queries. */
export async function growth(): Promise<Figure[]> {
  countQueries();
  const app = await startTestApp();
  try {
    const world = await app.world(QUICK_WORLD);
    const atTurn = async (turn: number): Promise<Conversation> => {
      const chat = await app.visitor().converse({ world });
      await chat.say(requestAt(0));
      await inTurn(turn - 2, () => chat.say(FOLLOW_UP));
      return chat;
    };
    const fifthTurns = async (): Promise<Cost[]> =>
      inTurn(SAMPLES, async () => costOf(await atTurn(5)));

    const long = await atTurn(200);
    await storeCopies(app, long.id, 100);
    // Taken by turns, so that a slow spell of the machine falls on both.
    const pairs = await inTurn(SAMPLES, async () => ({
      fifth: await costOf(await atTurn(5)),
      late: await costOf(long),
    }));
    const few = pairs.map(({ fifth }) => fifth);
    await storeCopies(app, (await atTurn(5)).id, 10_000);
    return [
      compare("A turn with 10,000 stored conversations against 100", await fifthTurns(), few),
      compare(
        "Turn 200 against turn 5",
        pairs.map(({ late }) => late),
        few,
      ),
      await moreOffers(app, world),
    ];
  } finally {
    await app.stop();
  }
}

function countQueries(): void {
  pg.Client.prototype.query = new Proxy(pg.Client.prototype.query, {
    apply(query, client, args) {
      queries += 1;
      return Reflect.apply(query, client, args);
    },
  });
}

async function costOf(chat: Conversation): Promise<Cost> {
  const before = queries;
  return { ms: await timed(() => chat.say(FOLLOW_UP)), queries: queries - before };
}

function compare(what: string, large: Cost[], small: Cost[]): Figure {
  const timeOf = (costs: Cost[]): number => median(costs.map(({ ms }) => ms));
  // The workflow engine's own polling adds a query to some turns.
  const [now, was] = [large, small].map((costs) => Math.min(...costs.map((cost) => cost.queries)));
  const time = ratio(what, timeOf(large), timeOf(small), MOST_GROWTH);
  return {
    what,
    measured: `${time.measured}; ${now} queries against ${was}`,
    target: `${time.target}, and as many queries`,
    isMet: time.isMet && now === was,
  };
}

/** Fills the database up to `total` conversations, with copies of one's first ten rows in each table. */
async function storeCopies({ db }: TestApp, id: string, total: number): Promise<void> {
  const count = total - (await db.conversation.count());
  const copy = (table: string, key: string, changes = ""): Promise<number> =>
    db.$executeRawUnsafe(
      `INSERT INTO "${table}"
       SELECT (jsonb_populate_record(row, jsonb_build_object('${key}', $1::text || n ${changes}))).*
       FROM (SELECT * FROM "${table}" WHERE "${key}" = $1 LIMIT 10) original,
         LATERAL (SELECT ROW(original.*)::"${table}" AS row) typed, generate_series(1, $2::int) n`,
      id,
      count,
    );
  await copy("Conversation", "id", ", 'state', '{}'");
  for (const table of ["Message", "Turn"]) await copy(table, "conversationId");
  await copy("Search", "conversationId", ", 'offers', ''");
  await copy("AuditChain", "id");
  await copy("AuditEvent", "chainId");
  await db.$executeRaw`ANALYZE`;
}
