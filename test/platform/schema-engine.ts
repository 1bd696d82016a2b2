import { readdirSync, readFileSync } from "node:fs";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import type { Pool } from "pg";
import { packagePath } from "@/lib/platform/files/package-root";

const WASM = packagePath("node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm");

const { instance } = await WebAssembly.instantiate(readFileSync(WASM), {
  "./schema_engine_bg.js": bindings,
});
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

type SchemaFile = { path: string; content: string };

function schemaFiles(): SchemaFile[] {
  return readdirSync(packagePath("prisma"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".prisma"))
    .map((path) => ({ path, content: readFileSync(packagePath("prisma", path), "utf8") }));
}

/**
 * The SQL that makes the Prisma schema from an `earlier` one, or from nothing. This build of
 * Prisma's engine comes from the package registry; the native one is a download from elsewhere.
 */
export async function sqlOfSchema(pool: Pool, earlier?: SchemaFile[]): Promise<string> {
  const files = schemaFiles();
  const engine = await bindings.SchemaEngine.new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool, { schema: "public" })),
  );
  const { stdout } = await engine.diff({
    from: earlier ? { tag: "schemaDatamodel", files: earlier } : { tag: "empty" },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  return stdout;
}
