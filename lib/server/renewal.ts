import { encode } from "next-auth/jwt";
import { type NextRequest, userAgent } from "next/server";
import { DAY, fromNow } from "@/lib/common/durations";
import { SIGNED_IN_COOKIE } from "@/lib/common/roles";
import type { SignedInUser } from "./current-user";
import { db } from "./db";
import { isHttps } from "./env";
import { logError } from "./log";
import { authSecret } from "./secret";

/** How long a sign-in lasts unused, in milliseconds. */
export const SIGN_IN_LIFE = 30 * DAY;

interface Cookie {
  name: string;
  value: string;
  expires: Date;
  sameSite: "lax";
  secure: boolean;
  httpOnly?: true;
}

/** The cookie that scripts can read. */
export function signedInMark(value = String(Date.now())): Cookie {
  const expires = fromNow(SIGN_IN_LIFE);
  return { name: SIGNED_IN_COOKIE, value, expires, sameSite: "lax", secure: isHttps() };
}

/** Such as "iPhone · Safari". Empty for a program. */
export function deviceName(headers: Headers): string {
  const { device, os, browser } = userAgent({ headers });
  const kind = /^(iPhone|iPad)$/.test(device.model ?? "") ? device.model : os.name;
  return [kind, browser.name?.replace(/^Mobile /, "")].filter(Boolean).join(" · ").slice(0, 60);
}

/** Gives a sign-in its whole life again, once a day at most. Send the cookies only with a private answer. */
export async function renewSignIn(user: SignedInUser | null, request: NextRequest): Promise<Cookie[]> {
  if (!user || user.expiresAt.getTime() > Date.now() + SIGN_IN_LIFE - DAY) return [];
  const mark = signedInMark(request.cookies.get(SIGNED_IN_COOKIE)?.value);
  const renewed = await db()
    .signIn.updateMany({
      where: { id: user.signInId, expiresAt: { lt: new Date(Date.now() + SIGN_IN_LIFE - DAY) } },
      data: { expiresAt: mark.expires, device: deviceName(request.headers) || undefined },
    })
    // A full disk must not keep the family from the page that says so.
    .catch((error: unknown) => logError("sign-in not renewed", error));
  if (!renewed?.count) return [];
  // next-auth's own name for its cookie, which is also the salt.
  const name = `${isHttps() ? "__Secure-" : ""}authjs.session-token`;
  const token = { sub: user.signInId };
  const value = await encode({ token, secret: authSecret(), salt: name, maxAge: SIGN_IN_LIFE / 1000 });
  return [mark, { ...mark, name, value, httpOnly: true }];
}
