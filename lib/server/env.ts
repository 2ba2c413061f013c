import { isIP } from "node:net";
import { z } from "zod";
import { plainCode } from "./setup-code";

/** A fault that whoever runs the site can mend. Its message is shown as one line, without a stack. */
export class SetupError extends Error {
  override name = "SetupError";
}

const url = (protocol: RegExp, advice: string): z.ZodString =>
  z
    .string()
    .refine((value) => protocol.test(URL.parse(value)?.protocol ?? ""), { error: advice, abort: true });

const wholeNumber = (least: number, most: number): z.ZodType<number, string> => {
  const advice = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, advice)
    .transform(Number)
    .pipe(z.number().min(least, advice).max(most, advice));
};

const databaseUrl = url(/^postgres(ql)?:$/, "must look like postgresql://user:password@host/database");

const secret = (least: number): z.ZodString =>
  z.string().min(least, `must have at least ${least} characters; \`openssl rand -hex 32\` makes one`);

const settings = z.object({
  PORT: wholeNumber(1, 65535).default(3000),
  HOST: z.string().optional(),
  SITE_URL: url(/^https?:$/, "must be an address such as https://example.org")
    .refine((value) => new URL(value).href === `${new URL(value).origin}/`, "must have no path or query")
    .transform((value) => new URL(value).origin)
    .optional(),
  DATABASE_URL: databaseUrl.optional(),
  DATABASE_URL_UNPOOLED: databaseUrl.optional(),
  DATABASE_CA: z
    .string()
    .transform((pem) => pem.replaceAll("\\n", "\n"))
    .refine((pem) => /-----BEGIN CERTIFICATE-----\s*\n/.test(pem), "must be the text of a certificate's file")
    .optional(),
  DATABASE_FLUSH: z.enum(["on", "off"], "must be on or off").default("on"),
  DATA_DIR: z.string().default("./data"),
  AUTH_SECRET: secret(32).optional(),
  CRON_SECRET: secret(16).optional(),
  SETUP_CODE: z
    .string()
    .min(12, {
      error: "must have at least 12 characters; three or four unrelated words will do",
      abort: true,
    })
    .max(255, "must have at most 255 characters")
    .refine((code) => plainCode(code).length >= 8, "must have at least 8 letters or digits")
    .optional(),
  OWNER_EMAIL: z.email("must be an email address").toLowerCase().optional(),
  SMTP_URL: url(/^smtps?:$/, "must look like smtps://user:password@host:465").optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]+@[^\r\n]+$/, "must hold an email address")
    .optional(),
  MAIL_DAILY_LIMIT: wholeNumber(2, 1_000_000).optional(),
  MAIL_API_URL: url(/^https?:$/, "must be a web address")
    .transform((value) => value.replace(/\/$/, ""))
    .optional(),
  LEGISLATORS_URL: url(/^https?:$/, "must be a web address")
    .transform((value) => value.replace(/\/$/, ""))
    .optional(),
  CAPTCHA: z.enum(["altcha", "recaptcha", "off"], "must be altcha, recaptcha or off").default("altcha"),
  RECAPTCHA_KEY: z.string().optional(),
  RECAPTCHA_SECRET: z.string().optional(),
  RECAPTCHA_VERIFY_URL: url(/^https?:$/, "must be a web address").default(
    "https://www.google.com/recaptcha/api/siteverify",
  ),
  TRUST_PROXY: wholeNumber(0, 10).default(0),
  DNS_SERVER: z
    .string()
    .refine(
      (server) => isIP(server.replace(/^\[(.*)\]:\d+$|^([\d.]+):\d+$/, "$1$2")),
      "must be a network address, with or without a port",
    )
    .optional(),
  FETCH_ALLOW: z
    .string()
    .transform((list) =>
      list
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .pipe(z.array(z.string().regex(/^[^/]+:\d+$/, "must list host:port pairs, parted by commas")))
    .default([]),
});

export const SETTING_NAMES = Object.keys(settings.shape);

export type Env = z.infer<typeof settings> & { SITE_URL: string };

type Source = Record<string, string | undefined>;

/** What Vercel and its database stores set by themselves. Supabase's store has its own names. */
function vercelDefaults(source: Source): Source {
  const host = source.VERCEL_PROJECT_PRODUCTION_URL;
  // The two addresses must be of one database.
  const store = source.DATABASE_URL?.trim() ? {} : source;
  return {
    SITE_URL: host && `https://${host}`,
    DATABASE_URL: store.POSTGRES_URL,
    DATABASE_URL_UNPOOLED: store.POSTGRES_URL_NON_POOLING,
  };
}

/** Checks the settings. An empty value counts as none. */
export function parseEnv(source: Source): Env {
  const defaults = source.VERCEL ? vercelDefaults(source) : {};
  const given = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, source[name]?.trim() || defaults[name] || undefined]),
  );
  const { data, error } = settings.safeParse(given);
  if (error) {
    throw new SetupError(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join(" "));
  }
  const demand = (reason: string, ...names: (keyof Env)[]): void => {
    const missing = names.filter((name) => !data[name]);
    if (missing.length) throw new SetupError(`${missing.join(" and ")} must be set ${reason}.`);
  };
  if (data.CAPTCHA === "recaptcha") demand("with CAPTCHA=recaptcha", "RECAPTCHA_KEY", "RECAPTCHA_SECRET");
  if (data.SMTP_URL) demand("with SMTP_URL", "MAIL_FROM");
  if (source.VERCEL) {
    demand(
      "on Vercel: open the project's Storage tab, create a Neon database, then redeploy",
      "DATABASE_URL",
    );
    demand("on Vercel while the project's system environment variables are switched off", "SITE_URL");
  }
  return { ...data, SITE_URL: data.SITE_URL ?? new URL(`http://localhost:${data.PORT}`).origin };
}

let checked: Env | undefined;

/** The settings, read when first needed and never at build. */
export function env(): Env {
  return (checked ??= parseEnv(process.env));
}

export function onVercel(): boolean {
  return Boolean(process.env.VERCEL);
}

export function absoluteUrl(path: string): string {
  return env().SITE_URL + path;
}

export function isHttps(): boolean {
  return env().SITE_URL.startsWith("https:");
}
