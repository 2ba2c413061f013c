import { getToken } from "next-auth/jwt";
import { authSecret, isHttps } from "./env";

/** The id of the SignIn row that next-auth's cookie carries. Only the database knows if it still stands. */
export async function signInIdIn(headers: Headers): Promise<string | null> {
  const cookie = headers.get("cookie");
  if (!cookie) return null;
  const token = await getToken({
    req: { headers: { cookie } },
    secret: authSecret(),
    secureCookie: isHttps(),
  });
  return token?.sub ?? null;
}
