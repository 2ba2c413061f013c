"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { TextArea } from "@/components/forms/fields";
import { Form, SubmitButton } from "@/components/forms/form";
import { api } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { CloseButton, Dialog } from "@/components/ui/dialog";
import { Actions } from "@/components/ui/page";
import { wordListForm } from "@/lib/features/moderation/schema";

/** The word list is behind a button: nobody should have to read it on the way to the queue. */
export function DeskSettings({ paused, wordList }: { paused: boolean; wordList: string }): ReactElement {
  const t = useTranslations("desk");
  const router = useRouter();
  const [editing, setEditing] = useState(false);
  const close = (): void => setEditing(false);
  return (
    <div className="mb-6 flex flex-wrap gap-2 max-sm:*:grow max-sm:*:px-2!">
      <ActionButton endpoint="/api/admin/moderation/pause" body={{ paused: !paused }}>
        {t(paused ? "pause.resume" : "pause.start")}
      </ActionButton>
      <Button look="secondary" aria-haspopup="dialog" onClick={() => setEditing(true)}>
        {t("words.heading")}
      </Button>
      {editing && (
        <Dialog title={t("words.heading")} onClose={close}>
          <Form
            schema={() => wordListForm}
            values={{ words: wordList }}
            onSubmit={async (list) => {
              await api("/api/admin/moderation/words", list);
              router.refresh();
              close();
            }}
          >
            <p>{t("words.intro")}</p>
            <TextArea
              name="words"
              label={t("words.label")}
              hint={t("words.hint")}
              rows={10}
              autoCapitalize="none"
              spellCheck={false}
            />
            <Actions>
              <SubmitButton>{t("words.save")}</SubmitButton>
              <CloseButton onClick={close} />
            </Actions>
          </Form>
        </Dialog>
      )}
    </div>
  );
}
