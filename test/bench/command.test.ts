import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { packagePath } from "@/lib/platform/files/package-root";

const cwd = mkdtempSync(join(tmpdir(), "holdfast-bench-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const bench = (args: string[]) =>
  spawnSync(process.execPath, [packagePath("bin/holdfast.mjs"), "bench", ...args], {
    cwd,
    env: { PATH: process.env.PATH },
    encoding: "utf8",
  });

test("bench --json prints only the two sides' figures, and writes nothing where it is run", () => {
  const { status, stdout, stderr } = bench(["--scenarios", "1", "--seed", "0", "--json"]);

  expect(status, stderr).toBe(0);
  const { engine, baseline, caveats } = JSON.parse(stdout);
  for (const side of [engine, baseline]) {
    const { booked, undone, handedOff, stranded } = side;
    expect(booked + undone + handedOff + stranded).toBe(1);
    expect(side).toMatchObject({ scenarios: 1, fabricated: 0, outOfPolicy: 0 });
    expect(side.billedSearches).toBeGreaterThan(0);
  }
  expect(baseline.label).toContain("a script, not a model");
  expect(caveats.join(" ")).toMatch(/synthetic.*nothing of any model/);
  expect(readdirSync(cwd)).toEqual([]);
});

test("a bad number is refused by name", () => {
  const { status, stdout, stderr } = bench(["--scenarios", "0"]);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain('--scenarios: Expected a whole number from 1 to 2000, not "0"');
});
