import { type ReactElement, type ReactNode, useRef } from "react";
import { LogoutButton } from "@/components/accounts/logout-button";
import { closeOnBack, dismiss } from "@/components/ui/back";
import { useCommon } from "@/components/ui/common";
import { Icon } from "@/components/ui/icon";
import type { NavEntry } from "./navigation";
import { type Current, PageLink } from "./top-bar-entry";

interface Props {
  entries: NavEntry[];
  current: Current;
  label: string;
  /** Shares the first line of the list, so that it needs no scrolling. */
  wayIn: ReactNode;
  /** Stands first, beside the button that closes the menu. */
  children: ReactNode;
}

const LINK = "target w-full decoration-gold decoration-2 underline-offset-3 aria-[current]:underline";
const TITLE = `${LINK} font-serif text-2xl font-medium`;

/** A native dialog, which traps the focus and closes on Escape with nothing more to download. */
export function OffCanvasMenu({ entries, current, label, wayIn, children }: Props): ReactElement {
  const { words } = useCommon();
  const dialog = useRef<HTMLDialogElement>(null);
  const release = useRef<() => void>(undefined);

  function close(): void {
    release.current?.();
    dialog.current?.close();
  }

  function open(): void {
    dialog.current?.showModal();
    release.current = closeOnBack(close);
  }

  const opener = "target -mr-2 shrink-0 justify-center full-bar:hidden";
  return (
    <>
      <button
        type="button"
        aria-label={label}
        aria-haspopup="dialog"
        // iOS has dialogs from 15.4. The footer lists the same pages.
        onClick={() => (window.HTMLDialogElement ? open() : (location.hash = "all-pages"))}
        className={`${opener} noscript:hidden`}
      >
        <Icon name="menu" className="size-7" />
      </button>
      <a href="#all-pages" aria-label={label} className={`${opener} hidden noscript:inline-flex`}>
        <Icon name="menu" className="size-7" />
      </a>
      <dialog
        ref={dialog}
        aria-label={label}
        onClick={({ target, currentTarget }) => {
          if (target === currentTarget) dismiss(close);
          else if ((target as Element).closest("a")) close();
        }}
        onCancel={() => dismiss(close)}
        className="ml-auto h-dvh max-h-none w-[23rem] max-w-[92vw] bg-paper text-ink backdrop:bg-ink-deep/70 [&:not([open])]:hidden"
      >
        <nav aria-label={label} className="min-h-full px-5 py-2.5">
          {/* Reversed, so that the focus opens on the way out. */}
          <div className="flex flex-row-reverse items-center gap-2">
            <button
              type="button"
              aria-label={words.close}
              onClick={() => dismiss(close)}
              className="target -mr-3 shrink-0 justify-center"
            >
              <Icon name="close" />
            </button>
            {children}
          </div>
          <ul className="mt-1 divide-y divide-rule *:py-1">
            {entries.map((entry, place) => (
              <li key={entry.href}>
                <div className="flex flex-wrap gap-x-3 *:first:w-auto *:first:grow">
                  <PageLink link={entry} current={current} className={TITLE} />
                  {place === 0 && wayIn}
                </div>
                {/* Two columns put the whole menu on a phone's screen. Enlarged text gets one. */}
                <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(7.5rem,100%),1fr))] gap-x-3 text-[0.9375rem] leading-snug empty:hidden">
                  {entry.items.map((link) => (
                    <li key={link.href} className="flex only:col-span-full">
                      <PageLink link={link} current={current} className={LINK} />
                    </li>
                  ))}
                </ul>
              </li>
            ))}
            <LogoutButton className={TITLE} />
          </ul>
        </nav>
      </dialog>
    </>
  );
}
