import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => undefined;

/** False until the page's script has run, when a press would be lost. */
export function useScripted(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
