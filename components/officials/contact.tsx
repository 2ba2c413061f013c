import type { ReactElement, ReactNode } from "react";
import { ButtonLink, NEW_TAB } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import type { Member } from "@/lib/features/campaign/legislators/schema";
import type { Messages } from "@/lib/i18n/translator";
import { phoneLink } from "@/lib/common/phones";
import { mailLink } from "./links";
import { letterFor, scriptFor, type Voice } from "./wording";

export type Reachable = Pick<Member, "name" | "email" | "phone"> & Partial<Member>;

export type ContactWords = Messages["officials"]["list"];

interface Props {
  person: Reachable;
  voice: Voice;
  words: ContactWords;
  /** A link was followed. */
  onReach?: () => void;
}

/** The ways to reach one person: the number with the words to say, the letter, and a page of their own. */
export function Contact({
  person,
  voice,
  words,
  onReach,
  page,
}: Props & { page?: { url: string; label: string } }): ReactElement {
  const { name, email, phone } = person;
  const script = scriptFor(voice, person);
  const mail = mailLink(email, letterFor(voice, person));
  return (
    <div className="mt-3 grid gap-3 wrap-anywhere">
      {phone && (
        <div className="grid gap-3 border-l-2 border-gold pl-4">
          <p>
            <span className="kicker block">{words.say}</span>
            <span lang={script.lang} className="font-serif text-lg whitespace-pre-line">
              {script.text}
            </span>
          </p>
          <ButtonLink href={phoneLink(phone)} onClick={onReach}>{`${words.call} ${phone}`}</ButtonLink>
        </div>
      )}
      {email && (
        <ButtonLink
          look="secondary"
          href={mail.href}
          onClick={onReach}
        >{`${words.write} ${email}`}</ButtonLink>
      )}
      {email && !mail.fits && <p className="text-[0.9375rem] font-semibold">{words.pasteIt}</p>}
      {page && (
        <ButtonLink
          look="secondary"
          href={page.url}
          {...NEW_TAB}
          aria-label={`${page.label}: ${name}`}
          onClick={onReach}
        >
          {page.label}
          <Icon name="outside" className="size-4" />
        </ButtonLink>
      )}
      {(email || page) && (
        <a href="#letter" className="target link justify-self-start font-medium print:hidden">
          {words.change}
        </a>
      )}
    </div>
  );
}

/** Under the letter, so that nobody has to scroll back to send it. */
export function SendTo({ person, voice, words, onReach }: Props): ReactNode {
  const { href } = mailLink(person.email, letterFor(voice, person));
  return (
    person.email && (
      <ButtonLink href={href} onClick={onReach}>
        <span className="wrap-anywhere">{`${words.sendTo} ${person.name}`}</span>
      </ButtonLink>
    )
  );
}
