import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { packagePath } from "@/lib/platform/files/package-root";

/** The files that a folder's code loads, by however many steps. */
async function filesLoadedBy(folder) {
  const entryPoints = readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts") && !path.endsWith(".test.ts"))
    .map((path) => packagePath(folder, path));
  const { metafile } = await build({
    absWorkingDir: packagePath(),
    entryPoints,
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
    outdir: "unwritten",
    write: false,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

test("the booking engine loads the suppliers, so this search would find them", async () => {
  expect(await filesLoadedBy("lib/booking")).toContain("lib/suppliers/connect/registry.ts");
});

test.for(["lib/interpreter", "lib/commands", "lib/model", "lib/replies"])(
  "%s loads nothing that can call a supplier or take a turn",
  async (folder) => {
    const files = await filesLoadedBy(folder);
    expect(files.filter((path) => /^lib\/(suppliers|conversation)\//.test(path))).toEqual([]);
  },
);
