"use client";

import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useState } from "react";
import { AddFiles } from "@/components/files/add-files";
import { fileKind } from "@/components/files/kind";
import { Alert } from "@/components/ui/alert";
import { Button, ButtonLink } from "@/components/ui/button";
import { Actions } from "@/components/ui/page";
import { Spinner } from "@/components/ui/spinner";
import { useAnswer } from "@/components/ui/use-answer";
import { dropShared, readShared } from "./shared";
import type { Shared } from "./sort-shared";

interface Props {
  id: string;
  /** The pages with the forms for an update and for a news link. */
  post: string;
  media: string;
}

/** An update holds one photo and one voice note. */
function placeFor({ files, unusable, text, link }: Shared): "post" | "media" | "library" | "ask" | "nowhere" {
  const kinds = files.map(fileKind);
  if (files.length === 0 && (unusable.length > 0 || !text)) return "nowhere";
  if (link) return link.startsWith(`${location.origin}/`) ? "post" : "media";
  if (kinds.includes("pdf")) return "library";
  return unusable.length > 0 || new Set(kinds).size < kinds.length ? "ask" : "post";
}

/** Opens the form for what was shared. */
export function SharedThings({ id, ...pages }: Props): ReactElement {
  const t = useTranslations("phone.shared");
  const { answer: shared, failure } = useAnswer("shared", async () => (await readShared(id)) ?? null);
  const [chosen, choose] = useState<"library">();
  const place = chosen ?? (shared ? placeFor(shared) : undefined);
  const next = (place === "post" || place === "media") && `${pages[place]}#shared=${id}`;
  useEffect(() => {
    if (next) location.replace(next);
    else if (place === "library" || place === "nowhere") void dropShared(id);
  }, [id, next, place]);

  if (next || (shared === undefined && !failure)) return <Spinner label={t("opening")} />;
  const { files = [], unusable = [] } = shared ?? {};
  if (files.length + unusable.length === 0) return <Alert tone="warning">{t("nothing")}</Alert>;
  return (
    <div className="space-y-4 wrap-anywhere">
      {unusable.length > 0 && <Alert tone="warning">{t("unusable", { names: unusable.join(", ") })}</Alert>}
      {place === "library" && <AddFiles files={files} />}
      {place === "ask" && (
        <>
          <p>{t("ask", { count: files.length })}</p>
          <Actions>
            <Button onClick={() => choose("library")}>{t("toLibrary")}</Button>
            <ButtonLink look="secondary" href={`${pages.post}#shared=${id}`}>
              {t("toPost")}
            </ButtonLink>
          </Actions>
        </>
      )}
    </div>
  );
}
