import type { ReactElement } from "react";
import { ButtonLink } from "./button";
import { Actions } from "./page";

interface Props {
  /** The addresses of the next page and of the first, where there is one to go to. */
  older?: string | null;
  newest?: string;
  words: Record<"older" | "newest", string>;
}

/** Under a list that goes on over several pages. */
export function Pager({ older, newest, words }: Props): ReactElement {
  return (
    <Actions className="mt-6 empty:hidden">
      {older && (
        <ButtonLink look="secondary" rel="next" href={older}>
          {words.older}
        </ButtonLink>
      )}
      {newest && (
        <ButtonLink look="secondary" href={newest}>
          {words.newest}
        </ButtonLink>
      )}
    </Actions>
  );
}
