import { readdirSync, readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";

// dependency-cruiser's own `scope: "folder"` misses a cycle between a folder and its subfolder, and
// one between two subtrees through different subfolders. So the cycles are found here, and each step
// of one becomes a rule that names the imports at fault.

/** @typedef {import("dependency-cruiser").IForbiddenRuleType} Rule */
/** @typedef {[from: string, to: string]} Edge */

/**
 * Rules against every import, of a type or a value, that is part of a cycle between folders.
 * @param {string} root
 * @param {RegExp} excluded
 * @returns {Rule[]}
 */
export function folderCycleRules(root, excluded) {
  const folders = importsUnder(root, excluded).map(
    ([from, to]) => /** @type {Edge} */ ([posix.dirname(from), posix.dirname(to)]),
  );
  return [
    // Each directory is a node, so a folder and its subfolder are two.
    ...edgesInCycles(folders).map(([from, to]) => ({
      name: "no-cycle-between-folders",
      from: { path: `^${from}/[^/]+$` },
      to: { path: `^${to}/[^/]+$` },
    })),
    // Each of some sibling folders is a node, together with all that is below it.
    ...edgesInCycles(folders.flatMap(betweenSiblings)).map(([from, to]) => ({
      name: "no-cycle-between-subtrees",
      from: { path: `^${from}/` },
      to: { path: `^${to}/` },
    })),
  ];
}

/** @type {(root: string, excluded: RegExp) => Edge[]} */
function importsUnder(root, excluded) {
  const files = readdirSync(root, { recursive: true, encoding: "utf8" })
    .map((path) => `${root}/${path.replaceAll("\\", "/")}`)
    .filter((path) => statSync(path).isFile() && !excluded.test(path));
  const known = new Set(files);
  return files
    .filter((file) => /\.(tsx?|mjs)$/.test(file))
    .flatMap((file) =>
      ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.flatMap(({ fileName }) => {
        const stem = fileName.startsWith(".")
          ? posix.join(posix.dirname(file), fileName)
          : fileName.replace(/^@\//, "");
        const candidates = ["", ".ts", ".tsx", "/index.ts"].map((ending) => stem + ending);
        const target = candidates.find((path) => known.has(path));
        return target ? [/** @type {Edge} */ ([file, target])] : [];
      }),
    );
}

/**
 * The sibling folders at which two paths part. There are none if one holds the other.
 * @type {(edge: Edge) => Edge[]}
 */
function betweenSiblings([from, to]) {
  const [a, b] = [from.split("/"), to.split("/")];
  const depth = a.findIndex((name, at) => name !== b[at]) + 1;
  const areApart = depth > 0 && depth <= b.length;
  return areApart ? [[a.slice(0, depth).join("/"), b.slice(0, depth).join("/")]] : [];
}

/** @type {(edges: Edge[]) => Edge[]} */
function edgesInCycles(edges) {
  const apart = edges.filter(([from, to]) => from !== to);
  const distinct = [...new Map(apart.map((edge) => [edge.join(), edge])).values()];
  /** @type {Map<string, string[]>} */
  const targets = new Map();
  for (const [from, to] of distinct) targets.set(from, [...(targets.get(from) ?? []), to]);
  return distinct.filter(([from, to]) => {
    const reached = new Set([to]);
    for (const node of reached) for (const next of targets.get(node) ?? []) reached.add(next);
    return reached.has(from);
  });
}
