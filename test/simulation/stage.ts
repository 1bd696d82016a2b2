import { jobs } from "@/lib/composition/jobs";
import { startTestApp } from "../support/app";

/** A fault that hangs lasts as long as these, in real time. */
const TIMEOUTS = { SUPPLIER_WRITE_TIMEOUT_MS: "6000", SUPPLIER_READ_TIMEOUT_MS: "6000" };

/** The app in this process, ready to be played on. */
export async function startStage(env: Record<string, string> = {}) {
  const app = await startTestApp({ env: { ...TIMEOUTS, ...env }, jobs });
  // The first search loads the places and the hotels, which would time out any call beside it.
  const chat = await app.visitor().converse({ world: await app.world(), policy: "leisure" });
  await chat.say("Fly from Chicago to Madrid in two weeks, back a week later, with a hotel");
  return app;
}
