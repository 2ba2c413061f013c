import type { NextRequest } from "next/server";
import { shorten } from "@/lib/common/text";
import { db } from "./db";
import { logError } from "./log";

/** Notes a write that has succeeded, so a failure here must not make it look failed. */
export async function logChange(
  author: string,
  { method, nextUrl }: NextRequest,
  detail: string,
): Promise<void> {
  await db()
    .change.createMany({
      data: { author, action: `${method} ${nextUrl.pathname}`, detail: shorten(detail, 200) },
    })
    .catch((error: unknown) => logError("change not logged", error));
}
