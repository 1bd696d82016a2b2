import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Ending, type Launch, type Launched, launch, type Output } from "./process";
import { Visitor } from "./visitor";
import { createWorld, type World, type WorldOptions } from "./world";

export type TestServer = {
  url: string;
  dataDir: string;
  pid(): number | undefined;
  output(): Output;
  visitor(): Visitor;
  world(options?: WorldOptions): Promise<World>;
  /** Ends the process and keeps its data. */
  end(signal: NodeJS.Signals): Promise<Ending>;
  /**
   * On the same folder and port, so that visitors and worlds go on working. `root` is another copy
   * of the package, as after an upgrade.
   */
  restart(signal?: NodeJS.Signals, options?: Pick<Launch, "root">): Promise<void>;
  /** Ends the process and removes its data. */
  stop(): Promise<void>;
};

/** A real `holdfast start` on a data folder of its own. It builds the app first if it must. */
export async function startTestServer({ env }: Pick<Launch, "env"> = {}): Promise<TestServer> {
  const cwd = mkdtempSync(join(tmpdir(), "holdfast-"));
  const dataDir = join(cwd, "data");
  const startOn = (port: string, root?: string): Launched =>
    launch(["start", "--port", port, "--data", dataDir], { env, cwd, root });
  let running = startOn("0");
  const url = await running.address();

  return {
    url,
    dataDir,
    pid: () => running.child.pid,
    output: () => running.output,
    visitor: () => new Visitor(url),
    world: (options) => createWorld(url, options),
    end: (signal) => running.end(signal),
    async restart(signal = "SIGKILL", { root } = {}) {
      await running.end(signal);
      running = startOn(new URL(url).port, root);
      await running.address();
    },
    async stop() {
      await running.end("SIGKILL");
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}
