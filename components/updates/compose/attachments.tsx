import { useTranslations } from "next-intl";
import { type ReactElement, use, useEffect, useEffectEvent, useState } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { FormState } from "@/components/forms/form-state";
import { FileButton } from "@/components/pictures/file-button";
import { Alert } from "@/components/ui/alert";
import { useCommon } from "@/components/ui/common";
import { Icon } from "@/components/ui/icon";
import { keepFile, readFile } from "@/components/updates/waiting/device";
import { PICTURE_LIMITS } from "@/lib/common/pictures";
import { MOST_MEGABYTES } from "@/lib/features/content/documents/schema";
import type { Attachment, Post } from "@/lib/features/content/updates/compose/schema";

/** What another app handed over. */
export interface Initial {
  files?: File[];
  text?: string;
}

const MEGABYTES = { photo: PICTURE_LIMITS.megabytes, voice: MOST_MEGABYTES };
type Slot = keyof typeof MEGABYTES;

const slotFor = ({ type, name }: File): Slot =>
  type.startsWith("image/") || /\.(jpe?g|png|webp|gif|hei[cf])$/i.test(name) ? "photo" : "voice";

/** A browser that cannot show it, as most cannot show HEIC, shows its name. */
export function KeptPhoto({ photo, className }: { photo: Attachment; className: string }): ReactElement {
  const [src, setSrc] = useState<string>();
  const { key, name } = photo;
  useEffect(() => {
    const made = readFile({ key, name }).then(
      (file) => file && URL.createObjectURL(file),
      () => undefined,
    );
    void made.then(setSrc);
    return () => void made.then((url) => url && URL.revokeObjectURL(url));
  }, [key, name]);
  return <img src={src} alt={name} className={className} />;
}

/** A post's photo and voice note. Both stay on the device until it is sent. */
export function Attachments({ initial }: { initial?: Initial }): ReactElement {
  const t = useTranslations("updates.compose");
  const { lang } = useCommon();
  const { setValue, getValues, clearErrors } = useFormContext<Post>();
  const { waitFor } = use(FormState);
  const [photo, voice] = useWatch<Post, ["photo", "voice"]>({ name: ["photo", "voice"] });
  const [problem, setProblem] = useState<string>();

  async function attach(slot: Slot, file: File): Promise<boolean> {
    const fits = file.size <= MEGABYTES[slot] * 2 ** 20;
    const kept = fits && (await keepFile(file).catch(() => undefined));
    if (kept) setValue(slot, kept, { shouldDirty: true });
    else setProblem(fits ? t("fileGone") : t("tooBig", { megabytes: MEGABYTES[slot] }));
    clearErrors("body");
    return Boolean(kept);
  }

  function choose(slot: Slot, file?: File): void {
    setProblem(undefined);
    if (file) waitFor?.(attach(slot, file));
  }

  const take = useEffectEvent(async ({ files = [], text = "" }: Initial): Promise<void> => {
    const firsts = files.filter((file) => file === files.find((other) => slotFor(other) === slotFor(file)));
    for (const file of firsts) await attach(slotFor(file), file);
    if (firsts.length < files.length) setProblem(t("onlyOne"));
    const words = text.trim() && (await import("@/components/editor/document")).writePlainWords(text);
    const before = getValues(`body.${lang}`);
    if (!before.includes(words))
      setValue(`body.${lang}`, `${before}\n\n${words}`.trim(), { shouldDirty: true });
  });
  // eslint-disable-next-line react-hooks/set-state-in-effect -- The files are read first.
  useEffect(() => void (initial && take(initial)), [initial]);

  const remove = (slot: Slot): ReactElement => (
    <button
      type="button"
      aria-label={t(`remove.${slot}`)}
      onClick={() => setValue(slot, null, { shouldDirty: true })}
      className="target absolute top-0 right-0 justify-center bg-paper-deep"
    >
      <Icon name="close" />
    </button>
  );

  return (
    <div className="space-y-3">
      {photo && (
        <div className="relative bg-paper-deep">
          <KeptPhoto photo={photo} className="mx-auto h-44 max-w-full object-contain sm:h-72" />
          {remove("photo")}
        </div>
      )}
      {voice && (
        <div className="relative flex min-h-11 items-center gap-2 bg-paper-deep pr-12 pl-3">
          <Icon name="voice" />
          <span className="truncate">{voice.name}</span>
          {remove("voice")}
        </div>
      )}
      <div
        className={`flex flex-wrap gap-3 *:grow *:basis-32 *:px-2 ${photo || voice ? "" : "*:min-h-20 *:flex-col *:gap-1"}`}
      >
        <FileButton onChoose={([file]) => choose("photo", file)}>
          <Icon name="photo" />
          {t(photo ? "otherPhoto" : "photo")}
        </FileButton>
        {/* An iPhone would gray out a WhatsApp note, whose type it does not know, under any list. */}
        <FileButton accept={undefined} onChoose={([file]) => file && choose(slotFor(file), file)}>
          <Icon name="voice" />
          {t("voice")}
        </FileButton>
      </div>
      {problem && <Alert tone="danger">{problem}</Alert>}
    </div>
  );
}
