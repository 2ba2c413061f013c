import type { NextConfig } from "next";
import { files } from "./lib/i18n/files";
import { rewrites } from "./lib/i18n/rewrites";
import { BUILT_HEADERS, DOCUMENT_POLICY } from "./lib/server/security-headers";
import { addCompileHints } from "./scripts/launcher/compile-hints";

/** What lib/services/fonts.ts reads. */
const FONTS = "./node_modules/@fontsource/*/files/*[a-z]-400-normal.woff";
const SERIF_CUTS = "./node_modules/@fontsource/newsreader/files/*-{400,600}-{normal,italic}.woff";
const MIGRATIONS = "./prisma/migrations/*/migration.sql";

const config: NextConfig = {
  poweredByHeader: false,
  // The middleware folds a trailing slash into its one redirect.
  skipTrailingSlashRedirect: true,
  // Every crawler gets its tags in <head>, not only those on Next's list.
  htmlLimitedBots: /.*/,
  // Pages are rendered again after 60 s. Past this age a visitor waits for the new one.
  expireTime: 90,
  // About 200 pages. Next counts characters, and the memory that they take is twice this.
  cacheMaxMemorySize: 24 * 2 ** 20,
  experimental: {
    // A disk cache outlives the memory of what was expired, and would bring rejected messages back.
    isrFlushToDisk: false,
    // Most of the code is the admin pages', which a server may never need.
    preloadEntriesOnStart: false,
    turbopackSourceMaps: false,
    // Most visitors read one page, and on a slow line a request costs more than the few KB that it would share.
    turbopackChunking: { firstPageLoadPriority: 1, minChunkSize: 60_000, maxMergeChunkSize: 200_000 },
  },
  compiler: { runAfterProductionCompile: ({ distDir }) => addCompileHints(distDir) },
  images: { unoptimized: true },
  // `npm test` checks the types; doing it again would only slow the family's first start.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ["satori", "pdfkit", "opus-decoder", "@vercel/functions"],
  outputFileTracingIncludes: {
    "/api/cards/**": [FONTS],
    "/api/admin/export/*.pdf": [FONTS, SERIF_CUTS, "./node_modules/pdfkit/js/{data,standard-fonts}/**"],
    // The PDF check's thread is started by its path.
    "/api/admin/documents": ["./lib/services/documents/thread/*", "./node_modules/@embedpdf/pdfium/**"],
    // A restore replays them.
    "/api/auth/recover": [MIGRATIONS],
    "/api/auth/recover/file": [MIGRATIONS],
    // The HEIC thread loads these by name, where tracing cannot see it.
    "/api/**": ["./node_modules/heic-decode/**", "./node_modules/libheif-js/**"],
  },
  headers: async () => [
    { source: "/:path*", headers: Object.entries(BUILT_HEADERS).map(([key, value]) => ({ key, value })) },
    ...[files.documents.path, files.documents.endpoint].map((folder) => ({
      source: `${folder}:name`,
      headers: [DOCUMENT_POLICY],
    })),
  ],
  rewrites: async () => ({ beforeFiles: rewrites() }),
};

export default config;
