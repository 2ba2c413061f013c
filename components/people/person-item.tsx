"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { SavingForm } from "@/components/admin/saving-form";
import { Icon } from "@/components/ui/icon";
import { Actions } from "@/components/ui/page";
import { type Person, roleChange } from "@/lib/features/people/schema";
import { LinkButton } from "./link-to-send";
import { RoleField } from "./role-field";

interface Props {
  person: Person;
  isYou: boolean;
  isLastOwner: boolean;
}

export function PersonItem({ person, isYou, isLastOwner }: Props): ReactElement {
  const t = useTranslations("people");
  const { id, role, username: name } = person;
  return (
    <li className="py-5 first:pt-0 last:pb-0">
      <p className="kicker mb-1">
        {t(`roles.${role}.name`)}
        {isYou && ` · ${t("you")}`}
      </p>
      <h3 className="font-serif text-2xl leading-tight font-medium">{name}</h3>
      <p className="mt-1 text-sm text-ink-soft">{person.email}</p>
      {person.usesCodes && <p className="text-sm text-ink-soft">{t("usesCodes")}</p>}
      {isLastOwner ? (
        <p className="mt-2 text-[0.9375rem] text-ink-soft">{t("lastOwner")}</p>
      ) : (
        <details className="group">
          <summary className="target font-semibold">
            <span className="link">{t("manage")}</span>
            <span className="sr-only">{name}</span>
            <Icon name="down" className="size-5 group-open:rotate-180" />
          </summary>
          <div className="mt-2 space-y-6">
            <SavingForm
              endpoint="/api/admin/people/role"
              schema={roleChange}
              values={{ id, role }}
              button={t("saveRole")}
              saved={t("roleSaved")}
            >
              <RoleField />
            </SavingForm>
            {!isYou && (
              <Actions>
                <p className="w-full text-[0.9375rem] text-ink-soft">{t("reset.hint")}</p>
                <LinkButton endpoint="/api/admin/people/reset_link" id={id}>
                  {t("reset.make")}
                </LinkButton>
              </Actions>
            )}
            <Actions>
              {!isYou && (
                <ActionButton
                  endpoint="/api/admin/people/hand_over"
                  body={{ id }}
                  confirm={t("confirmHandOver", { name })}
                >
                  {t("handOver")}
                </ActionButton>
              )}
              <ActionButton
                endpoint="/api/admin/people/remove"
                body={{ id }}
                look="danger"
                confirm={t("confirmRemove", { name })}
              >
                {t("remove")}
              </ActionButton>
            </Actions>
          </div>
        </details>
      )}
    </li>
  );
}
