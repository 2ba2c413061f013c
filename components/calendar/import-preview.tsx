import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { z } from "zod";
import { Disclosure } from "@/components/admin/disclosure";
import { Rows } from "@/components/admin/rows";
import { Form, SubmitRow } from "@/components/forms/form";
import { Button } from "@/components/ui/button";
import { CloseButton, Dialog } from "@/components/ui/dialog";
import type {
  Choice,
  Choices,
  ImportPreview as Preview,
} from "@/lib/features/campaign/calendar/importing/schema";
import { LeftEvents, OfferedRow, SkippedEvents } from "./preview-rows";

const AT_ONCE = 30;

interface Props {
  preview: Preview;
  onConfirm: (choices: Choices) => Promise<void>;
  onClose: () => void;
}

/** Every word that an import would publish, with a choice for each event. */
export function ImportPreview({ preview, onConfirm, onClose }: Props): ReactElement {
  const t = useTranslations("calendar.preview");
  const { events, left, skipped, unchanged, seen } = preview;
  const [shown, setShown] = useState(AT_ONCE);
  const [choices, setChoices] = useState<Record<string, Choice>>({});
  const [remove, setRemove] = useState<string[]>([]);
  const chosen = (wanted: Choice): string =>
    events.flatMap(({ handle, choice }) => ((choices[handle] ?? choice) === wanted ? handle : [])).join();
  return (
    <Dialog title={t("heading")} onClose={onClose}>
      <Form
        schema={() => z.object({})}
        values={{}}
        onSubmit={() =>
          onConfirm({ seen, bare: chosen("bare"), omit: chosen("omit"), remove: remove.join() })
        }
      >
        <p>
          {t(events.length > 0 ? "text" : "nothing")} {unchanged > 0 && t("unchanged", { count: unchanged })}
        </p>
        <Rows>
          {events.slice(0, shown).map((event) => (
            <OfferedRow
              key={event.handle}
              event={event}
              choice={choices[event.handle] ?? event.choice}
              onChoose={(choice) => setChoices({ ...choices, [event.handle]: choice })}
            />
          ))}
        </Rows>
        {shown < events.length && (
          <Button look="secondary" onClick={() => setShown(shown * 3)}>
            {t("more", { count: events.length - shown })}
          </Button>
        )}
        {left.length > 0 && <LeftEvents events={left} chosen={remove} onChoose={setRemove} />}
        {skipped.length > 0 && (
          <Disclosure label={`${t("skipped")} (${skipped.length})`}>
            <SkippedEvents skipped={skipped} />
          </Disclosure>
        )}
        <SubmitRow label={t("confirm")}>
          <CloseButton onClick={onClose} />
        </SubmitRow>
      </Form>
    </Dialog>
  );
}
