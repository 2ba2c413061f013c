"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { type ReactElement, type ReactNode, useState } from "react";
import { UploadForm } from "@/components/documents/upload-form";
import { FileButton } from "@/components/pictures/file-button";
import { keyOf } from "@/components/pictures/use-upload";
import { Alert, takeFocus } from "@/components/ui/alert";
import { useCommon } from "@/components/ui/common";
import { Dialog } from "@/components/ui/dialog";
import { Icon } from "@/components/ui/icon";
import { Actions } from "@/components/ui/page";
import { localize } from "@/lib/common/language";
import { pathTo } from "@/lib/i18n/routes";
import { fileKind } from "./kind";
import { PhotoQueue } from "./photo-queue";

interface Props {
  /** Already chosen. Nothing is sent until that is confirmed. */
  files?: File[];
  /** The part of the library that it stands on, if any. */
  at?: "adminImages" | "adminDocuments";
  /** After each photo that is stored. */
  onPhoto?: () => void;
}

/** The one way into the library. Photos go together; each PDF and recording is asked for its title in turn. */
export function AddFiles({ files = [], at, onPhoto }: Props): ReactElement {
  const t = useTranslations();
  const { lang } = useCommon();
  const router = useRouter();
  const [waiting, setWaiting] = useState(files);
  const [added, setAdded] = useState<string[]>([]);
  const ofKind = (...kinds: string[]): File[] => waiting.filter((file) => kinds.includes(fileKind(file)));
  const [[file], videos] = [ofKind("pdf", "recording"), ofKind("video")];
  const kind = file && fileKind(file) === "pdf" ? "pdf" : "recording";
  const drop = (...gone: File[]): void => setWaiting((all) => all.filter((one) => !gone.includes(one)));

  function add(chosen: File[]): void {
    const kept = ofKind("photo");
    setWaiting([...kept, ...chosen.filter((one) => !kept.some((other) => keyOf(other) === keyOf(one)))]);
    setAdded([]);
  }

  function close(): void {
    if (file) drop(file);
    if (at) router.refresh();
  }

  const wayTo = (route: NonNullable<Props["at"]> | "adminSettings"): ReactNode =>
    route !== at && (
      <a href={pathTo(route, lang)} className="target link">
        {t(`files.add.open.${route}`)}
      </a>
    );

  return (
    <div className="mb-4 space-y-4">
      <Actions>
        {/* An iPhone would gray out a WhatsApp note under any list of types. */}
        <FileButton multiple accept={undefined} look="primary" onChoose={add}>
          <Icon name="plus" className="size-5" />
          {t("files.add.choose")}
        </FileButton>
      </Actions>
      {videos.length > 0 && (
        <Alert tone="warning" role="alert">
          <p>{t("files.add.video", { names: videos.map(({ name }) => name).join(", ") })}</p>
          {wayTo("adminSettings")}
        </Alert>
      )}
      {added.length > 0 && !file && (
        <Alert ref={takeFocus} tone="success">
          <p>{added.join(" ")}</p>
          {wayTo("adminDocuments")}
        </Alert>
      )}
      <PhotoQueue files={ofKind("photo")} listed={at === "adminImages"} onDrop={drop} onSent={onPhoto}>
        {wayTo("adminImages")}
      </PhotoQueue>
      {file && (
        <Dialog key={keyOf(file)} title={t(`documents.${kind}.add`)} onClose={close}>
          <UploadForm
            kind={kind}
            given={file}
            onClose={close}
            onSaved={({ title, listed }) => {
              const values = { title: localize(lang, title).text };
              setAdded((all) => [...all, t(listed ? "documents.addedToPress" : "documents.added", values)]);
              close();
            }}
          />
        </Dialog>
      )}
    </div>
  );
}
