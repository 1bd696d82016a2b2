import { folderCycleRules } from "./test/imports/folder-cycles.mjs";

// From the top down. A folder imports only from its own row and the rows below.
const LAYERS = [
  ["cli", "app"],
  ["lab"],
  ["lib/composition"],
  ["lib/desk", "lib/privacy"],
  ["lib/conversation"],
  ["lib/interpreter", "lib/replies", "lib/knowledge", "lib/itinerary"],
  ["lib/servicing"],
  ["lib/trips"],
  ["lib/booking"],
  ["lib/shopping"],
  ["lib/commands"],
  ["lib/policy", "lib/suppliers"],
  ["lib/cases", "lib/audit", "lib/accounts"],
  ["lib/model"],
  ["lib/platform"],
  ["lib/trip-check"],
  ["lib/travel"],
];

const UNCHECKED = /\.test\.tsx?$|\/database\/generated\//;
const ADAPTERS = "^lib/suppliers/(amadeus|sabre|duffel|stripe)/";
const WORDS = ["lib/interpreter", "lib/replies", "lib/model"];
const READ_WORDS = "^lib/conversation/read-words\\.ts$";

/** @type {(folders: string[]) => string} */
const within = (folders) => `^(${folders.join("|")})/`;

/** @typedef {import("dependency-cruiser").IForbiddenRuleType} Rule */

/** @type {Rule[]} */
const layerRules = LAYERS.slice(1).map((layer, index) => ({
  name: "nothing-calls-upward",
  from: { path: within(layer) },
  to: { path: within(["components", ...LAYERS.slice(0, index + 1).flat()]) },
}));

/** @type {Rule[]} */
const rules = [
  ...layerRules,
  ...folderCycleRules("lib", UNCHECKED),
  {
    name: "every-folder-has-a-layer",
    from: {},
    to: { path: "^lib/", pathNot: within(LAYERS.flat()) },
  },
  {
    name: "the-sandbox-shares-no-code",
    from: { path: "^sandbox/" },
    to: { path: within(["lib", "app", "components", "cli"]) },
  },
  {
    name: "the-app-meets-the-sandbox-only-over-http",
    from: { path: within(["lib", "app", "components"]) },
    // The schemas of its control API are part of the app's own API description.
    to: { path: "^sandbox/", pathNot: "^sandbox/control/schema\\.ts$" },
  },
  {
    name: "one-model-client",
    from: { pathNot: within(["lib/model"]) },
    to: { path: "node_modules/@ai-sdk/openai/" },
  },
  {
    name: "only-words-use-the-model",
    from: {
      path: "^lib/",
      pathNot: [within(WORDS), "^lib/conversation/(model-for|read-words|word-reply)\\.ts$"],
    },
    to: { path: "^lib/(model/|conversation/model-for)" },
  },
  // A message is read once, into commands. No other code can reach a reader of raw text.
  {
    name: "only-read-words-calls-the-interpreter",
    from: { path: "^lib/", pathNot: ["^lib/interpreter/", READ_WORDS] },
    to: { path: "^lib/interpreter/" },
  },
  {
    name: "the-interpreter-has-one-entry",
    from: { path: READ_WORDS },
    to: {
      path: "^lib/interpreter/",
      pathNot: "^lib/interpreter/interpret\\.ts$",
      dependencyTypesNot: ["type-only"],
    },
  },
  {
    name: "only-confirm-accepts-a-quote",
    from: { pathNot: "^lib/conversation/confirm\\.ts$" },
    to: { path: "^lib/booking/checkout/accept-quote\\.ts$" },
  },
  // This sees direct imports. test/platform/reach.test.ts follows them all the way, which a rule
  // here cannot do without counting imports of types.
  {
    name: "words-import-no-supplier",
    from: { path: within(WORDS) },
    to: { path: "^lib/suppliers/", dependencyTypesNot: ["type-only"] },
  },
  {
    name: "no-supplier-shape-leaves-its-folder",
    from: { pathNot: "^lib/suppliers/" },
    to: { path: ADAPTERS },
  },
  {
    name: "the-launcher-runs-before-any-install",
    from: { path: "^bin/" },
    to: { pathNot: "^bin/", dependencyTypesNot: ["core", "dynamic-import"] },
  },
  {
    name: "the-product-needs-no-test-package",
    from: { pathNot: "^(bin/chromium|sandbox/testing/|testing/)" },
    to: { dependencyTypes: ["npm-dev"], dependencyTypesNot: ["type-only"] },
  },
  {
    name: "no-cycle",
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
  },
];

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    exclude: { path: UNCHECKED.source },
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default"],
    },
  },
};
