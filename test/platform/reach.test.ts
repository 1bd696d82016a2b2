import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { packagePath } from "@/lib/platform/files/package-root";

/** The files of lib/suppliers that a folder's code loads, by however many steps. */
async function supplierFilesLoadedBy(folder) {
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
  return Object.keys(metafile.inputs).filter((path) => path.startsWith("lib/suppliers/"));
}

test("the code that meets the model loads nothing that can call a supplier", async () => {
  expect(await supplierFilesLoadedBy("lib/booking")).toContain("lib/suppliers/connect/registry.ts");
  expect(await supplierFilesLoadedBy("lib/interpreter")).toEqual([]);
  expect(await supplierFilesLoadedBy("lib/replies")).toEqual([]);
});
