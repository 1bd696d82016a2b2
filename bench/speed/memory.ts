import { execFileSync } from "node:child_process";
import { startTestServer } from "@/testing/server";
import { type Figure, median } from "./figures";
import { QUICK_WORLD, requestAt, timeTurn } from "./searches";

const CONVERSATIONS = 2_000;
const PARTS = 4;
const AT_ONCE = 2;
const MOST_MB = 1_200;
/** The last quarter against the second. The first is spent filling caches. */
const MOST_GROWTH = 1.1;

/** The app, its embedded database and its sandbox are one process. */
export async function memory(): Promise<Figure[]> {
  const server = await startTestServer();
  try {
    const world = await server.world(QUICK_WORLD);
    const indexes = Array.from({ length: CONVERSATIONS }, (_, index) => index).values();
    const sizes: number[] = [];
    const work = async (): Promise<void> => {
      for (const index of indexes) {
        await timeTurn(await server.visitor().converse({ world }), requestAt(index));
        if (index % 20 === 0) sizes.push(residentMb(server.pid()));
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    const length = sizes.length / PARTS;
    const levels = Array.from({ length: PARTS }, (_, part) =>
      median(sizes.slice(part * length, (part + 1) * length)),
    );
    const [, second = 0, , last = 0] = levels;
    return [
      {
        what: `Resident memory in each quarter of ${CONVERSATIONS.toLocaleString("en-US")} conversations`,
        measured: `${levels.map(Math.round).join(", ")} MB; at most ${Math.round(Math.max(...sizes))} MB`,
        target: `${MOST_MB} MB, and level`,
        isMet: Math.max(...levels) < MOST_MB && last <= MOST_GROWTH * second,
      },
    ];
  } finally {
    await server.stop();
  }
}

function residentMb(pid: number | undefined): number {
  const kibibytes = execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" });
  return (Number(kibibytes) * 1024) / 1e6;
}
