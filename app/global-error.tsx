"use client";

import "@/app/site.css";
import { usePathname } from "next/navigation";
import type { ReactElement } from "react";
import { Oops, type OopsProps } from "@/components/layout/oops";

/** Shown when the root layout itself fails, as it does while the database is down. */
export default function GlobalError({ error }: OopsProps): ReactElement {
  const lang = /^\/es\b/.test(usePathname()) ? "es" : "en";
  return (
    <html lang={lang}>
      <body>
        <main>
          <Oops lang={lang} error={error} />
        </main>
      </body>
    </html>
  );
}
