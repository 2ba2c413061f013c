import type { ReactElement } from "react";
import { ShareGroup } from "@/components/sharing/share-group";
import { shareLinks } from "@/lib/common/share-links";
import type { Site } from "@/lib/features/content/site/schema";

export function SharePetition({ site }: { site: Site }): ReactElement {
  const share = {
    url: site.url("petition"),
    text: site.t("petition.share.text", { name: site.name }),
    hashtag: site.text("hashtag").text,
    card: `${site.lang}/petition`,
  };
  return <ShareGroup share={share} links={shareLinks(share)} words={site.words.sharing} />;
}
