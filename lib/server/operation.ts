import { after, type NextRequest } from "next/server";
import type { z } from "zod";
import type { Lang } from "@/lib/common/language";
import { isAtLeast, type Role } from "@/lib/common/roles";
import { generalProblem } from "@/lib/i18n/problems";
import { expirePublicPages } from "./cache";
import { logChange } from "./change-log";
import { clientAddress } from "./client-address";
import { type CurrentUser, currentUser } from "./current-user";
import { env } from "./env";
import { errorResponse, PRIVATE } from "./error-response";
import { logError } from "./log";
import { type LimitName, requireWithinLimit } from "./rate-limits";
import { Refusal } from "./refusal";
import { readJson, readUpload, requireStorable } from "./request-input";
import { requestLang } from "./request-lang";

type Access = "anyone" | Role;

export interface Caller<A extends Access = Access> {
  user: A extends Role ? CurrentUser : CurrentUser | null;
  lang: Lang;
  /** The network address. Never store it unhashed. */
  address: string;
  request: NextRequest;
}

interface Operation<A extends Access, Input, Result> {
  /** The least role that may call it. */
  access: A;
  /** Checked against the JSON body of a POST; otherwise against the query and the path's parameters. */
  input?: z.ZodType<Input>;
  /** Skips the check of Origin. Only for a call that a key authorizes, never a cookie. */
  anyOrigin?: true;
  /** While this answers false, only those who are signed in may call: pass `sectionIsOn(…)`. */
  openWhile?: () => Promise<boolean>;
  /** Takes a multipart body of at most this many bytes in place of JSON. Keep it out of the middleware. */
  uploadBytes?: number;
  /** Counted per network address. */
  limit?: LimitName;
  /** Spends the body's `token`: pass `requireCaptcha`. */
  captcha?: (token: unknown) => Promise<void>;
  /** Whether success changes what visitors see, and so expires the cached pages. */
  changesSite?: boolean;
  /** Every write that needs a role is logged. This says what it was done to; `false` is for one that changes nothing. */
  logged?: false | ((input: Input, result: Result) => string | Promise<string>);
  /** Returns a Response, a value to send as JSON, or nothing for `{success: true}`. Throws a Refusal. */
  run: (input: Input, caller: Caller<A>) => Promise<Result>;
  /** Runs once a success has been answered, such as `deliverMail`. */
  afterwards?: () => Promise<void>;
}

type Handler = (request: NextRequest, context: { params: Promise<object> }) => Promise<Response>;

const BODY_LIMITS = { public: 64 * 1024, admin: 1024 * 1024 };

/** Makes a route handler that enforces everything an operation declares. Every endpoint is made by it. */
export function operation<A extends Access, Input = undefined, Result = unknown>(
  declared: Operation<A, Input, Result>,
): Handler {
  return async (request, { params }) => {
    const lang = requestLang(request);
    try {
      const writes = !["GET", "HEAD"].includes(request.method);
      if (writes && !declared.anyOrigin) requireOwnOrigin(request);
      const user = (await requireAccess(declared.access, request)) as Caller<A>["user"];
      if (!user && (await declared.openWhile?.()) === false) throw new Refusal(404, "errors.sectionOff");
      const { limit, uploadBytes, logged, afterwards } = declared;
      const address = clientAddress(request.headers);
      // A form with a mistake does not count, but an upload costs too much to read before it is counted.
      if (limit && uploadBytes) await requireWithinLimit(limit, address);
      const raw = declared.input && (await readInput(request, await params, declared));
      const input = declared.input?.parse(raw, { error: generalProblem }) as Input;
      if (limit && !uploadBytes) await requireWithinLimit(limit, address);
      await declared.captcha?.((raw as { token?: unknown }).token);
      const result = await declared.run(input, { user, lang, address, request });
      if (declared.changesSite) expirePublicPages();
      if (writes && user && declared.access !== "anyone" && logged !== false) {
        await logChange(user.username, request, (await logged?.(input, result)) ?? "");
      }
      if (afterwards)
        after(() => afterwards().catch((error: unknown) => logError("follow-up failed", error)));
      return result instanceof Response
        ? result
        : Response.json(result ?? { success: true }, { headers: PRIVATE });
    } catch (error) {
      return errorResponse(error, lang);
    }
  };
}

function requireOwnOrigin({ headers }: NextRequest): void {
  const origin = headers.get("origin");
  if (origin === null || origin === env().SITE_URL || URL.parse(origin)?.host === headers.get("host")) return;
  throw new Refusal(403, "errors.foreignOrigin");
}

async function requireAccess(access: Access, request: NextRequest): Promise<CurrentUser | null> {
  const user = await currentUser(request.headers);
  if (access === "anyone") return user;
  if (!user) throw new Refusal(401, "errors.signInFirst");
  if (!isAtLeast(user.role, access)) throw new Refusal(403, "errors.notYourRole");
  return user;
}

async function readInput(
  request: NextRequest,
  params: object,
  { access, uploadBytes }: { access: Access; uploadBytes?: number },
): Promise<unknown> {
  let input: unknown;
  if (request.method !== "POST") input = { ...Object.fromEntries(request.nextUrl.searchParams), ...params };
  else if (uploadBytes) input = await readUpload(request, uploadBytes);
  else input = await readJson(request, access === "anyone" ? BODY_LIMITS.public : BODY_LIMITS.admin);
  requireStorable(input);
  return input;
}
