import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { transform } from "esbuild";
import { packagePath } from "@/lib/platform/files/package-root";

// The launcher finds the project from its own place on disk, so it cannot be a link.
const COPIED = ["bin", "dist"];

/**
 * The built project in another folder, with its server compiled anew so that the text of every
 * function differs, workflows included. The pages are shared, which spares a second Next build.
 */
export async function rebuiltProject() {
  const root = mkdtempSync(join(tmpdir(), "holdfast-rebuilt-"));
  for (const name of readdirSync(packagePath())) {
    if (COPIED.includes(name)) cpSync(packagePath(name), join(root, name), { recursive: true });
    else symlinkSync(packagePath(name), join(root, name));
  }
  const server = join(root, "dist/start.mjs");
  const { code } = await transform(readFileSync(server, "utf8"), { minify: true, format: "esm" });
  writeFileSync(server, code);
  return root;
}
