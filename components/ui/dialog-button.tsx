import { type ComponentProps, type ReactElement, type ReactNode, Suspense, useState } from "react";
import { Button } from "./button";
import { Spinner } from "./spinner";

interface Props extends ComponentProps<typeof Button> {
  dialog: (onClose: () => void) => ReactNode;
}

/** Opens a dialog, which may be one that loads on demand. */
export function DialogButton({ dialog, ...button }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" {...button} onClick={() => setOpen(true)} />
      <Suspense fallback={<Spinner />}>{open && dialog(() => setOpen(false))}</Suspense>
    </>
  );
}
