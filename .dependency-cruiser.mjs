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
  ["lib/policy", "lib/suppliers"],
  ["lib/cases", "lib/audit", "lib/accounts"],
  ["lib/platform"],
  ["lib/trip-check"],
  ["lib/travel"],
];

const TESTS = "\\.test\\.tsx?$";
const ADAPTERS = "^lib/suppliers/(amadeus|sabre|duffel|stripe)/";
const WORDS = ["lib/interpreter", "lib/replies"];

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
    name: "only-words-use-the-model",
    from: { pathNot: within([...WORDS, "lab/baseline"]) },
    to: { path: "node_modules/@ai-sdk/openai/" },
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
    exclude: { path: [TESTS, "/database/generated/"] },
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default"],
    },
  },
};
