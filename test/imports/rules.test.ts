import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { IViolation } from "dependency-cruiser";
import { beforeAll, expect, test } from "vitest";
import { packagePath } from "@/lib/platform/files/package-root";

// The project's import rules, run on a small tree that breaks each of them.

/** Each import, and the rules that it breaks. "type" imports only a type. */
const IMPORTS = {
  "a folder and its subfolder": [
    ["lib/desk/a", "lib/desk/acts/b", ["no-cycle-between-folders"]],
    ["lib/desk/acts/c", "type lib/desk/d", ["no-cycle-between-folders"]],
    ["lib/desk/acts/c", "lib/desk/other/e", []],
  ],
  "three folders deep down": ["xy", "yz", "zx"].map(([from, to]) => [
    `lib/policy/deep/${from}/a`,
    `lib/policy/deep/${to}/b`,
    ["no-cycle-between-folders", "no-cycle-between-subtrees"],
  ]),
  "sibling subtrees whose own folders make no cycle": [
    ["lib/shopping/x/one/a", "lib/shopping/y/one/a", ["no-cycle-between-subtrees"]],
    ["lib/shopping/y/two/a", "type lib/shopping/x/two/a", ["no-cycle-between-subtrees"]],
  ],
  "two files": [
    ["lib/cases/a", "lib/cases/b", ["no-cycle"]],
    ["lib/cases/b", "lib/cases/a", []],
  ],
  "raw text": [
    ["lib/conversation/read-words", "lib/interpreter/interpret", []],
    ["lib/conversation/read-words", "type lib/interpreter/context", []],
    ["lib/conversation/read-words", "lib/interpreter/grammar", ["the-interpreter-has-one-entry"]],
    ["lib/conversation/a", "lib/interpreter/interpret", ["only-read-words-calls-the-interpreter"]],
    ["lib/privacy/a", "type lib/interpreter/context", ["only-read-words-calls-the-interpreter"]],
  ],
  "the interpreter's reach": [
    ["lib/interpreter/a", "type lib/composition/a", ["nothing-calls-upward"]],
    ["lib/interpreter/a", "lib/suppliers/a", ["words-import-no-supplier"]],
  ],
  "the model": [
    ["lib/conversation/word-reply", "lib/model/client", []],
    ["lib/servicing/a", "lib/model/client", ["only-words-use-the-model"]],
    ["lib/model/client", "@ai-sdk/openai", []],
    ["lib/replies/a", "@ai-sdk/openai", ["one-model-client"]],
  ],
  consent: [
    ["lib/conversation/confirm", "lib/booking/checkout/accept-quote", []],
    ["lib/conversation/b", "lib/booking/checkout/accept-quote", ["only-confirm-accepts-a-quote"]],
    ["app/a", "lib/booking/checkout/accept-quote", ["only-confirm-accepts-a-quote"]],
  ],
  layers: [
    ["lib/accounts/a", "lib/commands/a", ["nothing-calls-upward"]],
    ["app/b", "lib/unlisted/a", ["every-folder-has-a-layer"]],
  ],
};

const isPackage = (name: string) => name.startsWith("@");
const fileOf = (name: string) =>
  isPackage(name) ? `node_modules/${name}/index.js` : `${name.replace("type ", "")}.ts`;

let violations: IViolation[];
beforeAll(() => {
  const files = { "tsconfig.json": '{"compilerOptions":{"baseUrl":".","paths":{"@/*":["./*"]}}}' };
  for (const [from, to] of Object.values(IMPORTS).flat()) {
    const source = isPackage(to) ? to : `@/${to.replace("type ", "")}`;
    const line = to.startsWith("type ")
      ? `import type { T } from "${source}";`
      : `import "${source}";`;
    files[fileOf(from)] = `${files[fileOf(from)] ?? ""}${line}\n`;
    files[fileOf(to)] ??= "";
  }
  const cwd = mkdtempSync(join(tmpdir(), "holdfast-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const program = packagePath("node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const args = ["app", "lib", "-c", packagePath(".dependency-cruiser.mjs"), "-T", "json"];
  const run = spawnSync(process.execPath, [program, ...args], { cwd, encoding: "utf8" });
  rmSync(cwd, { recursive: true });
  expect(run.stderr).toBe("");
  ({ violations } = JSON.parse(run.stdout).summary);
});

test.for(Object.entries(IMPORTS))("the import rules judge %s", ([, imports]) => {
  const judged = imports.map(([from, to]) => {
    const found = violations.filter((it) => it.from === fileOf(from) && it.to === fileOf(to));
    return [from, to, found.map(({ rule }) => rule.name).sort()];
  });

  expect(judged).toEqual(imports);
});
