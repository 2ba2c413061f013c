/** Packages that the bundle loads from node_modules: they read files beside their own, or Next loads them too. */
export const UNBUNDLED = [
  "@electric-sql/pglite",
  "@electric-sql/pglite-socket",
  "@prisma/client",
  "@vercel/functions",
  "next",
  "pdfkit",
  "pg",
  "react",
  "react-dom",
  "satori",
  "sharp",
];

/** As deep as lib/host, whose files find the project's folder from where they lie. */
export const BUNDLE_FOLDER = "generated/host";
