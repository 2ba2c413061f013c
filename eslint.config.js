import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const LAYERS = [
  "app",
  "components",
  "lib/host",
  "lib/features",
  "lib/services",
  "lib/server",
  "lib/i18n",
  "lib/common",
];

/** A feature may import only those in the rows above its own, so they form no cycle. */
const FEATURES = [
  ["site", "pictures", "documents"],
  ["texts", "pages", "timeline", "media", "calendar", "officials", "moderation", "contact", "mail"],
  ["support", "subscribers", "accounts", "questions"],
  ["petition", "coming", "memories", "volunteers"],
  ["collecting", "legislators", "imports"],
  ["mailings"],
  ["updates"],
  ["closing"],
  // These two gather what all those above declare: the kinds of record, and the lifecycles.
  ["history", "upkeep"],
  ["files", "home", "supporters", "setup", "former-site"],
  ["backup"],
  ["offsite"],
  ["search", "addresses", "overview", "checkup", "installing"],
  ["archive", "book", "notifications", "recovery"],
];

/** A feature that is not in the list can import no other, and no other can import it. */
function importingOnly(files, allowed) {
  const regex = `^@/lib/features/[^/]+/(?!(${allowed.join("|")})/)`;
  const message = "A feature imports only those above it in FEATURES, in eslint.config.js.";
  return {
    files,
    ignores: ["**/*.test.ts"],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
  };
}

const noParents = {
  regex: "^\\.\\./",
  message: "Import from another folder with @/, so that layers can be checked.",
};

function above(layer) {
  const higher = ["scripts", ...LAYERS.slice(0, LAYERS.indexOf(layer))];
  return { regex: `^@/(${higher.join("|")})/`, message: `Imports point one way: ${LAYERS.join(" → ")}.` };
}

const serverCode = {
  regex: "^@/lib/(host/|server/|services/|features/(?!.*/schema$))",
  allowTypeImports: true,
  message: "Components may run in the browser: take only schema.ts from a feature, and data as props.",
};

const restrict = (files, ...patterns) => ({
  files: [`${files}/**`],
  ignores: ["**/*.test.ts"],
  rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns: [noParents, ...patterns] }] },
});

export default defineConfig(
  globalIgnores([".next", "data", "generated", "lib/server/generated", "next-env.d.ts", "test-results"]),
  next,
  typescript.configs.strict,
  {
    rules: {
      "@typescript-eslint/consistent-type-imports": ["error", { disallowTypeAnnotations: false }],
      // Pictures are sized when they are stored, and links are plain so that nothing is prefetched.
      "@next/next/no-img-element": "off",
      "@next/next/no-html-link-for-pages": "off",
    },
  },
  {
    files: ["{app,components,lib,scripts}/**/*.{ts,tsx}"],
    ignores: ["**/*.test.ts"],
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  LAYERS.map((layer) => restrict(layer, above(layer))),
  importingOnly(["lib/features/**"], []),
  FEATURES.flatMap((row, place) =>
    row.map((name) =>
      importingOnly([`lib/features/*/${name}/**`], [...FEATURES.slice(0, place).flat(), name]),
    ),
  ),
  restrict("components", above("components"), serverCode),
  {
    files: ["lib/features/**/schema.ts"],
    rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns: [noParents, serverCode] }] },
  },
  {
    files: ["{app,components,lib,scripts}/**"],
    ignores: ["lib/server/sql.ts", "**/*.test.ts"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["sql", "raw", "join", "empty"].map((property) => ({
          object: "Prisma",
          property,
          message: "Use lib/server/sql.ts: $queryRaw would take a fragment for a value.",
        })),
        ...["$queryRawUnsafe", "$executeRawUnsafe"].map((property) => ({
          property,
          message: "Use tagged SQL, which keeps values apart: $queryRaw, or lib/server/sql.ts.",
        })),
      ],
    },
  },
  {
    files: ["{app,components}/**/*.tsx"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: String.raw`JSXAttribute[name.name=/^(href|src|action)$/] :matches(Literal[value=/^\x2fapi\x2f/]:not(CallExpression > *), TemplateElement[value.raw=/^\x2fapi\x2f/])`,
          message: "Link to an endpoint with apiPath(), so that its path and query are checked.",
        },
      ],
    },
  },
  // Playwright's fixtures call a function named `use`.
  { files: ["tests/**"], rules: { "react-hooks/rules-of-hooks": "off" } },
);
