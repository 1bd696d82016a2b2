/** @type {import("next").NextConfig} */
export default {
  // Else `next dev` writes a file of its own into the project.
  agentRules: false,
  poweredByHeader: false,
  devIndicators: false,
  allowedDevOrigins: ["127.0.0.1"],
  // The first `npm start` waits for the build, so it does no more than it must: `npm test` checks
  // types, nobody downloads the server's code, and nothing is deployed from a trace of it.
  typescript: { ignoreBuildErrors: true },
  experimental: { serverMinification: false },
  outputFileTracingRoot: import.meta.dirname,
  outputFileTracingExcludes: { "*": ["**/node_modules/**"] },
  // Unbundled, these cost no build time, and the launcher and the routes load one copy.
  serverExternalPackages: [
    "@dbos-inc/dbos-sdk",
    "better-auth",
    "fast-xml-parser",
    "pg",
    "stripe",
    "temporal-polyfill",
  ],
};
