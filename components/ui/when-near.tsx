"use client";

import {
  Activity,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { hasSignInCookie } from "@/components/accounts/use-sign-in";

/** Heard on the window, ahead of React, which then hydrates a part before it hands that part the event. */
const TOUCHES = ["pointerdown", "keydown", "focusin", "click"];

class Gate {
  isOpen = false;
  private release?: () => void;
  readonly opened = new Promise<void>((resolve) => (this.release = resolve));
  readonly open = (): void => {
    this.isOpen = true;
    this.release?.();
  };
}

const never = (): (() => void) => () => undefined;

/** Waits only while it is hydrated, which leaves the server's HTML in place. */
function Waiting({ gate, children }: { gate: Gate; children: ReactNode }): ReactNode {
  const hydrating = useSyncExternalStore(
    never,
    () => false,
    () => typeof window !== "undefined",
  );
  if (hydrating && !gate.isOpen) use(gate.opened);
  return children;
}

/**
 * A part of a page that is not hydrated until it is within a screen of the view, or the page is
 * touched. The family gets it at once, since its controls come by script. `Suspense` would not do: React sends a long
 * one's HTML hidden, for a script to show.
 */
export function WhenNear({ children }: { children: ReactNode }): ReactElement {
  const part = useRef<HTMLDivElement>(null);
  const [gate] = useState(() => new Gate());
  useEffect(() => {
    if (hasSignInCookie() || !part.current) return gate.open();
    const watcher = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && gate.open(),
      { rootMargin: "100% 0px" },
    );
    watcher.observe(part.current);
    for (const type of TOUCHES) addEventListener(type, gate.open, { capture: true, once: true });
    return () => watcher.disconnect();
  }, [gate]);
  return (
    <div ref={part}>
      <Activity>
        <Waiting gate={gate}>{children}</Waiting>
      </Activity>
    </div>
  );
}
