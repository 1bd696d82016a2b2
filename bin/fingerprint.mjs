import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

// Tests and editors' scratch files are in no build, and generated code follows from its sources.
const IGNORED = /^(\..*|generated|.*\.test\.tsx?|.*~)$/;

/**
 * A digest of the names and contents of these files and folders. Times play no part.
 * @param {string} root
 * @param {string[]} paths
 * @returns {string}
 */
export function fingerprint(root, paths) {
  const hash = createHash("sha256");
  /** @type {(path: string) => void} */
  const add = (path) => {
    const place = join(root, path);
    const stats = statSync(place, { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${path}\0${stats.size}\0`).update(readFileSync(place));
    if (!stats?.isDirectory()) return;
    for (const name of readdirSync(place).sort()) if (!IGNORED.test(name)) add(join(path, name));
  };
  for (const path of paths) add(path);
  return hash.digest("hex");
}
