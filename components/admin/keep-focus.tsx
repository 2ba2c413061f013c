"use client";

import type { ReactElement, ReactNode } from "react";

/** Where an element stands among its parent's children. */
interface Place {
  parent: Element;
  index: number;
}

function placesOf(element: Element, root: Element): Place[] {
  const parent = element.parentElement;
  if (!parent || element === root) return [];
  return [{ parent, index: [...parent.children].indexOf(element) }, ...placesOf(parent, root)];
}

/** What is shown there now; failing that, what follows it or went before. */
function heirsOf({ parent, index }: Place): HTMLElement[] {
  const children = [...parent.children] as HTMLElement[];
  return [...children.slice(index), ...children.slice(0, index).reverse()].filter(
    (child) => child.offsetHeight > 0 && !child.matches(":disabled"),
  );
}

function watch(root: HTMLElement | null): (() => void) | undefined {
  if (!root) return;
  let last: { element: Element; places: Place[] } | undefined;
  const remember = ({ target }: Event): void => {
    last = { element: target as Element, places: placesOf(target as Element, root) };
  };
  const observer = new MutationObserver(() => {
    if (!last || last.element.isConnected) return;
    const [heir] = last.places.flatMap(heirsOf);
    last = undefined;
    if (!heir || document.activeElement !== document.body) return;
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  });
  root.addEventListener("focusin", remember);
  observer.observe(root, { childList: true, subtree: true });
  return () => {
    root.removeEventListener("focusin", remember);
    observer.disconnect();
  };
}

/**
 * A button often leaves with what it acted on, and the browser then drops the focus, which sends a screen reader
 * back to the top. This hands it to whatever took the button's place, such as the next row.
 */
export function KeepFocus({ children }: { children: ReactNode }): ReactElement {
  return <div ref={watch}>{children}</div>;
}
