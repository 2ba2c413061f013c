"use client";

import type { ReactElement } from "react";
import { ShareButtons } from "@/components/sharing/share-buttons";
import { Dialog } from "@/components/ui/dialog";
import { translated } from "@/components/ui/translated";
import type { Share } from "@/lib/common/share-links";

interface Props {
  title: string;
  share: Share;
  onClose: () => void;
}

function ShareDialog({ share, ...dialog }: Props): ReactElement {
  return (
    <Dialog {...dialog}>
      <ShareButtons {...share} />
    </Dialog>
  );
}

export default translated(ShareDialog);
