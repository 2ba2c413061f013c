import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { Disclosure } from "@/components/admin/disclosure";
import { Section } from "@/components/admin/section";
import { HeartbeatForm } from "@/components/checkup/heartbeat-form";
import { Alert } from "@/components/ui/alert";
import type { Site } from "@/lib/features/content/site/schema";
import { getHeartbeat, whyWithheld } from "@/lib/features/operations/checkup/heartbeat";
import type { CheckUp } from "@/lib/features/operations/checkup/schema";
import { onVercel } from "@/lib/server/env";

export async function Heartbeat({ site, checkUp }: { site: Site; checkUp: CheckUp }): Promise<ReactElement> {
  const words = site.words.checkup.heartbeat;
  const found = await getHeartbeat();
  const silence =
    found && (found.host ? ((await whyWithheld(checkUp)) ?? (found.failed && "failed")) : "unreadable");
  return (
    <Section heading={words.heading}>
      {!found && <p>{words.none}</p>}
      {found?.host && (
        <p className="wrap-anywhere">
          {site.t("checkup.heartbeat.called", { host: found.host, time: site.dateTime(found.calledAt) })}
        </p>
      )}
      {silence && <Alert tone="warning">{words.silence[silence]}</Alert>}
      <Disclosure label={found ? words.change : words.connect}>
        <p>{onVercel() ? words.stepsOnVercel : words.steps}</p>
        <HeartbeatForm />
        {found && (
          <ActionButton
            endpoint="/api/admin/heartbeat/remove"
            body={undefined}
            confirm={words.removeQuestion}
          >
            {words.remove}
          </ActionButton>
        )}
      </Disclosure>
    </Section>
  );
}
