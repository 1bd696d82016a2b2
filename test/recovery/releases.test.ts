import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { launch } from "@/testing/process";
import { expectToCarryOn, RELEASES, returnToTimeOf, startOn } from "../fixtures/releases";

// If one of these fails, mend the code and never the fixture: someone has such a folder.

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "holdfast-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test.for(RELEASES)(
  "the data folder of release $name opens, and its trip is finished",
  async (release) => {
    const dataDir = scratchFolder();
    const input = brotliDecompressSync(readFileSync(release.folder));
    execFileSync("tar", ["-xf", "-", "-C", dataDir], { input });
    returnToTimeOf(release);
    const app = await startOn(dataDir);

    // Nothing is asked of the app: it resumes the workflow that it finds.
    const unfinished = () => app.db.trip.count({ where: { status: { not: "confirmed" } } });
    await vi.waitFor(async () => expect(await unfinished()).toBe(0), { timeout: 90_000 });
    await expectToCarryOn(app, release);
  },
);

test.for(RELEASES)(
  "the backup of release $name is restored, and its trip is finished",
  async (release) => {
    const cwd = scratchFolder();
    const env = returnToTimeOf(release);
    const restoring = launch(["restore", "-", "--data", "."], { cwd, env });
    restoring.child.stdin.end(readFileSync(release.backup));

    expect(await restoring.ended).toMatchObject({ code: 0 });
    await expectToCarryOn(await startOn(cwd), release, { isRestored: true });
  },
);
