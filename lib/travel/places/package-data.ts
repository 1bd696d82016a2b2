import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { z } from "zod";

// Asked of the process so that no bundler follows: these packages read files of their own.
function loader(): NodeJS.Require {
  return process.getBuiltinModule("node:module").createRequire(import.meta.url);
}

/** A bundler fixes this file's address at build time, and an installed build has moved since. */
function locate(name: string): string {
  return loader().resolve(name, {
    paths: [process.env.HOLDFAST_ROOT ?? fileURLToPath(import.meta.url)],
  });
}

/** Reads a private copy of a package's list and lets it go, so only what we index takes memory. */
export function loadList<T>(name: string, row: z.ZodType<T>): T[] {
  const [load, path] = [loader(), locate(name)];
  delete load.cache[path];
  const data: unknown = load(path);
  delete load.cache[path];
  const rows = z.array(row).parse(data);
  // The module outlives its place in the cache.
  if (Array.isArray(data)) data.length = 0;
  return rows;
}

export function readPackageFile(name: string): string {
  return readFileSync(locate(name), "utf8");
}
