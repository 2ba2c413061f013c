import { withVisibility } from "@/lib/features/content/files/queries";
import { findPhotos } from "@/lib/features/content/pictures/queries";
import { photosRequest } from "@/lib/features/content/pictures/schema";
import { getTimeZone } from "@/lib/features/content/site/queries";
import { operation } from "@/lib/server/operation";

export const GET = operation({
  access: "editor",
  input: photosRequest,
  run: async (request, { lang }) => {
    const { rows, turns } = await findPhotos(request, await getTimeZone());
    return { rows: await withVisibility(rows, lang), turns };
  },
});
