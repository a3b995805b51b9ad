// Which way imports may run among the TypeScript files, as rules for dependency-cruiser.

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    { name: "no-import-circle", severity: "error", from: {}, to: { circular: true } },
    {
      name: "only-the-site-imports-the-site",
      severity: "error",
      from: { pathNot: "^www/site/" },
      to: { path: "^www/site/" },
    },
    {
      name: "common-imports-only-types-from-the-element",
      severity: "error",
      from: { path: "^www/common/" },
      to: { path: "^www/element/", dependencyTypesNot: ["type-only"] },
    },
  ],
  options: {
    includeOnly: "^www/.*\\.ts$",
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
