import { type NextRequest, NextResponse } from "next/server";
import type { Lang } from "@/lib/common/language";
import { asRead } from "@/lib/features/content/addresses/book";
import { findAddress } from "@/lib/features/content/addresses/queries";
import { getNameSlug } from "@/lib/features/content/site/queries";
import { isEndpoint } from "@/lib/i18n/files";
import { isCanonical, readAddress } from "@/lib/i18n/read-address";
import { holdsName, pathTo, routes } from "@/lib/i18n/routes";
import { PRIVATE } from "@/lib/server/cache-control";
import { currentUser } from "@/lib/server/current-user";
import { refusalResponse } from "@/lib/server/error-response";
import { Refusal } from "@/lib/server/refusal";
import { renewSignIn } from "@/lib/server/renewal";
import { requestLang } from "@/lib/server/request-lang";
import { signInIdIn } from "@/lib/server/sign-in-token";

/**
 * Everything passes through here except files, public endpoints and canonical public addresses, which would
 * lose a third of their throughput. Uploads stay out too: Next cuts the bodies that pass through at 10 MB.
 * Next needs literals, which `node scripts/run.js addresses` writes.
 */
export const config = {
  runtime: "nodejs",
  matcher: [
    "/((?!api/|_next/|__nextjs|_images/|_media/|_documents/|_recordings/|_cards/|favicon\\.ico$|icon\\.svg$|apple-touch-icon\\.png$|collect-worker\\.js$|app-worker\\.js$|_app/|robots\\.txt$|sitemap\\.xml$|en(?:/(?:timeline-of-events|timeline-of-events/from/[0-9a-z-]{1,64}|petition|media|media/before/[0-9a-z-]{1,64}|subscribe|subscribe/[0-9a-z-]{1,64}|subscribe/before/[0-9a-z-]{1,64}|contact|standouts|standouts/[0-9a-z-]{1,64}|timer|standouts/flyer/[0-9a-z-]{1,64}|connect|volunteer|write-to-officials|where-legislators-stand|updates|updates/[0-9a-z-]{1,64}|updates/before/[0-9a-z-]{1,64}|memories/[0-9a-z-]{1,64}|memories/before/[0-9a-z-]{1,64}|gallery|gallery/before/[0-9a-z-]{1,64}|press|press/photos/[0-9a-z-]{1,64}|press/documents/[0-9a-z-]{1,64}|questions|questions/[0-9a-z-]{1,64}|privacy))?$|es(?:/(?:cronolog(?:í|%C3%AD)a-de-eventos|cronolog(?:í|%C3%AD)a-de-eventos/desde/[0-9a-z-]{1,64}|petici(?:ó|%C3%B3)n|medios|medios/antes/[0-9a-z-]{1,64}|subscribirse|subscribirse/[0-9a-z-]{1,64}|subscribirse/antes/[0-9a-z-]{1,64}|contactar|protestas|protestas/[0-9a-z-]{1,64}|temporizador|protestas/volante/[0-9a-z-]{1,64}|conectar|voluntariar|escribe-a-las-autoridades|postura-de-los-legisladores|novedades|novedades/[0-9a-z-]{1,64}|novedades/antes/[0-9a-z-]{1,64}|recuerdos/[0-9a-z-]{1,64}|recuerdos/antes/[0-9a-z-]{1,64}|galer(?:í|%C3%AD)a|galer(?:í|%C3%AD)a/antes/[0-9a-z-]{1,64}|prensa|prensa/fotos/[0-9a-z-]{1,64}|prensa/documentos/[0-9a-z-]{1,64}|preguntas|preguntas/[0-9a-z-]{1,64}|privacidad))?$).*)",
    "/api/admin/((?!documents$|import_events$|import_people$|import_people/outline$|legislators/import$|post_images$|recordings$).*)",
  ],
};

export async function middleware(request: NextRequest): Promise<Response> {
  const { pathname, search } = request.nextUrl;
  if (isEndpoint(pathname)) {
    if (await signInIdIn(request.headers)) return NextResponse.next();
    const { body, status, headers } = refusalResponse(
      new Refusal(401, "errors.signInFirst"),
      requestLang(request),
    );
    return new Response(body, { status, headers: { ...Object.fromEntries(headers), ...PRIVATE } });
  }

  const found = await findAddress(pathname).catch(() => null);
  const address = found ?? asRead(readAddress(pathname));
  const lang = address.lang ?? requestLang(request);
  if (!address.route) return showFallback(request, lang, address.underAdmin);

  const { role, folder } = routes[address.route];
  const named = holdsName(address.route);
  const name = named ? found && (await getNameSlug(lang).catch(() => null)) : "";
  // While the database is down the name is unknown, but the page may still be in the cache.
  if (name === null)
    return NextResponse.rewrite(new URL(`/${lang}/${folder}`, request.url), { headers: PRIVATE });
  const canonical = pathTo(address.route, lang, { id: address.ids?.[lang], name });
  // A share that no worker caught. The page says to share it again.
  if (address.route === "adminShared" && request.method === "POST")
    return redirect(request, canonical, "seeOther");
  // The first gate only: the page checks the sign-in and the role against the database.
  if (role && !(await signInIdIn(request.headers))) {
    return redirect(
      request,
      `${pathTo("login", lang)}?next=${encodeURIComponent(canonical + search)}`,
      "temporary",
    );
  }
  if (isCanonical(pathname, canonical)) return role ? renewing(request) : NextResponse.next();
  // A name can change back, and a browser never forgets a permanent redirect.
  if (address.lang === null || named || role) return redirect(request, canonical + search, "temporary");
  return redirect(request, canonical + search, address.changeable ? "moved" : "permanent");
}

/** Lets an admin page through, with the cookies that a page cannot set itself. */
async function renewing(request: NextRequest): Promise<Response> {
  const response = NextResponse.next();
  const user = await currentUser(request.headers).catch(() => null);
  for (const cookie of await renewSignIn(user, request)) response.cookies.set(cookie);
  return response;
}

const REDIRECTS = {
  seeOther: { status: 303, headers: PRIVATE },
  temporary: { status: 307, headers: PRIVATE },
  /** Search engines follow it for good, and browsers ask again each time. */
  moved: { status: 308, headers: PRIVATE },
  permanent: { status: 308 },
};

function redirect(request: NextRequest, path: string, kind: keyof typeof REDIRECTS): Response {
  return NextResponse.redirect(new URL(path, request.url), REDIRECTS[kind]);
}

/** All unknown addresses share one cached page, so that made-up ones cost no memory. */
function showFallback(request: NextRequest, lang: Lang, underAdmin: boolean): Response {
  const page = new URL(`/${lang}/${underAdmin ? "under-construction" : "missing"}`, request.url);
  return NextResponse.rewrite(page, { status: underAdmin ? 200 : 404, headers: PRIVATE });
}
