"use client";

import "@/app/site.css";
import { usePathname } from "next/navigation";
import type { ReactElement } from "react";
import { Oops, type OopsProps } from "@/components/layout/oops";

/** Shown when anything but a public page's own content fails, as the root layout does while the database is down. */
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
