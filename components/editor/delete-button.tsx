import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { Actions } from "@/components/ui/page";
import type { PathTaking } from "@/lib/common/endpoints";

interface Props {
  endpoint: Extract<PathTaking<{ id: string }>, `${string}/delete`>;
  id: string;
  words: Record<"delete" | "confirmDelete", string>;
  /** Where to go afterwards, unless the page finds its own way. */
  next?: string;
}

/** Under an editor's form, set apart from its Save. */
export function DeleteButton({ endpoint, id, words, next }: Props): ReactElement {
  return (
    <Actions className="mt-10 border-t border-rule pt-6">
      <ActionButton endpoint={endpoint} body={{ id }} next={next} look="danger" confirm={words.confirmDelete}>
        {words.delete}
      </ActionButton>
    </Actions>
  );
}
