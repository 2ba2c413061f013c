import { LANGUAGE_HEADER } from "@/lib/common/language";

/** The server's refusal, already in the page's language. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly fields: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** GET without a body, POST with one: JSON, or multipart for FormData.
 * Rejects with an ApiError, or with the browser's error when offline. */
export async function api<T = unknown>(
  path: string,
  body?: object,
  method = body ? "POST" : "GET",
): Promise<T> {
  const upload = body instanceof FormData;
  const response = await fetch(path, {
    method,
    headers: {
      [LANGUAGE_HEADER]: document.documentElement.lang,
      ...(body && !upload && { "Content-Type": "application/json" }),
    },
    body: upload ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout(upload ? 300_000 : 45_000),
  });
  if (response.ok) return (await response.json()) as T;
  // A proxy's error page is not JSON.
  const refusal = (await response.json().catch(() => ({}))) as Partial<Pick<ApiError, "message" | "fields">>;
  throw new ApiError(response.status, refusal.message ?? "", refusal.fields);
}
