import type { Instrumentation } from "next";

export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === "nodejs" && process.env.NODE_ENV === "production") {
    (await import("@/lib/server/log")).logConsoleErrors();
  }
}

/** Names the page by its folder: its address may hold a key. */
export const onRequestError: Instrumentation.onRequestError = async (error, _, { routePath }) => {
  if (process.env.NEXT_RUNTIME === "nodejs") {
    (await import("@/lib/server/log")).logError("page failed", error, { route: routePath });
  }
};
